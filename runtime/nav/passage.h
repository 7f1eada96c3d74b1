/* Which tiles someone can stand on and which steps they can take. Every step can be taken back. */
#pragma once

#include "content/terrain.h"

/* All that routes know about a mover. Those who agree in it share routes. */
typedef struct {
    uint8_t step; /* the greatest difference in elevation taken in one step */
    bool swims;
} ExMobility;

/* The length of a straight and of a diagonal step, in the units of ex_step_cost(). */
enum {
    EX_STRAIGHT_COST = 100,
    EX_DIAGONAL_COST = 141
};

static inline ExMobility ex_mobility_of(const ExCharacterType *type)
{
    return (ExMobility){(uint8_t)type->mobility, type->swims};
}

static inline bool ex_can_stand(const ExTerrain *terrain, ExMobility mobility, ExPoint at)
{
    return ex_rect_contains(ex_map_get_area(terrain->map), at) && !ex_terrain_is_solid(terrain, at) &&
           (mobility.swims || ex_terrain_get_tile(terrain, at).elevation > EX_WATER_ELEVATION);
}

/* The height at which someone moves over a tile: a swimmer stays at the surface. */
static inline int ex_footing(const ExTerrain *terrain, ExMobility mobility, ExPoint at)
{
    const int elevation = (int)ex_terrain_get_tile(terrain, at).elevation;

    return mobility.swims ? MAX(elevation, 0) : elevation;
}

/* Whether @to can be stood on and is no cliff away from @from, which is next to it. */
static inline bool ex_can_cross(const ExTerrain *terrain, ExMobility mobility, ExPoint from, ExPoint to)
{
    return ex_can_stand(terrain, mobility, to) &&
           ABS(ex_footing(terrain, mobility, to) - ex_footing(terrain, mobility, from)) <= mobility.step;
}

/* A bit for each way in which a step can be taken from @from. No diagonal cuts a blocked corner. */
guint ex_open_ways(const ExTerrain *terrain, ExMobility mobility, ExPoint from);

/* How long a step takes, where a straight one on level ground takes EX_STRAIGHT_COST. */
guint ex_step_cost(const ExTerrain *terrain, ExMobility mobility, ExPoint from, int way);
