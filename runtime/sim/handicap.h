/* The numbers of a game's difficulty, which apply to the teams that the player commands. */
#pragma once

#include "sim/world.h"

/* @team is as in ExCharacter. For anyone else's, every number is 100%. */
const ExHandicap *ex_handicap_of(const ExWorld *world, uint16_t team);

/* Rounds to the nearest, but something never becomes nothing unless @percent is 0. */
int ex_handicap_apply(int amount, int percent);
