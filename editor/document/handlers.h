/* The functions of a mission's handlers that can be called by name. */
#pragma once

#include "sim/world.h"

/* In alphabetical order, without those that handle events. Empty if the file is missing or broken. */
GPtrArray *ex_mission_list_functions(const ExRegistry *registry, const ExWorld *world,
                                     const ExMission *mission);
