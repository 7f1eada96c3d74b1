/* A tile sheet: a picture that is a grid of plain tiles, for picture layers (picture-layer.h). A tile is
 * named by its column and row, so a sheet can grow without changing any map. Whatever its size in pixels,
 * a tile is drawn over one tile of the map. */
#pragma once

#include "content/types.h"

enum {
    EX_SHEET_MOST_TILES = 1024, /* across, and down */
    EX_LARGEST_SHEET_TILE = 512,
    EX_USUAL_TILE_FRAME_MS = 150,
    EX_LONGEST_TILE_FRAME_MS = 60000,
};

typedef struct {
    ExNode node;
    ExPoint tile;
    int32_t ms;
} ExTileFrame;

typedef struct {
    ExNode node;
    ExPoint tile;      /* wherever a layer has this one, it shows the frames in turn */
    GPtrArray *frames; /* ExTileFrame */
} ExAnimatedTile;

typedef struct {
    EX_TYPE_MEMBERS;
    char *picture;
    GPtrArray *animations; /* ExAnimatedTile */
    int32_t tile_width;
    int32_t tile_height;
    int32_t margin;
    int32_t spacing;
} ExTileSheet;

extern const ExRecord ex_tile_frame_record;
extern const ExRecord ex_animated_tile_record;
extern const ExRecord ex_tile_sheet_record;

/* The columns and rows of whole tiles in a picture of this size, as a rectangle at (0, 0). */
ExRect ex_tile_sheet_get_grid(const ExTileSheet *sheet, int width, int height);

/* Where a tile is in the picture. */
ExRect ex_tile_sheet_get_pixels(const ExTileSheet *sheet, ExPoint tile);

/* NULL if @tile is still. */
const ExAnimatedTile *ex_tile_sheet_find_animation(const ExTileSheet *sheet, ExPoint tile);

/* The tile that it shows at a time. */
ExPoint ex_animated_tile_get_frame(const ExAnimatedTile *animation, int64_t time_ms);
