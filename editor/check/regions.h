/* What can be wrong with regions and their overrides. */
#pragma once

#include "sim/world.h"

void ex_check_regions(const ExCampaign *campaign, const ExFile *map_file, ExProblems *problems);

/* Notes those who start in a closed region. @world is the mission at tick 0. */
void ex_check_confinement(const ExFile *mission_file, const ExWorld *world, ExProblems *problems);
