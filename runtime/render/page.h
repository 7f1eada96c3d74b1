/* A page: a square of the map's picture layers, laid over each other in memory at a power-of-two scale.
 *
 * It has a gutter of its neighbours' pixels, so that filtering it shows no seam. */
#pragma once

#include "content/picture-layer.h"
#include "render/tile-art.h"

enum {
    EX_PAGE_PIXELS = 256,
    EX_PAGE_GUTTER = 1,
    EX_PAGE_TEXTURE = EX_PAGE_PIXELS + 2 * EX_PAGE_GUTTER,
};

/* A layer, with the art of the sheets that its cells name. */
typedef struct {
    const ExPictureLayer *layer;
    ExTileArt *art[EX_MOST_LAYER_SHEETS + 1];
    uint64_t hash; /* of its opacity and its sheets */
} ExPageLayer;

typedef struct {
    int level; /* as in tile-art.h */
    ExPoint position;
    ExRect filled;          /* the pixels, from the map's corner, outside which it is clear */
    bool is_opaque;         /* within those */
    GHashTable *animations; /* the set of ExAnimatedTile that it shows */
} ExPage;

/* Its pixels, from the map's corner and without its gutter. */
ExRect ex_page_get_pixels(const ExPage *page);

/* Changes whenever its cells do. It is 0 if it has none. @layers are ExPageLayer, from the lowest. */
uint64_t ex_page_hash_cells(const ExPage *page, const GArray *layers, ExRect map_area);

/* Changes whenever one of the animations that it was last composed with shows another frame. */
uint64_t ex_page_hash_frames(const ExPage *page, int64_t time_ms);

/* Fills @pixels, of which there are EX_PAGE_TEXTURE each way, and the rest of @page. */
void ex_page_compose(ExPage *page, const GArray *layers, ExRect map_area, int64_t time_ms, ExPixel *pixels);
