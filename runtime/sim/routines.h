/* Following routines (content/routine.h).
 *
 * A troupe walks to a point, acts there, waits for any partner, and goes on when all its members are done. It
 * looks at two of them in a tick, however many it has. casting.h starts one. */
#pragma once

#include "sim/troupe.h"

extern const ExEventType ex_reached_event;
extern const ExEventType ex_finished_event;

/* Sends a new troupe to its first point. The camera starts there at once, so that no frame goes undirected.
 */
void ex_routines_begin(ExWorld *world, ExTroupe *troupe);

/* Takes these characters off their routines, before another order. */
void ex_routines_release(ExWorld *world, const GPtrArray *characters);

/* Whoever has been once round an endless routine is in the background, and keeps no world from resting. */
bool ex_routines_keep_in_background(const ExWorld *world, int64_t id);

/* Whether no routine, no speech and no action of the camera is under way, but in the background. */
bool ex_routines_leave_at_rest(const ExWorld *world);

void ex_routines_step(ExWorld *world);
