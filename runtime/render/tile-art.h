/* The tiles of a sheet, each cut out and scaled when it is first wanted. A scaled tile holds no pixel from
 * outside its own square, so none can bleed into its neighbour. */
#pragma once

#include "content/campaign.h"
#include "content/tile-sheet.h"

enum {
    EX_TILE_LEVELS = 8 /* at level n, a tile has 2ⁿ pixels each way */
};

/* Premultiplied red, green, blue and alpha. */
typedef union {
    uint8_t channels[4];
    uint32_t bits;
} ExPixel;

typedef struct ExTileArt ExTileArt;

/* Borrows @sheet. If that is NULL or its picture is missing, it has no tiles. */
ExTileArt *ex_tile_art_new(const ExCampaign *campaign, const ExTileSheet *sheet);
void ex_tile_art_free(ExTileArt *art);

bool ex_tile_art_has_picture(const ExTileArt *art);

/* Its columns and rows, as a rectangle at (0, 0). */
ExRect ex_tile_art_get_grid(const ExTileArt *art);

/* NULL if the tile is still. */
const ExAnimatedTile *ex_tile_art_find_animation(const ExTileArt *art, ExPoint tile);

/* Its pixels row by row, which last until the next call; NULL if it lies outside the sheet. */
const ExPixel *ex_tile_art_get(ExTileArt *art, ExPoint tile, int level);
