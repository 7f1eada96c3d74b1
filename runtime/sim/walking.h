/* What a walker does at the end of each step.
 *
 * It finds its field (guidance.h) and its ways forwards in that, or in its camp (pitching.h). It takes one
 * of them (steering.h, stride.h), or deals with whoever holds them all (hindrance.h).
 *
 * Every march ends: each step leads nearer, apart from a limited number of overshoots and detours
 * since the walker was last nearer than ever. */
#pragma once

#include "sim/world.h"

void ex_walking_decide(ExWorld *world, ExCharacter *character);
