/* Who holds each tile of a map and its margin, with what a neighbour needs to know about them, so that
 * most decisions read no other character. It is an index: the characters' fields say all of it. */
#pragma once

#include "base/limits.h"
#include "sim/character.h"

/* For a tile that is held, the bits below. For any other, the tick by which the last to hold it has
 * left it altogether. */
typedef uint32_t ExTenancy;

enum {
    EX_TENANCY_SLOT = (1 << 20) - 1,
    /* Eight bits: the ways that a sleeper awaits, or else the way of the last step and the low bits of
     * the tick at which that ends. */
    EX_TENANCY_DETAIL_SHIFT = 20,
    EX_TENANCY_CLOCK_SHIFT = EX_TENANCY_DETAIL_SHIFT + 3,
    EX_TENANCY_CLOCK_TICKS = 32,
    EX_TENANCY_ASLEEP = 1 << 28,
    EX_TENANCY_WALKING = 1 << 29,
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

/* The bits of the nine tiles round one that is not in the margin, together. */
static inline ExTenancy ex_occupancy_gather(const ExOccupancy *occupancy, const ExTenancy *centre)
{
    const ExTenancy *above = centre - occupancy->extent.width;
    const ExTenancy *below = centre + occupancy->extent.width;

    return above[-1] | above[0] | above[1] | centre[-1] | centre[0] | centre[1] | below[-1] | below[0] |
           below[1];
}

/* Brings a character's tenancy up to date with its fields. The slot and the bulk are kept. */
static inline ExTenancy ex_tenancy_renew(ExTenancy tenancy, const ExCharacter *character)
{
    const guint detail = character->awaits != 0
                             ? character->awaits
                             : character->step_way + character->step_end % EX_TENANCY_CLOCK_TICKS * EX_WAYS;

    return EX_TENANCY_HELD | (tenancy & (EX_TENANCY_SLOT | EX_TENANCY_BULKY)) |
           detail << EX_TENANCY_DETAIL_SHIFT | (character->awaits != 0 ? EX_TENANCY_ASLEEP : 0) |
           (character->activity == EX_WALKING ? EX_TENANCY_WALKING : 0);
}

static inline bool ex_tenancy_is_held(ExTenancy tenancy)
{
    return tenancy & EX_TENANCY_HELD;
}

/* Whether a tile is held by a sleeper who waits for the next tile in @way. */
static inline bool ex_tenancy_awaits(ExTenancy tenancy, int way)
{
    const ExTenancy bits = EX_TENANCY_HELD | EX_TENANCY_ASLEEP | 1U << (EX_TENANCY_DETAIL_SHIFT + way);

    return (tenancy & bits) == bits;
}

/* Whether a tile is held by someone awake, whose last step was in @way or the opposite one. */
static inline bool ex_tenancy_moves_along(ExTenancy tenancy, int way)
{
    const ExTenancy axis = (EX_WAYS / 2 - 1) << EX_TENANCY_DETAIL_SHIFT;

    return (tenancy & (EX_TENANCY_HELD | EX_TENANCY_ASLEEP | axis)) ==
           (EX_TENANCY_HELD | ((ExTenancy)way << EX_TENANCY_DETAIL_SHIFT & axis));
}

/* These two are for a tile that is held by someone awake. The second is only a guess, unless they are
 * in a step of the usual length. */
static inline int ex_tenancy_get_way(ExTenancy tenancy)
{
    return (int)(tenancy >> EX_TENANCY_DETAIL_SHIFT) % EX_WAYS;
}

static inline guint ex_tenancy_guess_ticks_left(ExTenancy tenancy, uint32_t tick)
{
    return ((tenancy >> EX_TENANCY_CLOCK_SHIFT) - tick) % EX_TENANCY_CLOCK_TICKS;
}
