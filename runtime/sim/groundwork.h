/* Changes to the ground in play.
 *
 * The campaign's map stays as it is. A place lists its changes, and makes them on a copy. Walkers
 * learn of them as the next tick starts. Buildings and patches lie over these changes. */
#pragma once

#include "sim/world.h"

extern const ExRecord ex_alteration_record;

/* Makes a place's changes again, on a fresh terrain. */
bool ex_groundwork_restore(ExPlace *place, GError **error);

/* The same on a terrain that has the @former changes. Both lists were made in one game. */
void ex_groundwork_rewind(ExPlace *place, const GPtrArray *former);

/* Those that the change at @index has altered. There are none if it is of a region's access. */
ExRect ex_groundwork_get_altered_tiles(const ExPlace *place, guint index);

/* Sees to those in @area, where the ground has just changed. Whoever is in something solid, or in a boat on
 * dry land, is put on a tile nearby. Whoever is out of their depth stays there. */
void ex_groundwork_review(ExWorld *world, ExRect area);

/* Has walkers plan again as if the ground in @area had changed. */
void ex_groundwork_note_change(ExPlace *place, ExRect area);

static inline bool ex_groundwork_has_changes(const ExPlace *place)
{
    return !ex_point_equal(place->changed_from, place->changed_to);
}

/* Covers all that has changed since the last call. */
ExRect ex_groundwork_take_changes(ExPlace *place);

void ex_groundwork_register(ExRegistry *registry);
