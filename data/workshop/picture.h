/* Pictures in floating point with straight alpha, and their way into PNG files. */
#pragma once

#include "vector.h"

/* The art holds this many pixels for each one on the screen. */
#define ART_SCALE 2

typedef struct {
    Colour colour;
    float alpha;
    float team; /* how far the engine tints this pixel with a team's colour */
} Pixel;

typedef struct {
    int x, y;
} Anchor;

/* Pixels from `left` and `top` up to, but without, `right` and `bottom`. */
typedef struct {
    int left, top, right, bottom;
} Area;

typedef struct {
    int width, height;
    Anchor anchor; /* the point that stands on the centre of a tile */
    Pixel pixels[];
} Picture;

typedef enum {
    PICTURE_COLOURS,
    PICTURE_TEAM_MASK,
} PictureLayer;

static inline Area area_union(Area a, Area b)
{
    return (Area){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right), MAX(a.bottom, b.bottom)};
}

/* A clear picture that covers `area`, measured from its anchor. */
Picture *picture_new(Area area);
void picture_free(Picture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Picture, picture_free)

/* Beyond its edges a picture is clear, and ignores what is drawn. */
Pixel picture_get(const Picture *picture, int x, int y);
void picture_set(Picture *picture, int x, int y, Pixel pixel);
void picture_blend(Picture *picture, int x, int y, Colour colour, float alpha);

/* The least area, measured from the anchor, that holds the anchor and all that shows. */
Area picture_visible_area(const Picture *picture);

/* Lays `pictures` out row by row, each cut to the area `cell`, whose anchor the grid takes. */
Picture *picture_new_grid(const GPtrArray *pictures, int columns, Area cell);

/* The anchor travels in a text chunk, where picture_read_anchor() finds it again. */
gboolean picture_save(const Picture *picture, PictureLayer layer, const char *path, GError **error);
gboolean picture_read_anchor(const char *path, Anchor *anchor, GError **error);

/* For a picture that is opaque all over. `quality` is from 0 to 100. */
gboolean picture_save_jpeg(const Picture *picture, int quality, const char *path, GError **error);
