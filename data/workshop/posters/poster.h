/* Large pictures for a campaign's menus. They are painted pixel by pixel and then drawn on with cairo. They
 * have no lettering, so they suit any language. */
#pragma once

#include "noise.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/* Under the data folder. */
#define STOCK_ART "library/desert-1/art/"
#define PROMISE_ART "campaigns/path-of-promise/art/"

/* The layout of a sheet, as its types file has it. */
typedef struct {
    const char *path;
    int columns, rows;
    int anchor_x, anchor_y;
} Cutout;

void poster_set_pixel(cairo_surface_t *poster, int x, int y, Colour colour);
void poster_set_ink(cairo_t *cr, Rgb colour, float opacity);
void poster_add_glow(cairo_t *cr, Vector centre, float radius, Rgb colour, float strength);

/* Adds a smooth line near @points to the path. It starts and ends exactly on the first and the last. */
void poster_trace(cairo_t *cr, const Vector *points, size_t count);

/* Its colours are multiplied by @light. */
cairo_surface_t *poster_load_sheet(const char *data, const Cutout *cutout, Colour light, GError **error);

/* Draws one cell with its anchor on the origin. */
void poster_stamp(cairo_t *cr, cairo_surface_t *sheet, const Cutout *cutout, int column, int row);

/* Writes a JPEG that is @width wide. */
gboolean poster_save(cairo_surface_t *poster, int width, const char *path, GError **error);

cairo_surface_t *paint_journey_map(const char *data, GError **error);
cairo_surface_t *paint_title(const char *data, GError **error);
cairo_surface_t *paint_promise_map(const char *data, GError **error);
cairo_surface_t *paint_crossing(const char *data, GError **error);
