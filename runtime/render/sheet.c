#include "render/sheet.h"

/* Blending this over sand darkens it as a shadow lit by the sky does. */
enum {
    SHADOW_COLOR = 0x0c0818,
    SHADOW_OPACITY = 120,
    FINEST_SCALE = 2,
    CHANNELS = 4
};

static bool load_layer(const ExCampaign *campaign, const ExSprite *sprite, const char *path,
                       GdkPixbuf **layer, GError **error)
{
    return !path || (*layer = ex_picture_load_sheet(campaign, path, sprite->frames,
                                                    sprite->variants * sprite->directions, error));
}

ExSheet *ex_sheet_load(const ExCampaign *campaign, const ExSprite *sprite, GError **error)
{
    g_autoptr(ExSheet) sheet = g_new0(ExSheet, 1);

    sheet->sprite = sprite;
    if (!load_layer(campaign, sprite, sprite->picture, &sheet->picture, error) ||
        !load_layer(campaign, sprite, sprite->mask, &sheet->mask, error) ||
        !load_layer(campaign, sprite, sprite->shadow, &sheet->shadow, error))
        return NULL;
    if (sheet->mask && (gdk_pixbuf_get_width(sheet->mask) != gdk_pixbuf_get_width(sheet->picture) ||
                        gdk_pixbuf_get_height(sheet->mask) != gdk_pixbuf_get_height(sheet->picture)))
        return ex_fail_null(error, EX_ERROR_INVALID, _("%s: a mask must be the same size as its picture"),
                            sprite->mask);
    return g_steal_pointer(&sheet);
}

void ex_sheet_free(ExSheet *sheet)
{
    if (!sheet)
        return;
    g_clear_object(&sheet->picture);
    g_clear_object(&sheet->mask);
    g_clear_object(&sheet->shadow);
    g_free(sheet);
}

typedef struct {
    const uint8_t *pixels; /* the cell's first */
    int stride;
    int width, height;
} Source;

static Source locate_cell(const ExSheet *sheet, const GdkPixbuf *layer, int row, int frame)
{
    if (!layer)
        return (Source){0};

    const int width = gdk_pixbuf_get_width(layer) / sheet->sprite->frames;
    const int height = gdk_pixbuf_get_height(layer) / (sheet->sprite->variants * sheet->sprite->directions);
    const int stride = gdk_pixbuf_get_rowstride(layer);
    return (Source){gdk_pixbuf_read_pixels(layer) + (size_t)row * height * stride + frame * width * CHANNELS,
                    stride, width, height};
}

static const uint8_t *pixel_at(Source source, ExPoint at)
{
    return source.pixels + (size_t)at.y * source.stride + at.x * CHANNELS;
}

typedef struct {
    Source picture;
    Source mask;
    ExPoint anchor;
    int block; /* source pixels across one pixel of the cell */
    uint32_t team;
    bool is_shadow;
} Cut;

static ExRect find_bounds(const Cut *cut)
{
    const ExRect whole = {0, 0, cut->picture.width, cut->picture.height};
    ExPoint first = {INT32_MAX, INT32_MAX};
    ExPoint last = {-1, -1};

    EX_FOREACH_TILE (at, whole) {
        if (pixel_at(cut->picture, at)[3] != 0) {
            first = (ExPoint){MIN(first.x, at.x), MIN(first.y, at.y)};
            last = (ExPoint){MAX(last.x, at.x), at.y};
        }
    }
    if (last.y < 0)
        return (ExRect){0};
    first = (ExPoint){ex_floor_divide(first.x - cut->anchor.x, cut->block),
                      ex_floor_divide(first.y - cut->anchor.y, cut->block)};
    last = (ExPoint){ex_floor_divide(last.x - cut->anchor.x, cut->block),
                     ex_floor_divide(last.y - cut->anchor.y, cut->block)};
    return ex_rect_grow(ex_rect_between(first, last), 1);
}

static void add_pixel(const Cut *cut, ExPoint at, guint sums[CHANNELS])
{
    const uint8_t *pixel = pixel_at(cut->picture, at);
    const guint alpha = cut->is_shadow ? pixel[3] * SHADOW_OPACITY / UINT8_MAX : pixel[3];
    const guint mask =
        cut->mask.pixels ? pixel_at(cut->mask, at)[0] * pixel_at(cut->mask, at)[3] / UINT8_MAX : 0;

    for (int c = 0; c < 3; c++) {
        const int shift = 16 - 8 * c;
        const guint dye = UINT8_MAX - (UINT8_MAX - (cut->team >> shift & 0xff)) * mask / UINT8_MAX;
        const guint value = cut->is_shadow ? (guint)SHADOW_COLOR >> shift & 0xff : pixel[c] * dye / UINT8_MAX;

        sums[c] += value * alpha / UINT8_MAX;
    }
    sums[3] += alpha;
}

static ExCell cut_cell(const Cut *cut, int scale)
{
    const ExRect whole = {0, 0, cut->picture.width, cut->picture.height};
    ExCell cell = {find_bounds(cut), (float)scale / (float)cut->block};
    uint8_t *out = cell.pixels = g_malloc_n((size_t)cell.bounds.width * cell.bounds.height, CHANNELS);

    EX_FOREACH_TILE (pixel, cell.bounds) {
        const ExRect block =
            ex_rect_intersect(whole, (ExRect){cut->anchor.x + pixel.x * cut->block,
                                              cut->anchor.y + pixel.y * cut->block, cut->block, cut->block});
        guint sums[CHANNELS] = {0};

        EX_FOREACH_TILE (at, block) {
            if (pixel_at(cut->picture, at)[3] != 0)
                add_pixel(cut, at, sums);
        }
        for (int c = 0; c < CHANNELS; c++)
            *out++ = (uint8_t)(sums[c] / (guint)(cut->block * cut->block));
    }
    return cell;
}

ExCell ex_sheet_cut_picture(const ExSheet *sheet, int row, int frame, int shrink, uint32_t team)
{
    const ExSprite *sprite = sheet->sprite;

    return cut_cell(&(Cut){locate_cell(sheet, sheet->picture, row, frame),
                           locate_cell(sheet, sheet->mask, row, frame), sprite->anchor,
                           MAX(shrink * sprite->scale / FINEST_SCALE, 1), team},
                    sprite->scale);
}

ExCell ex_sheet_cut_shadow(const ExSheet *sheet, int row, int frame, int shrink)
{
    return cut_cell(&(Cut){.picture = locate_cell(sheet, sheet->shadow, row, frame),
                           .anchor = sheet->sprite->shadow_anchor,
                           .block = MAX(shrink / FINEST_SCALE, 1),
                           .is_shadow = true},
                    1);
}

void ex_cell_clear(ExCell *cell)
{
    g_clear_pointer(&cell->pixels, g_free);
}
