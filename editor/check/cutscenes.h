/* What can be wrong with a mission's cutscenes, apart from their blocks. Each is also rehearsed. */
#pragma once

#include "check/cache.h"
#include "sim/world.h"

/* @world is the mission at tick 0. @progress may be NULL. */
void ex_check_cutscenes(const ExFile *mission_file, const ExWorld *world, ExCheckCache *cache,
                        ExProgress *progress, ExProblems *problems);
