/* What the functions of scripts and blocks spend, where that grows with a crowd or an area. Whoever calls
 * them is charged for the rise in the place's effort, so that a loop of them is stopped as soon as any other.
 */
#pragma once

#include "sim/place.h"

/* In quarters of a place's effort. */
typedef enum {
    EX_EFFORT_LOOKING = 1,  /* at a character, a tile or a record */
    EX_EFFORT_CHANGING = 2, /* a tile, or trying one for room */
    EX_EFFORT_SENDING = 20, /* a character on its way, or a look round it */
    EX_EFFORT_ORDERING = 48,
    EX_EFFORT_ALTERING = 3000, /* the ground at all, whose types are then looked up again */
} ExEffort;

static inline void ex_effort_spend(ExPlace *place, uint64_t count, ExEffort each)
{
    place->effort += (guint)(count * each / 4);
}

static inline void ex_effort_spend_on_area(ExPlace *place, ExRect area, ExEffort each)
{
    ex_effort_spend(place, (uint64_t)MAX(area.width, 0) * (uint64_t)MAX(area.height, 0), each);
}
