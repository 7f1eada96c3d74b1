/* The short ways in which a script may write an action of the camera: a name or a number as its `action`, a
 * negative x for staying put, and a negative y for going on to the next point at once. */
#pragma once

#include "content/routine.h"

/* Rewrites @point as a file would have it. Some numbers take a colour or a target from @vars, which may be
 * NULL. */
bool ex_camera_numbers_read(ExRoutinePoint *point, const ExValue *vars, GError **error);
