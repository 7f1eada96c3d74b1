/* A tile's border is drawn over its neighbours. If the tile repeats without a seam, the border is its next
 * repeat, and a field of it looks exactly as it was drawn. If not, the border is its reflection, which
 * carries each edge on and fades it into the neighbour. */
#include "art/feather.h"

#include "base/hash.h"

#include <math.h>
#include <string.h>

enum {
    MOST_VARIATIONS = 8,
    MOST_FRAMES = 16,
    SHORTEST_FRAME_MS = 50,
    FINEST_TILE = 2 * EX_TILE_PIXELS,
    /* An edge is a seam if it is this much sharper than any line within the tile. */
    SEAM_PERCENT = 125,
    FAINTEST_SEAM = 12,
    FAINTEST_DETAIL = 96,
};

/* In tiles. The border must end within half of one. */
#define LEAST_REACH 0.2
#define MOST_REACH 0.46
#define CRISP_REACH 0.06
#define VARIED_REACH 0.65 /* of the usual, since each variation then covers the edge of another */
#define WAVES_A_TILE 3.0

/* A square, opaque copy of a cell. */
static GdkPixbuf *cut_tile(const ExPixels *pixels, ExRect cell, int size)
{
    g_autoptr(GdkPixbuf) copy = ex_picture_new(cell.width, cell.height, NULL);
    const ExPixels copied = ex_pixels_of(copy);
    const uint32_t color = ex_pixels_measure_color(pixels, cell);
    const bool is_exact = size % cell.width == 0 && size % cell.height == 0;

    ex_pixels_copy(pixels, cell, &copied, (ExPoint){0}, 1, false);
    EX_FOREACH_TILE (at, copied.extent) {
        uint8_t *pixel = ex_pixel_at(&copied, at);

        for (int c = 0; c < EX_ALPHA; c++) {
            const int behind = (int)(color >> (16 - 8 * c) & 0xff);

            pixel[c] = (uint8_t)(behind + (pixel[c] - behind) * pixel[EX_ALPHA] / UINT8_MAX);
        }
        pixel[EX_ALPHA] = UINT8_MAX;
    }
    return gdk_pixbuf_scale_simple(copy, size, size, is_exact ? GDK_INTERP_NEAREST : GDK_INTERP_BILINEAR);
}

static int measure_difference(const uint8_t *a, const uint8_t *b)
{
    return ABS(a[0] - b[0]) + ABS(a[1] - b[1]) + ABS(a[2] - b[2]);
}

/* The mean difference between a column, or a row, and the next. After the last comes the first. */
static int measure_step(const ExPixels *tile, int line, bool of_rows)
{
    const int size = tile->extent.width;
    const int next = (line + 1) % size;
    int sum = 0;

    for (int i = 0; i < size; i++) {
        const uint8_t *a = ex_pixel_at(tile, of_rows ? (ExPoint){i, line} : (ExPoint){line, i});
        const uint8_t *b = ex_pixel_at(tile, of_rows ? (ExPoint){i, next} : (ExPoint){next, i});

        sum += measure_difference(a, b);
    }
    return sum / size;
}

static bool has_seam(const ExPixels *tile, bool of_rows)
{
    const int last = tile->extent.width - 1;
    int sharpest = 0;

    for (int line = 0; line < last; line++)
        sharpest = MAX(sharpest, measure_step(tile, line, of_rows));
    return measure_step(tile, last, of_rows) > MAX(sharpest * SEAM_PERCENT / 100, FAINTEST_SEAM);
}

/* @at is less than a tile outside it. */
static int fold(int at, int size, bool reflects)
{
    const int repeated = (at + size) % size;

    return reflects && repeated != at ? size - 1 - repeated : repeated;
}

static double ease(double share)
{
    share = CLAMP(share, 0, 1);
    return share * share * (3 - 2 * share);
}

/* Smooth, from 0 to 1. */
static double draw_noise(uint32_t seed, double x, double y)
{
    const ExRect corners = {(int)floor(x), (int)floor(y), 2, 2};
    double sum = 0;

    EX_FOREACH_TILE (corner, corners)
        sum += ease(1 - fabs(x - corner.x)) * ease(1 - fabs(y - corner.y)) *
               ex_hash_tile(seed, corner.x, corner.y);
    return sum / UINT32_MAX;
}

/* @x and @y are in tiles from the tile's corner. */
static uint8_t find_opacity(double x, double y, uint32_t seed, bool crisp, bool is_varied)
{
    const double distance = hypot(fmax(fabs(x - 0.5) - 0.5, 0), fmax(fabs(y - 0.5) - 0.5, 0));
    const double luck = draw_noise(seed, x * WAVES_A_TILE, y * WAVES_A_TILE);
    const double reach =
        crisp ? CRISP_REACH
              : (LEAST_REACH + (MOST_REACH - LEAST_REACH) * luck) * (is_varied ? VARIED_REACH : 1);

    return (uint8_t)lround(UINT8_MAX * ease(1 - distance / reach));
}

