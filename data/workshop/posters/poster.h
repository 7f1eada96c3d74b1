/* Large pictures for a campaign's menus. They are painted pixel by pixel and then drawn on with cairo. They
 * have no lettering, so they suit any language. */
#pragma once

#include "noise.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/* The layout of a stock sheet, as types/sprites.json has it. */
typedef struct {
    const char *path;
    int columns, rows;
    int anchor_x, anchor_y;
} Cutout;

void poster_set_pixel(cairo_surface_t *poster, int x, int y, Colour colour);
void poster_set_ink(cairo_t *cr, Rgb colour, float opacity);

/* Adds a smooth line near @points to the path. It starts and ends exactly on the first and the last. */
void poster_trace(cairo_t *cr, const Vector *points, size_t count);

/* Its colours are multiplied by @light. */
cairo_surface_t *poster_load_sheet(const char *library, const Cutout *cutout, Colour light, GError **error);

/* Draws one cell with its anchor on the origin. */
void poster_stamp(cairo_t *cr, cairo_surface_t *sheet, const Cutout *cutout, int column, int row);

/* Writes a JPEG that is @width wide. */
gboolean poster_save(cairo_surface_t *poster, int width, const char *path, GError **error);

cairo_surface_t *paint_journey_map(const char *library, GError **error);
cairo_surface_t *paint_title(const char *library, GError **error);
