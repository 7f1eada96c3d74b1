/* It is a soft oval at the feet, which lies to the east as the stock library's shadows do. */
#include "art/shadow.h"

#include <math.h>

enum {
    SMALLEST_RADIUS = 3,
    LARGEST_RADIUS = 96
};

#define WIDTH_SHARE 0.3 /* of the figure's width and height, in the oval's longer radius */
#define HEIGHT_SHARE 0.12
#define FLATNESS 0.4
#define EASTWARD 0.4 /* of that radius */
#define SOFT_RIM 0.35

static GdkPixbuf *draw_ovals(ExPoint radius, int columns, int rows, GError **error)
{
    GdkPixbuf *picture = ex_picture_new((int64_t)columns * 2 * radius.x, (int64_t)rows * 2 * radius.y, error);

    if (!picture)
        return NULL;

    const ExPixels pixels = ex_pixels_of(picture);
    EX_FOREACH_TILE (at, pixels.extent) {
        const double distance =
            hypot((at.x % (2 * radius.x) + 0.5) / radius.x - 1, (at.y % (2 * radius.y) + 0.5) / radius.y - 1);

        ex_pixel_at(&pixels, at)[EX_ALPHA] = (uint8_t)(UINT8_MAX * CLAMP((1 - distance) / SOFT_RIM, 0, 1));
    }
    return picture;
}

bool ex_art_add_shadow(ExArt *art, GError **error)
{
    ExSprite *sprite = art->sprite;
    const int rows = sprite->variants * sprite->directions;
    const double length = (WIDTH_SHARE * art->ink.width + HEIGHT_SHARE * art->ink.height) / sprite->scale;
    const int longer = (int)CLAMP(lround(length), SMALLEST_RADIUS, LARGEST_RADIUS);
    const ExPoint radius = {longer, (int)ceil(longer * FLATNESS)};

    sprite->shadow_anchor = (ExPoint){(int)lround(radius.x * (1 - EASTWARD)), radius.y};
    art->shadow = draw_ovals(radius, sprite->frames, rows, error);
    art->standing_shadow = art->shadow && art->standing ? draw_ovals(radius, 1, rows, NULL) : NULL;
    return art->shadow != NULL;
}
