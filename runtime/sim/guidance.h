/* Which flow field a walker follows.
 *
 * A group shares the field of its goal, which spreads as far as the members need it. One or a few, far
 * from their goal, each search for a route instead, and follow a small field from one leg of it to
 * the next. An override puts another goal first. A tick does only so much of this work, counted in
 * tiles, and whoever has no field yet waits. */
#pragma once

#include "sim/world.h"

typedef enum {
    EX_GUIDED, /* the field of ex_character_get_guide() covers its tile */
    EX_GUIDANCE_PENDING,
    EX_NO_ROUTE,
} ExGuidance;

ExGuidance ex_guidance_update(ExWorld *world, ExCharacter *character);

/* Whether that would plainly change nothing, as for most steps of a crowd. */
static inline bool ex_guidance_holds(const ExPlace *place, const ExCharacter *character)
{
    const ExFlow *flow = ex_goals_get_flow(place->goals, character->goal);

    return !place->has_overrides && character->bearings != 0 &&
           (character->leg | character->via) == EX_NO_GOAL && flow &&
           ex_flow_get_cost(flow, ex_character_get_tile(character)) != EX_UNREACHABLE;
}

/* Has a walker plan afresh, because the ground in @area has changed. */
void ex_guidance_doubt(ExWorld *world, ExCharacter *character, ExRect area);
