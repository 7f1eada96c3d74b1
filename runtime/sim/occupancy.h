/* Who holds each tile of a map and its margin, with what a neighbour needs to know about them, so that
 * most decisions read no other character. It is an index: the characters' fields say all of it. */
#pragma once

#include "base/limits.h"
#include "nav/passage.h"

/* For a tile that is held, the bits below. For any other, the tick by which the last to hold it has
 * left it altogether. */
typedef uint32_t ExTenancy;

enum {
    EX_TENANCY_SLOT = (1 << 20) - 1,
    EX_TENANCY_AWAITS_SHIFT = 20, /* eight bits, as in ExCharacter */
    EX_TENANCY_RISING = 1 << 28,  /* its last step was to the north-east or south-west... */
    EX_TENANCY_FALLING = 1 << 29, /* ...or along the other diagonal */
    EX_TENANCY_BULKY = 1 << 30,
};

#define EX_TENANCY_HELD (UINT32_C(1) << 31)

G_STATIC_ASSERT((int)EX_MAX_CHARACTERS <= EX_TENANCY_SLOT);

/* Steps from tile to tile keep people this many pixels apart by themselves, unless two diagonals
 * cross. Whoever needs more room is bulky. */
enum {
    EX_NATURAL_SPACING = 14
};

/* It has the layout of a passage, and so the same offsets. */
typedef struct {
    ExTenancy *tiles;
    ExRect extent;
} ExOccupancy;

/* @at must be within the extent. */
static inline ExTenancy *ex_occupancy_at(const ExOccupancy *occupancy, ExPoint at)
{
    return &occupancy->tiles[(at.y + EX_MAP_MARGIN) * occupancy->extent.width + at.x + EX_MAP_MARGIN];
}

static inline bool ex_tenancy_is_held(ExTenancy tenancy)
{
    return tenancy & EX_TENANCY_HELD;
}

static inline guint ex_tenancy_get_awaits(ExTenancy tenancy)
{
    return ex_tenancy_is_held(tenancy) ? tenancy >> EX_TENANCY_AWAITS_SHIFT & UINT8_MAX : 0;
}

static inline ExTenancy ex_tenancy_of_way(int way)
{
    return !ex_way_is_diagonal(way) ? 0 : way % (EX_WAYS / 2) == 1 ? EX_TENANCY_RISING : EX_TENANCY_FALLING;
}
