/* A number for each tile of an area, zero at first. It takes memory only where it is written, so
 * its cost follows the work done and not the size of the map. */
#pragma once

#include "base/geometry.h"

enum {
    EX_GRID_BLOCK_BITS = 6,
    EX_GRID_BLOCK = 1 << EX_GRID_BLOCK_BITS
};

typedef struct {
    ExRect area;
    int blocks_across;
    int n_blocks;
    size_t bytes; /* taken by the blocks written so far */
    uint32_t **blocks;
} ExGrid;

ExGrid *ex_grid_new(ExRect area);
void ex_grid_free(ExGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExGrid, ex_grid_free)

static inline int ex_grid_block_of(const ExGrid *grid, ExPoint at)
{
    return ((at.y - grid->area.y) >> EX_GRID_BLOCK_BITS) * grid->blocks_across +
           ((at.x - grid->area.x) >> EX_GRID_BLOCK_BITS);
}

static inline int ex_grid_cell_of(const ExGrid *grid, ExPoint at)
{
    return ((at.y - grid->area.y) & (EX_GRID_BLOCK - 1)) * EX_GRID_BLOCK +
           ((at.x - grid->area.x) & (EX_GRID_BLOCK - 1));
}

/* Zero outside the area. */
static inline uint32_t ex_grid_get(const ExGrid *grid, ExPoint at)
{
    if (!ex_rect_contains(grid->area, at))
        return 0;

    const uint32_t *block = grid->blocks[ex_grid_block_of(grid, at)];
    return block ? block[ex_grid_cell_of(grid, at)] : 0;
}

/* @at must be in the area. */
void ex_grid_set(ExGrid *grid, ExPoint at, uint32_t value);

typedef void (*ExGridVisit)(ExPoint at, uint32_t value, gpointer data);

/* Visits the tiles of @area that are not zero, passing over unwritten blocks. */
void ex_grid_foreach(const ExGrid *grid, ExRect area, ExGridVisit visit, gpointer data);
