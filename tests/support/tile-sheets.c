#include "support/tile-sheets.h"

#include "content/map.h"
#include "support/folder.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

uint32_t ex_test_get_tile_color(int column, int row)
{
    return (uint32_t)(0x20 + 0x40 * column) << 16 | (uint32_t)(0x20 + 0x60 * row) << 8;
}

static void fill(GdkPixbuf *picture, ExRect pixels, uint32_t color)
{
    g_autoptr(GdkPixbuf) part =
        gdk_pixbuf_new_subpixbuf(picture, pixels.x, pixels.y, pixels.width, pixels.height);

    gdk_pixbuf_fill(part, color);
}

void ex_test_write_tile_sheet(const char *folder, const ExTileSheet *sheet)
{
    const ExRect grid = {0, 0, 4, 3};
    const ExRect last = ex_tile_sheet_get_pixels(sheet, (ExPoint){3, 2});
    const ExRect marked = ex_tile_sheet_get_pixels(sheet, (ExPoint){0, 2});
    const ExRect halved = ex_tile_sheet_get_pixels(sheet, (ExPoint){1, 2});
    const int half = last.width / 2;
    g_autoptr(GdkPixbuf) picture =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, last.x + last.width + sheet->margin,
                       last.y + last.height + sheet->margin);
    g_autofree char *bytes = NULL;
    gsize length = 0;

    gdk_pixbuf_fill(picture, 0x0000ffff);
    EX_FOREACH_TILE (tile, grid)
        fill(picture, ex_tile_sheet_get_pixels(sheet, tile),
             ex_test_get_tile_color(tile.x, tile.y) << 8 | 0xff);
    fill(picture, (ExRect){marked.x + half, marked.y, half, marked.height / 2}, 0xffffffff);
    fill(picture, (ExRect){halved.x, halved.y, half, halved.height}, 0);
    g_assert_true(gdk_pixbuf_save_to_buffer(picture, &bytes, &length, "png", NULL, NULL));
    ex_test_write_bytes(folder, sheet->picture, bytes, length);
}
