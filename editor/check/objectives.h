/* Objectives that can never be done, phases that can never end, and missions that can never be won. */
#pragma once

#include "sim/world.h"

/* @world is the mission at tick 0. */
void ex_check_objectives(const ExFile *mission_file, const ExWorld *world, ExProblems *problems);
