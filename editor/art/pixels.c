#include "art/pixels.h"

#include "base/limits.h"

#include <string.h>

enum {
    GREY = 0x808080
};

ExPixels ex_pixels_of(const GdkPixbuf *picture)
{
    return (ExPixels){gdk_pixbuf_get_pixels(picture),
                      gdk_pixbuf_get_rowstride(picture),
                      {0, 0, gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture)}};
}

static void free_pixels(guchar *pixels, gpointer unused)
{
    g_free(pixels);
}

GdkPixbuf *ex_picture_new(int64_t width, int64_t height, GError **error)
{
    if (MAX(width, height) > EX_MAX_PICTURE_SIZE)
        return ex_fail_null(
            error, EX_ERROR_LIMIT,
            _("the sheet would be %lld × %lld pixels, and the limit is %d × %d; use fewer cells"),
            (long long)width, (long long)height, EX_MAX_PICTURE_SIZE, EX_MAX_PICTURE_SIZE);
    return gdk_pixbuf_new_from_data(g_malloc0_n((size_t)(width * height), EX_CHANNELS), GDK_COLORSPACE_RGB,
                                    TRUE, CHAR_BIT, (int)width, (int)height, (int)width * EX_CHANNELS,
                                    free_pixels, NULL);
}

GdkPixbuf *ex_picture_key_out(const GdkPixbuf *picture, uint32_t color, int tolerance)
{
    const ExPixels from = ex_pixels_of(picture);
    GdkPixbuf *keyed = ex_picture_new(from.extent.width, from.extent.height, NULL);
    const ExPixels to = ex_pixels_of(keyed);

    EX_FOREACH_TILE (at, from.extent) {
        if (!ex_pixel_is_near(ex_pixel_at(&from, at), color, tolerance))
            memcpy(ex_pixel_at(&to, at), ex_pixel_at(&from, at), EX_CHANNELS);
    }
    return keyed;
}

int64_t ex_pixels_count_near(const ExPixels *pixels, uint32_t color, int tolerance)
{
    int64_t count = 0;

    EX_FOREACH_TILE (at, pixels->extent)
        count += ex_pixel_is_near(ex_pixel_at(pixels, at), color, tolerance);
    return count;
}

int64_t ex_pixels_count_ink(const ExPixels *pixels, ExRect area)
{
    const ExRect within = ex_rect_intersect(area, pixels->extent);
    int64_t count = 0;

    EX_FOREACH_TILE (at, within)
        count += ex_pixel_is_ink(ex_pixel_at(pixels, at));
    return count;
}

ExRect ex_pixels_bound_ink(const ExPixels *pixels, ExRect area)
{
    const ExRect within = ex_rect_intersect(area, pixels->extent);
    ExPoint first = {INT32_MAX, INT32_MAX};
    ExPoint last = {-1, -1};

    EX_FOREACH_TILE (at, within) {
        if (ex_pixel_is_ink(ex_pixel_at(pixels, at))) {
            first = (ExPoint){MIN(first.x, at.x), MIN(first.y, at.y)};
            last = (ExPoint){MAX(last.x, at.x), at.y};
        }
    }
    return last.y < 0 ? (ExRect){0} : ex_rect_between(first, last);
}

uint32_t ex_pixels_measure_color(const ExPixels *pixels, ExRect area)
{
    const ExRect within = ex_rect_intersect(area, pixels->extent);
    uint64_t sums[EX_ALPHA] = {0};
    uint64_t weight = 0;
    uint32_t color = 0;

    EX_FOREACH_TILE (at, within) {
        const uint8_t *pixel = ex_pixel_at(pixels, at);

        for (int c = 0; c < EX_ALPHA; c++)
            sums[c] += (uint64_t)pixel[c] * pixel[EX_ALPHA];
        weight += pixel[EX_ALPHA];
    }
    if (weight == 0)
        return GREY;
    for (int c = 0; c < EX_ALPHA; c++)
        color = color << CHAR_BIT | (uint32_t)((sums[c] + weight / 2) / weight);
    return color;
}

void ex_pixels_copy(const ExPixels *from, ExRect area, const ExPixels *to, ExPoint corner, int times,
                    bool mirrored)
{
    const ExRect target =
        ex_rect_intersect(to->extent, (ExRect){corner.x, corner.y, area.width * times, area.height * times});

    EX_FOREACH_TILE (at, target) {
        const int across = (at.x - corner.x) / times;
        const ExPoint source = {area.x + (mirrored ? area.width - 1 - across : across),
                                area.y + (at.y - corner.y) / times};

        if (ex_rect_contains(from->extent, source))
            memcpy(ex_pixel_at(to, at), ex_pixel_at(from, source), EX_CHANNELS);
    }
}
