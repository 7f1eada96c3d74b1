/* Telling a cutscene that never ends from a long one, for the two functions of performer.h that a skip asks.
 *
 * The count is of work, and is in the world, so a skip gives up at the same tick on any machine. */
#pragma once

#include "story/show.h"

/* Counts a tick of a cutscene that goes on. */
void ex_skipping_add_strain(const ExShow *show);

/* Counts the work of finding and directing so many actors. */
void ex_skipping_add_actors(const ExShow *show, guint n_actors);

/* Counts the setting of a stage that is visited, and of the one that was left, for the way back. */
void ex_skipping_add_visit(const ExShow *show);

/* Counts a cutscene that was over as soon as it began. */
ExStrain ex_skipping_pass_over(ExStrain strain);
