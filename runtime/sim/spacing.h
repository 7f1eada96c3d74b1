/* Keeping one's distance: no step brings two characters nearer than the greater of their spacings. Only
 * friends who have to squeeze past each other come closer. */
#pragma once

#include "sim/walker.h"

enum {
    EX_WAITS_BEFORE_SQUEEZING = 8
};

/* Private: the whole test. */
bool ex_spacing_check(const ExWalker *walker, int way);

/* For a step into a free tile. */
static inline bool ex_spacing_allows(const ExWalker *walker, int way)
{
    const int *offsets = walker->passage->offsets;
    const int across = ex_way_turn(way, 2);
    const bool may_cross = ex_way_is_diagonal(way) &
                           (ex_tenancy_moves_along(walker->tenancy[offsets[ex_way_turn(way, -1)]], across) |
                            ex_tenancy_moves_along(walker->tenancy[offsets[ex_way_turn(way, 1)]], across));
    const bool near_bulk =
        walker->place->n_bulky > 0 &&
        (ex_occupancy_gather(&walker->place->occupancy, walker->tenancy + offsets[way]) & EX_TENANCY_BULKY);

    return (!near_bulk && !may_cross) || walker->character->waits >= EX_WAITS_BEFORE_SQUEEZING ||
           ex_spacing_check(walker, way);
}
