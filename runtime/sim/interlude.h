/* Actors who stop what they are doing for a cutscene in a mission, and take it up again afterwards.
 *
 * They stay in their troupes, which wait for them. Their errands, and whom they follow, are kept with the
 * cutscene. */
#pragma once

#include "sim/world.h"

extern const ExRecord ex_deferral_record;

/* Frees each character of an array, and its rider, for the cutscene that is playing. It stops nobody. */
void ex_interlude_borrow(ExWorld *world, const GPtrArray *actors);

/* These characters have had another order, so they have nothing to go back to. */
void ex_interlude_forget(ExWorld *world, const GPtrArray *characters);

/* As the cutscene that is playing ends. */
void ex_interlude_end(ExWorld *world);
