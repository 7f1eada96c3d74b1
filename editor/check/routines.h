/* What can be wrong with a mission's routines. */
#pragma once

#include "sim/world.h"

/* @world is the mission at tick 0. The names of functions are checked if it has its scripts. */
void ex_check_routines(const ExFile *mission_file, const ExWorld *world, ExProblems *problems);
