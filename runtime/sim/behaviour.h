/* Waking each character when its action, its fight, its flight or its errand needs a decision. Someone with
 * none of those costs nothing. Being woken for no reason does no harm. */
#pragma once

#include "sim/world.h"

/* Has a character decide by @tick, or as soon after as it can. */
void ex_behaviour_alert(ExWorld *world, const ExCharacter *character, uint32_t tick);

/* Whether someone has a destination still to reach, on the ground or in the air. */
static inline bool ex_behaviour_is_under_way(const ExWorld *world, const ExCharacter *character)
{
    return character->activity == EX_WALKING ||
           ex_world_get_conduct(world, character)->flight != EX_FLIGHT_NONE;
}

/* The same for everyone, with those whose march a fight has interrupted. */
guint ex_behaviour_count_under_way(const ExWorld *world);

/* Those who wander or patrol count as at rest, and so do followers while any leader does. */
bool ex_behaviour_is_at_rest(const ExWorld *world);

void ex_behaviour_step(ExWorld *world);
