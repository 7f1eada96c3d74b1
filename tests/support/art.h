/* Pictures and sounds such as a designer brings. */
#pragma once

#include "art/pixels.h"

/* Colours are 0xRRGGBB, or this. */
#define EX_TEST_CLEAR UINT32_C(0xff000000)

GdkPixbuf *ex_test_picture_new(int width, int height, uint32_t color);
void ex_test_picture_fill(GdkPixbuf *picture, ExRect area, uint32_t color);
uint32_t ex_test_picture_get(const GdkPixbuf *picture, int x, int y);

/* Each returns the file's whole path. @format is one of GdkPixbuf's. */
char *ex_test_write_picture(const char *folder, const char *name, GdkPixbuf *picture, const char *format);
char *ex_test_write_sound(const char *folder, const char *name, int ms);

/* Cells of 32 × 48 on magenta. Each has a block of its own colour, from (6, 10) to (19, 43). */
GdkPixbuf *ex_test_make_sheet(int columns, int rows);

static inline uint32_t ex_test_get_cell_color(int column, int row)
{
    return (uint32_t)(20 + row * 25) << 16 | (uint32_t)(20 + column * 18) << 8 | 100;
}
