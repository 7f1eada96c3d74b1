/* What can be wrong with a mission's Lua files, and with the names by which their functions are called. */
#pragma once

#include "sim/world.h"

/* @world is the mission at tick 0. */
void ex_check_scripts(const ExFile *mission_file, ExWorld *world, ExProblems *problems);

/* Reads the top level of each of the campaign's files of editor commands. */
void ex_check_commands(const ExCampaign *campaign, ExProblems *problems);
