/* What cutscenes ask of the director's camera, beyond its actions. It keeps the view while one is under way.
 */
#pragma once

#include "sim/world.h"

/* Holds the view where the player has it. */
void ex_director_take_view(ExWorld *world);

/* Leaves the view where it is, and goes back to the player's zoom. */
void ex_director_hand_back(ExWorld *world, bool lifts_fade, uint32_t ticks);

/* The centre of the view, as in a channel, if the player's was on the tile @view. */
ExPoint ex_director_locate(const ExWorld *world, ExPoint view);
