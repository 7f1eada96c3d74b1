/* How fighters move. Thousands may each be after someone else, which is too many for a flow field each, so at
 * close quarters they go a step at a time by eye. Only what that cannot get round is given a route.
 *
 * Each function has the character woken when it should decide again, and counts in its conduct's tries
 * whatever brings it no nearer. */
#pragma once

#include "sim/world.h"

void ex_footwork_close_in(ExWorld *world, ExCharacter *character, ExPoint target);

/* Returns false if it is cornered. */
bool ex_footwork_back_away(ExWorld *world, ExCharacter *character, ExPoint threat);

void ex_footwork_stagger(ExWorld *world, ExCharacter *character);

/* Keeps it on a route to something that may be moving. It is woken only if it halts. */
void ex_footwork_route(ExWorld *world, ExCharacter *character, ExPoint target);
