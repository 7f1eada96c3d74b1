/* The Routines mode. It has a current routine, which outlasts the choice of a point or of characters. The
 * chosen thing is that routine or one of its points, unless characters are selected. */
#pragma once

#include "modes/ghost.h"
#include "modes/legs.h"

enum {
    EX_NO_POINT = -1
};

/* NULL if there is none. */
const ExRoutine *ex_routines_get_current(ExEditor *editor);

/* The index of the chosen point in that, or EX_NO_POINT. */
int ex_routines_get_chosen_index(ExEditor *editor);

/* NULL if none is chosen. */
const ExRoutinePoint *ex_routines_get_chosen_point(ExEditor *editor);

/* Makes a routine current, or none for NULL. With EX_NO_POINT, any selected characters stay so. */
void ex_routines_choose(ExEditor *editor, const char *id, int index);

/* The follower that was last selected, or else the first. NULL if no character follows it. */
const ExPlacement *ex_routines_find_walker(ExEditor *editor, const ExRoutine *routine);

/* Makes it the walker, and its routine current. If it has none, the next point drawn starts one. */
void ex_routines_attend(ExEditor *editor, const ExPlacement *placement);

bool ex_routines_shows_others(ExEditor *editor);
ExLegs *ex_routines_get_legs(ExEditor *editor);

/* Whether the last thing done was to add a point at the end. */
bool ex_routines_is_drawing(ExEditor *editor);
void ex_routines_note_drawing(ExEditor *editor);

/* NULL while it is off. */
ExGhost *ex_routines_get_ghost(ExEditor *editor);
void ex_routines_set_ghost(ExEditor *editor, bool walks);
