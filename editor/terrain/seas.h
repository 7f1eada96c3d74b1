/* The large bodies of water that a walker cannot enter. Each deserves a region, or closing a shore would
 * close the sea beside it to boats. */
#pragma once

#include "terrain/floor-plan.h"

/* Up to @most of them, from the largest down. Each is a GArray of the numbers (uint32_t) of its tiles in
 * @plan, which covers all of @map. */
GPtrArray *ex_find_seas(const ExMap *map, const ExFloorPlan *plan, guint most);

/* Whether a tile of such a plan is too deep for its walker. */
static inline bool ex_is_too_deep(const ExMap *map, const ExFloorPlan *plan, uint32_t tile)
{
    return (plan->flags[tile] & (EX_FLOOR_STANDS | EX_FLOOR_OBSTACLE)) == EX_FLOOR_OBSTACLE &&
           map->rows.tiles[tile].elevation <= EX_WATER_ELEVATION;
}
