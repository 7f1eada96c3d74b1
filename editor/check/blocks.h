/* What can be wrong with the blocks of a mission's triggers, objectives and cutscenes. */
#pragma once

#include "sim/world.h"

/* @world is the mission at tick 0, joined to its handlers. */
void ex_check_blocks(const ExFile *mission_file, const ExRegistry *registry, const ExWorld *world,
                     ExProblems *problems);