typedef struct {
    ExPixels sheet;
    ExPixels tiles; /* laid out as the sheet is, without borders */
    int size;
    int plainest; /* of the variations */
    bool reflects_across, reflects_down;
    bool crisp;
} Featherer;

static ExPixels get_tile(const Featherer *featherer, ExPoint slot)
{
    const int size = featherer->size;

    return (ExPixels){ex_pixel_at(&featherer->tiles, (ExPoint){slot.x * size, slot.y * size}),
                      featherer->tiles.stride,
                      {0, 0, size, size}};
}

static int find_plainest(const Featherer *featherer, int n_variations)
{
    int plainest = 0;
    int least = INT32_MAX;

    for (int variation = 0; variation < n_variations; variation++) {
        const ExPixels tile = get_tile(featherer, (ExPoint){variation, 0});
        const uint32_t mean = ex_pixels_measure_color(&tile, tile.extent);
        const uint8_t channels[] = {(uint8_t)(mean >> 16), (uint8_t)(mean >> 8), (uint8_t)mean};
        int spread = 0;

        EX_FOREACH_TILE (at, tile.extent)
            spread += measure_difference(ex_pixel_at(&tile, at), channels);
        if (spread < least) {
            plainest = variation;
            least = spread;
        }
    }
    return plainest;
}

/* A flower that only one variation has stays out of its border, or a ghost of it would lie on the neighbour.
 * All the frames of a variation have one outline, so that its edge does not flicker. */
static void draw_cell(const Featherer *featherer, ExPoint slot)
{
    const int size = featherer->size;
    const ExPixels tile = get_tile(featherer, slot);
    const ExPixels plain = get_tile(featherer, (ExPoint){featherer->plainest, slot.y});
    const ExRect cell = ex_rect_grow(tile.extent, size / 2);

    EX_FOREACH_TILE (at, cell) {
        const ExPoint from = {fold(at.x, size, featherer->reflects_across),
                              fold(at.y, size, featherer->reflects_down)};
        const bool is_detail =
            !ex_rect_contains(tile.extent, at) &&
            measure_difference(ex_pixel_at(&tile, from), ex_pixel_at(&plain, from)) > FAINTEST_DETAIL;
        uint8_t *pixel = ex_pixel_at(&featherer->sheet, (ExPoint){slot.x * cell.width + at.x - cell.x,
                                                                  slot.y * cell.height + at.y - cell.y});

        memcpy(pixel, ex_pixel_at(is_detail ? &plain : &tile, from), EX_ALPHA);
        pixel[EX_ALPHA] = find_opacity((at.x + 0.5) / size, (at.y + 0.5) / size, (uint32_t)slot.x,
                                       featherer->crisp, featherer->tiles.extent.width > size);
    }
}

bool ex_art_compose_ground(ExArt *art, GPtrArray *strips, GError **error)
{
    const ExPixels pixels = ex_pixels_of(art->keyed);
    const int size = MAX(art->box.x, art->box.y) > EX_TILE_PIXELS ? FINEST_TILE : EX_TILE_PIXELS;
    ExSprite *numbers = art->sprite;

    ex_strips_regroup(strips, &pixels, art->options->cells);
    numbers->variants = (int)strips->len;
    numbers->frames = ex_strips_count_frames(strips);
    numbers->frame_ms = MAX(numbers->frame_ms, SHORTEST_FRAME_MS);
    if (numbers->variants > MOST_VARIATIONS || numbers->frames > MOST_FRAMES)
        return ex_fail(error, EX_ERROR_LIMIT,
                       _("a ground has at most %d variants and %d frames; use fewer cells"), MOST_VARIATIONS,
                       MOST_FRAMES);

    const ExRect slots = {0, 0, numbers->variants, numbers->frames};
    art->sheet = ex_picture_new((int64_t)slots.width * 2 * size, (int64_t)slots.height * 2 * size, NULL);

    g_autoptr(GdkPixbuf) tiles =
        ex_picture_new((int64_t)slots.width * size, (int64_t)slots.height * size, NULL);
    Featherer featherer = {ex_pixels_of(art->sheet), ex_pixels_of(tiles), size, .crisp = art->options->crisp};
    EX_FOREACH_TILE (slot, slots) {
        g_autoptr(GdkPixbuf) tile = cut_tile(&pixels, ex_strips_get(strips, slot.x, slot.y), size);

        gdk_pixbuf_copy_area(tile, 0, 0, size, size, tiles, slot.x * size, slot.y * size);
    }
    featherer.plainest = find_plainest(&featherer, slots.width);

    const ExPixels plain = get_tile(&featherer, (ExPoint){featherer.plainest, 0});
    featherer.reflects_across = has_seam(&plain, false);
    featherer.reflects_down = has_seam(&plain, true);
    EX_FOREACH_TILE (slot, slots)
        draw_cell(&featherer, slot);
    art->color = ex_pixels_measure_color(&featherer.tiles, featherer.tiles.extent);
    return true;
}
