/* Giving a routine to characters or to the camera, from a mission's file or from a script. */
#pragma once

#include "sim/world.h"

/* Fails unless characters can follow the routine that @placement names, if it names one. */
bool ex_casting_check_placement(const ExWorld *world, const ExPlacement *placement, GError **error);

/* Gives that routine to @count newcomers, whose ids start at @first_id. It starts once they stand still. */
void ex_casting_enrol(ExWorld *world, const ExPlacement *placement, int64_t first_id, int count);

/* Gives the camera the routine that the mission names for it, or lists in @problems why not. */
void ex_casting_start_camera(ExWorld *world, const ExFile *mission_file, ExProblems *problems);

void ex_casting_register(ExRegistry *registry);
