/* Characters and sounds that a mission puts where they cannot be. */
#pragma once

#include "sim/world.h"

/* @world is the mission in @file at tick 0. */
void ex_check_placing(const ExFile *file, const ExWorld *world, ExProblems *problems);
