/* Part of a map as one kind of walker finds it: where it can stand, which sides of a tile it can
 * cross, and how much room it has. Sides are enough to tell what is connected, because no diagonal step
 * cuts a corner. Tiles are numbered row by row, and nobody stands on the outermost ring of them. */
#pragma once

#include "nav/passage.h"

enum {
    EX_SIDES = 4, /* north, east, south and west, which are the low bits of a tile's flags */
    EX_ANY_REGION = -1,
    EX_CLEARANCE_A_TILE = 5,
};

typedef enum {
    EX_FLOOR_STANDS = 1 << EX_SIDES,
    EX_FLOOR_OBSTACLE = 1 << (EX_SIDES + 1), /* it cannot be stood on, or is at the edge of a cliff */
    EX_FLOOR_SEEN = 1 << (EX_SIDES + 2),
} ExFloorFlags;

typedef struct {
    ExRect area; /* with the ring */
    uint32_t n_tiles;
    uint32_t n_standing;
    int strides[EX_SIDES]; /* from a tile's number to its neighbour's */
    uint8_t *flags;
    uint16_t *clearance; /* NULL until it is measured */
} ExFloorPlan;

/* Covers @area, which is on the map, and a ring round it. All but @region counts as an obstacle. */
ExFloorPlan *ex_floor_plan_new(const ExTerrain *terrain, ExMobility mobility, ExRect area, int region);
void ex_floor_plan_free(ExFloorPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExFloorPlan, ex_floor_plan_free)

/* Finds how far each tile is from the ring, or from an obstacle that is more than a rock or a few trees. */
void ex_floor_plan_measure(ExFloorPlan *plan);

/* The numbers (uint32_t) of the largest set of tiles that can all be walked between. */
GArray *ex_floor_plan_find_mainland(ExFloorPlan *plan);

static inline bool ex_floor_plan_is_open(const ExFloorPlan *plan, uint32_t tile, int side)
{
    return plan->flags[tile] >> side & 1;
}

static inline ExPoint ex_floor_plan_locate(const ExFloorPlan *plan, uint32_t tile)
{
    return (ExPoint){plan->area.x + (int)tile % plan->area.width,
                     plan->area.y + (int)tile / plan->area.width};
}
