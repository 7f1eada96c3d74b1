/* Where someone could ever get to in a mission: on its ground as it starts, or with all its patches on, or
 * all off; and, if it has scripts, with its closed regions open. */
#pragma once

#include "sim/world.h"

typedef struct ExWays ExWays;

/* It borrows @world, which must have a map. */
ExWays *ex_ways_new(const ExWorld *world, const ExMission *mission);
void ex_ways_free(ExWays *ways);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExWays, ex_ways_free)

bool ex_ways_connect(ExWays *ways, ExMobility mobility, ExPoint from, ExPoint to);

/* The same number for tiles from which the same others can be reached. */
uint64_t ex_ways_get_island(ExWays *ways, ExMobility mobility, ExPoint at);

/* How many tiles can be reached from @at, counting no further than @enough. */
int ex_ways_measure(ExWays *ways, ExMobility mobility, ExPoint at, int enough);
