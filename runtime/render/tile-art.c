#include "render/tile-art.h"

#include "base/limits.h"
#include "content/picture.h"

enum {
    CHANNELS = 4,
    ALPHA = 3,
    BUDGET_MIB = 64
};

struct ExTileArt {
    const ExTileSheet *sheet;
    GdkPixbuf *picture;
    ExRect grid;
    const ExAnimatedTile **animations; /* for each tile; NULL if none is animated */
    ExPixel **scaled[EX_TILE_LEVELS];  /* likewise, once a level is wanted */
    size_t bytes;
};

static size_t count_tiles(const ExTileArt *art)
{
    return (size_t)art->grid.width * (size_t)art->grid.height;
}

static size_t index_of(const ExTileArt *art, ExPoint tile)
{
    return (size_t)tile.y * (size_t)art->grid.width + (size_t)tile.x;
}

ExTileArt *ex_tile_art_new(const ExCampaign *campaign, const ExTileSheet *sheet)
{
    ExTileArt *art = g_new0(ExTileArt, 1);

    art->sheet = sheet;
    art->picture = sheet ? ex_picture_load(campaign, sheet->picture, NULL) : NULL;
    if (!art->picture)
        return art;
    art->grid = ex_tile_sheet_get_grid(sheet, gdk_pixbuf_get_width(art->picture),
                                       gdk_pixbuf_get_height(art->picture));
    if (sheet->animations->len > 0)
        art->animations = g_new0(const ExAnimatedTile *, count_tiles(art));
    /* Of two for one tile, the first counts. */
    for (guint i = sheet->animations->len; art->animations && i-- > 0;) {
        const ExAnimatedTile *animation = g_ptr_array_index(sheet->animations, i);

        if (ex_rect_contains(art->grid, animation->tile))
            art->animations[index_of(art, animation->tile)] = animation;
    }
    return art;
}

static void forget_scaled(ExTileArt *art)
{
    for (int level = 0; level < EX_TILE_LEVELS; level++) {
        for (size_t i = 0; art->scaled[level] && i < count_tiles(art); i++)
            g_free(art->scaled[level][i]);
        g_clear_pointer(&art->scaled[level], g_free);
    }
    art->bytes = 0;
}

void ex_tile_art_free(ExTileArt *art)
{
    forget_scaled(art);
    g_free((gpointer)art->animations);
    g_clear_object(&art->picture);
    g_free(art);
}

bool ex_tile_art_has_picture(const ExTileArt *art)
{
    return art->picture != NULL;
}

ExRect ex_tile_art_get_grid(const ExTileArt *art)
{
    return art->grid;
}

const ExAnimatedTile *ex_tile_art_find_animation(const ExTileArt *art, ExPoint tile)
{
    return art->animations && ex_rect_contains(art->grid, tile) ? art->animations[index_of(art, tile)] : NULL;
}

/* How much of a source pixel lies under a scaled one. A source pixel is @side long, and a scaled one @length.
 */
static uint64_t measure_overlap(int source, int scaled, int side, int length)
{
    return (uint64_t)(MIN((source + 1) * side, (scaled + 1) * length) - MAX(source * side, scaled * length));
}

/* The mean of what it covers, which also keeps enlarged pixels square. */
static ExPixel scale_pixel(const uint8_t *first, int stride, ExRect source, ExPoint at, int side)
{
    const uint64_t whole = (uint64_t)source.width * (uint64_t)source.height * UINT8_MAX;
    uint64_t sums[CHANNELS] = {0};
    ExPixel pixel;

    for (int y = at.y * source.height / side; y * side < (at.y + 1) * source.height; y++) {
        for (int x = at.x * source.width / side; x * side < (at.x + 1) * source.width; x++) {
            const uint8_t *in = first + (size_t)y * (size_t)stride + (size_t)x * CHANNELS;
            const uint64_t weight = measure_overlap(x, at.x, side, source.width) *
                                    measure_overlap(y, at.y, side, source.height) * in[ALPHA];

            for (int c = 0; c < CHANNELS; c++)
                sums[c] += weight * (c == ALPHA ? UINT8_MAX : in[c]);
        }
    }
    for (int c = 0; c < CHANNELS; c++)
        pixel.channels[c] = (uint8_t)((sums[c] + whole / 2) / whole);
    return pixel;
}

static ExPixel *scale_tile(const ExTileArt *art, ExPoint tile, int side)
{
    const ExRect source = ex_tile_sheet_get_pixels(art->sheet, tile);
    const int stride = gdk_pixbuf_get_rowstride(art->picture);
    const uint8_t *first = gdk_pixbuf_read_pixels(art->picture) + (size_t)source.y * (size_t)stride +
                           (size_t)source.x * CHANNELS;
    const ExRect square = {0, 0, side, side};
    ExPixel *pixels = g_new(ExPixel, (size_t)side * (size_t)side);
    ExPixel *out = pixels;

    EX_FOREACH_TILE (at, square)
        *out++ = scale_pixel(first, stride, source, at, side);
    return pixels;
}

const ExPixel *ex_tile_art_get(ExTileArt *art, ExPoint tile, int level)
{
    if (!ex_rect_contains(art->grid, tile))
        return NULL;
    if (art->bytes > (size_t)BUDGET_MIB * EX_MIB)
        forget_scaled(art);
    if (!art->scaled[level])
        art->scaled[level] = g_new0(ExPixel *, count_tiles(art));

    ExPixel **pixels = &art->scaled[level][index_of(art, tile)];
    if (!*pixels) {
        *pixels = scale_tile(art, tile, 1 << level);
        art->bytes += sizeof(ExPixel) << 2 * level;
    }
    return *pixels;
}
