/* Paints a campaign's art with cairo, in map pixels, for previews that need no map. It keeps what it has
 * loaded until it is told to forget. */
#pragma once

#include "content/campaign.h"
#include "render/camera.h"

#include <gtk/gtk.h>

typedef struct ExEasel ExEasel;

ExEasel *ex_easel_new(const ExCampaign *campaign);
void ex_easel_free(ExEasel *easel);

void ex_easel_forget(ExEasel *easel);

/* Forgets if this is not the editor's art revision that it was last given. */
void ex_easel_follow(ExEasel *easel, guint art_revision);

/* Why the last picture that could not be loaded could not, since it last forgot; or NULL. */
const char *ex_easel_get_failure(const ExEasel *easel);

typedef struct {
    const ExSprite *sprite; /* NULL shows nothing */
    guint variant;
    int facing;
    guint frame;   /* any number */
    uint32_t team; /* 0xRRGGBB */
    bool has_shadow;
} ExLikeness;

/* With its anchor at @at. */
void ex_easel_paint_sprite(ExEasel *easel, cairo_t *cairo, const ExLikeness *likeness, ExVector at);

/* What shows of it, from its anchor. */
ExRect ex_easel_measure(ExEasel *easel, const ExLikeness *likeness);

/* One tile with its feathered border, which reaches half a tile beyond it. */
void ex_easel_paint_ground(ExEasel *easel, cairo_t *cairo, const ExGround *ground, guint frame, ExPoint tile);

/* A whole picture, with its middle at (0, 0); and what it covers there. */
void ex_easel_paint_picture(ExEasel *easel, cairo_t *cairo, const char *path);
ExRect ex_easel_measure_picture(ExEasel *easel, const char *path);

/* Fills all with the colour of the campaign's first ground other than @except. */
void ex_easel_paint_backdrop(const ExEasel *easel, cairo_t *cairo, const ExGround *except);

/* The edges of some tiles, a pixel of the screen wide, in a colour 0xRRGGBBAA. */
void ex_cairo_draw_grid(cairo_t *cairo, ExRect tiles, uint32_t color);
void ex_cairo_set_color(cairo_t *cairo, uint32_t color);
