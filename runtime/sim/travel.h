/* Changing the map in a game: a visit to another chapter's stage, and the way back.
 *
 * The place that is left stands still, and goes on afterwards as if no time had passed. What the world holds
 * for its current place is put away in an absence: the groups, the troupes, the teams' relations and
 * standings, the mission's own variables and the camera's framing. The campaign's variables, the store, the
 * speech and the camera's looks, such as a fade, go along.
 *
 * While the game is abroad the mission's clock stands, and its triggers, objectives and handlers wait. */
#pragma once

#include "sim/world.h"

enum {
    EX_MOST_NESTED_VISITS = 16
};

extern const ExRecord ex_absence_record;

/* Adds a place for @chapter as its mission starts, without its script or its triggers, and goes there. A
 * place that the world already has is found as it was left. On failure nothing changes.
 *
 * Call this and the next between two ticks or from the story's step, and never from a trigger or from Lua. */
bool ex_travel_visit(ExWorld *world, const char *chapter, GError **error);

/* Goes back to the place before, if there is one, and drops this one unless the way back leads through it. */
void ex_travel_return(ExWorld *world);

/* Restores the world's current place. */
typedef bool (*ExPlaceRestore)(ExWorld *world, GError **error);

/* Calls @restore for each place, with the world as it was when that was left. */
bool ex_travel_restore(ExWorld *world, ExPlaceRestore restore, GError **error);

/* The same for a world that is restored, to change its places. The current one comes last. */
void ex_travel_foreach(ExWorld *world, void (*visit)(ExWorld *world, gpointer data), gpointer data);

/* Where the own variables of a place that was left are kept. */
ExValue **ex_travel_get_variables(const ExWorld *world, const char *place);
