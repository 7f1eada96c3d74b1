/* Whether enough of those who must reach a place could ever get there, and find room. */
#pragma once

#include "check/powers.h"
#include "check/ways.h"
#include "content/objective.h"
#include "sim/world.h"

/* Says what is in the way and sets @tiles to where, or returns NULL. @world is the mission at tick 0. */
char *ex_arrivals_find_obstacle(const ExWorld *world, ExWays *ways, const ExPowers *powers,
                                const ExObjective *objective, ExRect *tiles);
