/* One route between two tiles: A* from gate to gate, and then the steps between, straightened.
 *
 * The result depends on the passage and the query alone, never on what was asked before. */
#pragma once

#include "nav/sectors.h"

typedef struct {
    ExPoint from, to;
    /* Each district of the map seems dearer by up to this percentage, as @luck has it. */
    int straying;
    uint32_t luck;
    /* The search adds to this how hard it was, in tiles of a flow field. */
    guint effort;
} ExQuery;

typedef struct ExSearch ExSearch;

/* Borrows @sectors. */
ExSearch *ex_search_new(ExSectors *sectors);
void ex_search_free(ExSearch *search);

/* The two tiles must be on one island. See route.h for the result. */
GArray *ex_search_run(ExSearch *search, ExQuery *query);
