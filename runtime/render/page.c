#include "render/page.h"

#include <string.h>

enum {
    ALPHA = 3,
    FULL = 256,              /* a weight that changes nothing */
    LEAST_ANIMATED_LEVEL = 3 /* smaller tiles hold still */
};

static const ExPixel missing_tile = {{0xc0, 0x40, 0xc0, 0xff}};

ExRect ex_page_get_pixels(const ExPage *page)
{
    return (ExRect){page->position.x * EX_PAGE_PIXELS, page->position.y * EX_PAGE_PIXELS, EX_PAGE_PIXELS,
                    EX_PAGE_PIXELS};
}

/* With those that reach into its gutter. */
static ExRect get_tiles(const ExPage *page, ExRect map_area)
{
    const int span = EX_PAGE_PIXELS >> page->level;

    return ex_rect_intersect(
        ex_rect_grow((ExRect){page->position.x * span, page->position.y * span, span, span}, 1), map_area);
}

uint64_t ex_page_hash_cells(const ExPage *page, const GArray *layers, ExRect map_area)
{
    const ExRect chunks = ex_cell_chunks_under(get_tiles(page, map_area));
    uint64_t hash = 0;

    for (guint i = 0; i < layers->len; i++) {
        const ExPageLayer *layer = &g_array_index(layers, ExPageLayer, i);

        EX_FOREACH_TILE (place, chunks) {
            const ExCellChunk *chunk = ex_picture_layer_get_chunk(layer->layer, place);

            if (chunk)
                hash = ex_hash_mix(ex_hash_mix(hash, layer->hash + ex_hash_tile(0, place.x, place.y)),
                                   chunk->hash);
        }
    }
    return hash;
}

static ExPoint get_frame(const ExPage *page, const ExAnimatedTile *animation, int64_t time_ms)
{
    return ex_animated_tile_get_frame(animation, page->level >= LEAST_ANIMATED_LEVEL ? time_ms : 0);
}

uint64_t ex_page_hash_frames(const ExPage *page, int64_t time_ms)
{
    GHashTableIter iter;
    gpointer animation = NULL;
    uint64_t hash = 0;

    g_hash_table_iter_init(&iter, page->animations);
    while (g_hash_table_iter_next(&iter, &animation, NULL)) {
        const ExPoint frame = get_frame(page, animation, time_ms);

        hash += ex_hash_mix(GPOINTER_TO_SIZE(animation),
                            (uint64_t)frame.y * EX_SHEET_MOST_TILES + (uint64_t)frame.x);
    }
    return hash;
}

/* Multiplies all four channels, two at a time. */
static inline uint32_t weigh(uint32_t bits, uint32_t weight)
{
    return ((bits & 0x00ff00ffU) * weight >> 8 & 0x00ff00ffU) |
           ((bits >> 8 & 0x00ff00ffU) * weight & 0xff00ff00U);
}

static inline void blend(ExPixel *under, ExPixel over, uint32_t opacity)
{
    if (opacity < FULL)
        over.bits = weigh(over.bits, opacity);
    under->bits = over.bits + weigh(under->bits, FULL - over.channels[ALPHA]);
}

typedef struct {
    ExPage *page;
    ExRect window; /* the page's pixels with its gutter */
    ExPixel *pixels;
    int64_t time_ms;
    const ExAnimatedTile *last_animation;
} Composing;

static inline ExPixel *pixel_at(const Composing *composing, int x, int y)
{
    return &composing->pixels[(y - composing->window.y) * EX_PAGE_TEXTURE + x - composing->window.x];
}

static const ExPixel *find_source(Composing *composing, ExTileArt *art, ExLayerCell cell)
{
    const ExPoint tile = {cell.column, cell.row};
    const ExAnimatedTile *animation = ex_tile_art_find_animation(art, tile);

    if (animation && animation != composing->last_animation) {
        g_hash_table_add(composing->page->animations, (gpointer)animation);
        composing->last_animation = animation;
    }
    return ex_tile_art_get(art, animation ? get_frame(composing->page, animation, composing->time_ms) : tile,
                           composing->page->level);
}

