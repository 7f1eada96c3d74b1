/* A block of cells to stamp on a picture layer, taken from a sheet or from a layer. */
#pragma once

#include "document/mask.h"
#include "document/pictures.h"

typedef struct {
    int width, height;
    GPtrArray *sheets;  /* the ids that its cells count from 1 */
    ExLayerCell *cells; /* row by row */
} ExTileBlock;

/* @tiles is not empty. */
ExTileBlock *ex_tile_block_new_from_sheet(const char *sheet, ExRect tiles);

/* NULL if all those cells are empty. */
ExTileBlock *ex_tile_block_new_from_layer(const ExPictureLayer *layer, ExRect tiles);

void ex_tile_block_free(ExTileBlock *block);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExTileBlock, ex_tile_block_free)

/* Flips the whole block: where its cells are, and how each looks. */
void ex_tile_block_flip(ExTileBlock *block, ExFlips flips);

/* The cell at @at, if the block repeats without end from a top left corner at @origin. */
ExLayerCell ex_tile_block_get_cell(const ExTileBlock *block, ExPoint origin, ExPoint at);

/* The tiles of the repetition that covers @at. */
ExRect ex_tile_block_get_repeat(const ExTileBlock *block, ExPoint origin, ExPoint at);

typedef struct {
    const ExTileBlock *block; /* its empty cells change nothing; NULL erases */
    ExPoint origin;
    const ExMask *within; /* NULL for anywhere */
} ExLaying;

/* Repeats the block over @area, as one step. */
bool ex_edit_lay_cells(ExDocument *document, const char *map, const char *layer, ExRect area,
                       const ExLaying *laying, GError **error);

/* The same over all that is joined to @start, side by side, by cells like the one there. */
bool ex_edit_flood_cells(ExDocument *document, const char *map, const char *layer, ExPoint start,
                         const ExLaying *laying, GError **error);
