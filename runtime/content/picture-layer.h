/* A picture layer: plain tiles from tile sheets, drawn over a map's ground. It has no effect on the rules.
 *
 * Its cells are kept in square chunks, and a chunk exists only while one of its cells is filled. */
#pragma once

#include "base/limits.h"
#include "content/tile-sheet.h"

enum {
    EX_MOST_PICTURE_LAYERS = 32,
    EX_MOST_LAYER_SHEETS = 255,
    EX_NO_SHEET = 0,
    EX_CELL_CHUNK = 32, /* cells along the side of a chunk */
    EX_CELL_CHUNKS_ACROSS = EX_MAP_MAX_SIZE / EX_CELL_CHUNK,
};

/* As in Tiled, the diagonal flip exchanges x and y, and comes before the other two. */
typedef enum {
    EX_FLIP_HORIZONTAL = 1 << 0,
    EX_FLIP_VERTICAL = 1 << 1,
    EX_FLIP_DIAGONAL = 1 << 2,
} ExFlips;

/* An empty one is all zeros. */
typedef union {
    struct {
        uint32_t sheet : 8; /* EX_NO_SHEET, or 1 + an index into the layer's sheets */
        uint32_t column : 10;
        uint32_t row : 10;
        uint32_t flips : 4;
    };
    uint32_t bits;
} ExLayerCell;

#define EX_NO_CELL ((ExLayerCell){.bits = 0})

typedef struct {
    uint64_t hash; /* of its cells, so that a picture of them can tell when it is out of date */
    int32_t filled;
    ExLayerCell cells[EX_CELL_CHUNK][EX_CELL_CHUNK];
} ExCellChunk;

/* Change these only through the functions below. */
typedef struct {
    ExCellChunk **chunks; /* row by row; NULL until a cell is filled */
    ExValue *unknown;     /* a list of the unknown members of each row, as far as the last that has any */
    uint32_t uses[EX_MOST_LAYER_SHEETS + 1]; /* how many cells are from each sheet */
    int32_t n_rows; /* in its file. Empty rows have lines too, which keep two people's edits apart */
} ExCells;

typedef struct {
    ExNode node;
    char *id;
    char *name;
    GPtrArray *sheets; /* ids */
    int32_t opacity;
    bool over;
    bool visible;
    ExCells rows;
} ExPictureLayer;

extern const ExRecord ex_picture_layer_record;
extern const ExKind ex_kind_cell_rows;

/* Its name, or else its id. */
const char *ex_picture_layer_get_label(const ExPictureLayer *layer);

/* Finds one in a map's layers, or returns NULL. */
ExPictureLayer *ex_picture_layers_find(const GPtrArray *layers, const char *id);

/* Empty anywhere off the map. */
ExLayerCell ex_picture_layer_get_cell(const ExPictureLayer *layer, ExPoint at);

/* @at must be on the map, and not in its margin. A cell without a sheet empties it. */
void ex_picture_layer_set_cell(ExPictureLayer *layer, ExPoint at, ExLayerCell cell);

/* Moves every cell, and drops those that then lie outside @area, which is that of the resized map. */
void ex_picture_layer_shift(ExPictureLayer *layer, ExPoint by, ExRect area);

/* The id of the sheet that @cell is from, or NULL if it is empty. */
const char *ex_picture_layer_get_sheet(const ExPictureLayer *layer, ExLayerCell cell);

/* What its cells call the sheet @id; EX_NO_SHEET if it does not list it. */
guint ex_picture_layer_find_sheet(const ExPictureLayer *layer, const char *id);

/* The chunks that hold any of @tiles. */
ExRect ex_cell_chunks_under(ExRect tiles);

/* NULL if all its cells are empty. @chunk counts chunks, as ex_cell_chunks_under() does. */
const ExCellChunk *ex_picture_layer_get_chunk(const ExPictureLayer *layer, ExPoint chunk);

/* Takes @cells, and returns those that were there. Either may be NULL. */
ExCellChunk *ex_picture_layer_exchange_chunk(ExPictureLayer *layer, ExPoint chunk, ExCellChunk *cells);

/* A cell as it looks after @flips are done to it, the diagonal one first. An empty one stays empty. */
ExLayerCell ex_cell_flip(ExLayerCell cell, ExFlips flips);

/* The flips that make a quarter turn. */
#define EX_TURN_CLOCKWISE ((ExFlips)(EX_FLIP_DIAGONAL | EX_FLIP_HORIZONTAL))
#define EX_TURN_ANTICLOCKWISE ((ExFlips)(EX_FLIP_DIAGONAL | EX_FLIP_VERTICAL))
