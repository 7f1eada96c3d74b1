/* The parts of a map that are connected for one mobility, which answer "can it get there?" at once. */
#pragma once

#include "nav/passage.h"

enum {
    EX_NO_ISLAND = 0
};

typedef struct ExIslands ExIslands;

ExIslands *ex_islands_new(const ExPassage *passage);
void ex_islands_free(ExIslands *islands);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExIslands, ex_islands_free)

/* Follows a change of the cells in @area. Any island may have another number afterwards. */
void ex_islands_update(ExIslands *islands, const ExPassage *passage, ExRect area);

/* Two tiles have the same number if there is a route between them. EX_NO_ISLAND is for a tile that
 * cannot be stood on. */
uint32_t ex_islands_get(const ExIslands *islands, ExPoint at);

/* The tile of an island that is nearest to @target. */
ExPoint ex_islands_find_nearest(const ExIslands *islands, uint32_t island, ExPoint target);
