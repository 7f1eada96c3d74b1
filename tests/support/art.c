#include "support/art.h"

#include "support/folder.h"

#include <string.h>

GdkPixbuf *ex_test_picture_new(int width, int height, uint32_t color)
{
    GdkPixbuf *picture = ex_picture_new(width, height, NULL);

    ex_test_picture_fill(picture, (ExRect){0, 0, width, height}, color);
    return picture;
}

void ex_test_picture_fill(GdkPixbuf *picture, ExRect area, uint32_t color)
{
    g_autoptr(GdkPixbuf) part = gdk_pixbuf_new_subpixbuf(picture, area.x, area.y, area.width, area.height);

    gdk_pixbuf_fill(part, color == EX_TEST_CLEAR ? 0 : color << 8 | 0xff);
}

uint32_t ex_test_picture_get(const GdkPixbuf *picture, int x, int y)
{
    const ExPixels pixels = ex_pixels_of(picture);
    const uint8_t *pixel = ex_pixel_at(&pixels, (ExPoint){x, y});

    g_assert_true(ex_rect_contains(pixels.extent, (ExPoint){x, y}));
    return pixel[EX_ALPHA] == 0 ? EX_TEST_CLEAR : ex_pixel_get_color(pixel);
}

char *ex_test_write_picture(const char *folder, const char *name, GdkPixbuf *picture, const char *format)
{
    g_autofree char *bytes = NULL;
    size_t length = 0;

    g_assert_true(gdk_pixbuf_save_to_buffer(picture, &bytes, &length, format, NULL, NULL));
    ex_test_write_bytes(folder, name, bytes, length);
    return g_build_filename(folder, name, NULL);
}

/* A WAV file with one byte for each millisecond. */
char *ex_test_write_sound(const char *folder, const char *name, int ms)
{
    static const char header[] = "RIFF....WAVEfmt \x10\0\0\0\1\0\1\0\xe8\3\0\0\xe8\3\0\0\1\0\x08\0data....";
    const size_t length = sizeof header - 1 + (size_t)ms;
    g_autofree char *bytes = g_strnfill(length, (char)0x80);

    memcpy(bytes, header, sizeof header - 1);
    memcpy(bytes + 4, &(uint32_t){GUINT32_TO_LE(length - 8)}, 4);
    memcpy(bytes + sizeof header - 5, &(uint32_t){GUINT32_TO_LE(ms)}, 4);
    ex_test_write_bytes(folder, name, bytes, length);
    return g_build_filename(folder, name, NULL);
}

GdkPixbuf *ex_test_make_sheet(int columns, int rows)
{
    const ExRect cells = {0, 0, columns, rows};
    GdkPixbuf *sheet = ex_test_picture_new(32 * columns, 48 * rows, EX_MAGENTA);

    EX_FOREACH_TILE (at, cells)
        ex_test_picture_fill(sheet, (ExRect){at.x * 32 + 6, at.y * 48 + 10, 14, 34},
                             ex_test_get_cell_color(at.x, at.y));
    return sheet;
}
