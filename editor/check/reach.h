/* Those who cannot leave where they stand, and the items and routine points that cannot be got to. */
#pragma once

#include "sim/world.h"

/* @world is the mission at tick 0. */
void ex_check_reach(const ExFile *mission_file, const ExWorld *world, ExProblems *problems);