static void lay_cell(Composing *composing, const ExPageLayer *layer, ExPoint at, ExLayerCell cell)
{
    const int side = 1 << composing->page->level;
    const uint32_t opacity = (uint32_t)layer->layer->opacity * FULL / 100;
    const ExPixel *source = find_source(composing, layer->art[cell.sheet], cell);
    const ExPoint corner = {at.x * side, at.y * side};
    const ExPoint first = {MAX(corner.x, composing->window.x), MAX(corner.y, composing->window.y)};
    const ExPoint end = {MIN(corner.x + side, composing->window.x + EX_PAGE_TEXTURE),
                         MIN(corner.y + side, composing->window.y + EX_PAGE_TEXTURE)};
    /* How far through the source a step east, and one south, goes. */
    ExPoint steps = !source                         ? (ExPoint){0}
                    : cell.flips & EX_FLIP_DIAGONAL ? (ExPoint){side, 1}
                                                    : (ExPoint){1, side};
    int start = 0;

    if (cell.flips & EX_FLIP_HORIZONTAL) {
        start += (side - 1) * steps.x;
        steps.x = -steps.x;
    }
    if (cell.flips & EX_FLIP_VERTICAL) {
        start += (side - 1) * steps.y;
        steps.y = -steps.y;
    }
    source = source ? source : &missing_tile;
    for (int y = first.y; y < end.y; y++) {
        ExPixel *out = pixel_at(composing, first.x, y);
        int index = start + (y - corner.y) * steps.y + (first.x - corner.x) * steps.x;

        for (int x = first.x; x < end.x; x++, index += steps.x)
            blend(out++, source[index], opacity);
    }
}

static void lay_layer(Composing *composing, const ExPageLayer *layer, ExRect tiles)
{
    const ExRect chunks = ex_cell_chunks_under(tiles);

    EX_FOREACH_TILE (place, chunks) {
        const ExCellChunk *chunk = ex_picture_layer_get_chunk(layer->layer, place);
        const ExRect whole = {place.x * EX_CELL_CHUNK, place.y * EX_CELL_CHUNK, EX_CELL_CHUNK, EX_CELL_CHUNK};
        const ExRect part = chunk ? ex_rect_intersect(whole, tiles) : (ExRect){0};

        EX_FOREACH_TILE (at, part) {
            const ExLayerCell cell = chunk->cells[at.y - whole.y][at.x - whole.x];

            if (cell.sheet != EX_NO_SHEET)
                lay_cell(composing, layer, at, cell);
        }
    }
}

/* Repeats the pixels along the map's edges beyond them, or the ground would show in a line there. */
static void extend_edges(const Composing *composing, ExRect on_map)
{
    const ExRect wider = ex_rect_intersect(ex_rect_grow(on_map, EX_PAGE_GUTTER), composing->window);

    for (int y = on_map.y; y < on_map.y + on_map.height; y++) {
        *pixel_at(composing, wider.x, y) = *pixel_at(composing, on_map.x, y);
        *pixel_at(composing, wider.x + wider.width - 1, y) =
            *pixel_at(composing, on_map.x + on_map.width - 1, y);
    }
    memmove(pixel_at(composing, wider.x, wider.y), pixel_at(composing, wider.x, on_map.y),
            (size_t)wider.width * sizeof(ExPixel));
    memmove(pixel_at(composing, wider.x, wider.y + wider.height - 1),
            pixel_at(composing, wider.x, on_map.y + on_map.height - 1),
            (size_t)wider.width * sizeof(ExPixel));
}

/* In software, blending and clear pixels are most of what drawing costs. */
static void survey(const Composing *composing, ExRect on_map)
{
    ExPage *page = composing->page;
    ExPoint first = {INT32_MAX, INT32_MAX};
    ExPoint last = {-1, -1};
    guint alphas = UINT8_MAX;

    EX_FOREACH_TILE (at, on_map) {
        const uint8_t alpha = pixel_at(composing, at.x, at.y)->channels[ALPHA];

        alphas &= alpha;
        if (alpha != 0) {
            first = (ExPoint){MIN(first.x, at.x), MIN(first.y, at.y)};
            last = (ExPoint){MAX(last.x, at.x), at.y};
        }
    }
    page->is_opaque = alphas == UINT8_MAX;
    page->filled = last.y < 0 ? (ExRect){0}
                              : ex_rect_intersect(ex_rect_grow(ex_rect_between(first, last), 1),
                                                  ex_rect_intersect(on_map, ex_page_get_pixels(page)));
}

void ex_page_compose(ExPage *page, const GArray *layers, ExRect map_area, int64_t time_ms, ExPixel *pixels)
{
    Composing composing = {page, ex_rect_grow(ex_page_get_pixels(page), EX_PAGE_GUTTER), pixels, time_ms};
    const ExRect on_map = ex_rect_intersect(
        composing.window, (ExRect){0, 0, map_area.width << page->level, map_area.height << page->level});

    g_hash_table_remove_all(page->animations);
    memset(pixels, 0, sizeof *pixels * EX_PAGE_TEXTURE * EX_PAGE_TEXTURE);
    for (guint i = 0; i < layers->len; i++)
        lay_layer(&composing, &g_array_index(layers, ExPageLayer, i), get_tiles(page, map_area));
    extend_edges(&composing, on_map);
    survey(&composing, on_map);
}
