/* What a walker does at the end of each step.
 *
 * It takes the best free step towards its goal. If there is none, it has an idle friend make way,
 * pushes into its camp or settles there, sidesteps a queue or sleeps in it until someone moves, or
 * goes round whoever will not move. It gives up when there is no way round.
 *
 * Every march ends: each step leads nearer, apart from a limited number of sidesteps and detours
 * since the walker was last nearer than ever. */
#pragma once

#include "sim/world.h"

void ex_walking_decide(ExWorld *world, ExCharacter *character);
