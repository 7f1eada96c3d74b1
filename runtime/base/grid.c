#include "base/grid.h"

enum {
    BLOCK_CELLS = EX_GRID_BLOCK * EX_GRID_BLOCK
};

ExGrid *ex_grid_new(ExRect area)
{
    ExGrid *grid = g_new0(ExGrid, 1);

    grid->area = area;
    grid->blocks_across = (area.width + EX_GRID_BLOCK - 1) / EX_GRID_BLOCK;
    grid->n_blocks = grid->blocks_across * ((area.height + EX_GRID_BLOCK - 1) / EX_GRID_BLOCK);
    grid->blocks = g_new0(uint32_t *, grid->n_blocks);
    grid->bytes = grid->n_blocks * sizeof(uint32_t *);
    return grid;
}

void ex_grid_free(ExGrid *grid)
{
    for (int i = 0; i < grid->n_blocks; i++)
        g_free(grid->blocks[i]);
    g_free(grid->blocks);
    g_free(grid);
}

void ex_grid_set(ExGrid *grid, ExPoint at, uint32_t value)
{
    uint32_t **block = &grid->blocks[ex_grid_block_of(grid, at)];

    if (!*block) {
        *block = g_new0(uint32_t, BLOCK_CELLS);
        grid->bytes += BLOCK_CELLS * sizeof(uint32_t);
    }
    (*block)[ex_grid_cell_of(grid, at)] = value;
}

void ex_grid_foreach(const ExGrid *grid, ExRect area, ExGridVisit visit, gpointer data)
{
    area = ex_rect_intersect(area, grid->area);

    for (ExPoint at = {area.x, area.y}; at.y < area.y + area.height; at.y++) {
        for (at.x = area.x; at.x < area.x + area.width;) {
            const uint32_t *block = grid->blocks[ex_grid_block_of(grid, at)];
            const int column = (at.x - grid->area.x) % EX_GRID_BLOCK;
            const int end = MIN(at.x - column + EX_GRID_BLOCK, area.x + area.width);

            for (; block && at.x < end; at.x++) {
                const uint32_t value = block[ex_grid_cell_of(grid, at)];

                if (value != 0)
                    visit(at, value, data);
            }
            at.x = end;
        }
    }
}
