/* Tile sheets whose tiles can be told apart by their colours. */
#pragma once

#include "content/tile-sheet.h"

/* 0xRRGGBB. It has no blue. */
uint32_t ex_test_get_tile_color(int column, int row);

/* Writes the picture of a sheet of 4 × 3 tiles. Its margin and its spacing are blue. The tile (0, 2) is white
 * in its top right quarter, and (1, 2) is clear in its left half. */
void ex_test_write_tile_sheet(const char *folder, const ExTileSheet *sheet);
