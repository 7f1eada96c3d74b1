/* Routines that wait for each other, so that none of them could ever go on. */
#pragma once

#include "sim/world.h"

/* @world is the mission at tick 0. It finds the rings that close however fast each of them walks. */
void ex_check_waiting(const ExFile *mission_file, const ExWorld *world, ExProblems *problems);
