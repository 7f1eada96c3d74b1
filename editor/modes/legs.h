/* The trips between the points of routines. They are planned on a thread, on a copy of the ground, and kept
 * until the ground changes. */
#pragma once

#include "modes/editor.h"
#include "nav/trip.h"

typedef struct ExLegs ExLegs;

ExLegs *ex_legs_new(ExEditor *editor);
void ex_legs_free(ExLegs *legs);

/* Call this when the terrain is replaced. */
void ex_legs_forget(ExLegs *legs);

/* NULL until it has been planned; the editor then announces EX_CHANGED_POINTER. A trip lasts until the next
 * edit, or until the main loop runs. */
const ExTrip *ex_legs_get_trip(ExLegs *legs, const ExCharacterType *type, ExPoint from, ExPoint to);
