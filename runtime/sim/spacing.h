/* Keeping one's distance: no step brings two characters nearer than the greater of their spacings. Only
 * friends who have to squeeze past each other come closer. */
#pragma once

#include "sim/walker.h"

/* Private: the whole test. */
bool ex_spacing_check(const ExWalker *walker, int way);

/* For a step into a free tile. */
static inline bool ex_spacing_allows(const ExWalker *walker, int way)
{
    const int *offsets = walker->passage->offsets;
    const ExTenancy crossing = ex_tenancy_of_way(ex_way_turn(way, 2));
    const ExTenancy beside =
        walker->tenancy[offsets[ex_way_turn(way, -1)]] | walker->tenancy[offsets[ex_way_turn(way, 1)]];

    return (walker->place->n_bulky == 0 && !(beside & crossing)) || ex_spacing_check(walker, way);
}
