/* Which tiles someone can stand on, and between which they can step. Every step can be taken back. */
#pragma once

#include "content/terrain.h"

typedef enum {
    EX_WADES,  /* land and shallows */
    EX_SWIMS,  /* deep water too */
    EX_FLOATS, /* the same, and water does not slow it */
    EX_SAILS,  /* water alone, deep or shallow */
    EX_N_ELEMENTS,
} ExElement;

/* All that routes know about a mover. Those who agree in it are a class, and share routes. */
typedef struct {
    uint8_t step;    /* the greatest difference in elevation taken in one step */
    uint8_t element; /* ExElement */
} ExMobility;

static inline ExMobility ex_mobility_of(const ExCharacterType *type)
{
    const ExElement element = type->needs_water ? EX_SAILS
                              : type->floats    ? EX_FLOATS
                              : type->swims     ? EX_SWIMS
                                                : EX_WADES;

    return (ExMobility){(uint8_t)MIN(type->mobility, EX_MOST_WALKING_MOBILITY), (uint8_t)element};
}

static inline bool ex_mobility_equal(ExMobility a, ExMobility b)
{
    return a.step == b.step && a.element == b.element;
}

/* Whether the tile would bear someone, though it may be in the margin. */
static inline bool ex_can_bear(const ExTerrain *terrain, ExMobility mobility, ExPoint at)
{
    const int elevation = (int)ex_terrain_get_tile(terrain, at).elevation;

    return !ex_terrain_is_solid(terrain, at) &&
           (mobility.element != EX_WADES || elevation > EX_WATER_ELEVATION) &&
           (mobility.element != EX_SAILS || elevation < 0);
}

static inline bool ex_can_stand(const ExTerrain *terrain, ExMobility mobility, ExPoint at)
{
    return ex_rect_contains(ex_map_get_area(terrain->map), at) && ex_can_bear(terrain, mobility, at);
}

/* The height at which someone moves over a tile: all but waders stay at the surface. */
static inline int ex_footing(const ExTerrain *terrain, ExMobility mobility, ExPoint at)
{
    const int elevation = (int)ex_terrain_get_tile(terrain, at).elevation;

    return mobility.element == EX_WADES ? elevation : MAX(elevation, 0);
}

/* Whether a closed region's border runs between two regions. */
static inline bool ex_is_fenced(const ExTerrain *terrain, int from, int to)
{
    return from != to &&
           (terrain->access[from] == EX_ACCESS_CLOSED || terrain->access[to] == EX_ACCESS_CLOSED);
}

/* Whether @to can be stood on and is no cliff away from @from, which is next to it. */
static inline bool ex_can_cross(const ExTerrain *terrain, ExMobility mobility, ExPoint from, ExPoint to)
{
    return ex_can_stand(terrain, mobility, to) &&
           ABS(ex_footing(terrain, mobility, to) - ex_footing(terrain, mobility, from)) <= mobility.step;
}
