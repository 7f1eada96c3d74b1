/* Putting characters on the map. */
#pragma once

#include "sim/world.h"

/* Places everyone that a mission's file lists: first those who stand alone, then the crowds round them. */
void ex_spawn_mission(ExWorld *world, const ExFile *file, ExProblems *problems);

void ex_spawning_register(ExRegistry *registry);
