/* Looking at the pixels of an RGBA picture, and copying them. A pixel that can be seen is called ink. */
#pragma once

#include "content/map.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

enum {
    EX_CHANNELS = 4,
    EX_ALPHA = 3,
    EX_FAINTEST_INK = 8,
    EX_MAGENTA = 0xff00ff,
    EX_CYAN = 0x00ffff,
};

/* It borrows a picture's memory. */
typedef struct {
    uint8_t *first;
    int stride;
    ExRect extent;
} ExPixels;

ExPixels ex_pixels_of(const GdkPixbuf *picture);

static inline uint8_t *ex_pixel_at(const ExPixels *pixels, ExPoint at)
{
    return pixels->first + (size_t)at.y * pixels->stride + (size_t)at.x * EX_CHANNELS;
}

static inline uint32_t ex_pixel_get_color(const uint8_t *pixel)
{
    return (uint32_t)pixel[0] << 16 | (uint32_t)pixel[1] << 8 | pixel[2];
}

static inline bool ex_pixel_is_ink(const uint8_t *pixel)
{
    return pixel[EX_ALPHA] >= EX_FAINTEST_INK;
}

/* Whether it is ink of which no channel is further than @tolerance from @color. */
static inline bool ex_pixel_is_near(const uint8_t *pixel, uint32_t color, int tolerance)
{
    return ex_pixel_is_ink(pixel) && ABS(pixel[0] - (int)(color >> 16)) <= tolerance &&
           ABS(pixel[1] - (int)(color >> 8 & 0xff)) <= tolerance &&
           ABS(pixel[2] - (int)(color & 0xff)) <= tolerance;
}

/* A transparent picture. Fails past the limit on a picture's size. */
GdkPixbuf *ex_picture_new(int64_t width, int64_t height, GError **error);

/* A copy in which a colour is transparent. */
GdkPixbuf *ex_picture_key_out(const GdkPixbuf *picture, uint32_t color, int tolerance);

int64_t ex_pixels_count_near(const ExPixels *pixels, uint32_t color, int tolerance);

/* For all that follow, an @area may reach past the picture, which is transparent there. */

int64_t ex_pixels_count_ink(const ExPixels *pixels, ExRect area);

/* Empty if there is none. */
ExRect ex_pixels_bound_ink(const ExPixels *pixels, ExRect area);

/* The mean colour of the ink, as 0xRRGGBB; grey if there is none. */
uint32_t ex_pixels_measure_color(const ExPixels *pixels, ExRect area);

/* Puts the area's top left pixel at @corner, and repeats each pixel @times each way. */
void ex_pixels_copy(const ExPixels *from, ExRect area, const ExPixels *to, ExPoint corner, int times,
                    bool mirrored);
