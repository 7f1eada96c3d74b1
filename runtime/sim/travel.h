/* Changing the map in a game: a cutscene's visit to another chapter's stage and back, or a move to another
 * mission's map, which becomes the venue.
 *
 * The place that is left stands still, and goes on afterwards as if no time had passed. What the world holds
 * for its current place is put away in an absence: the groups, the troupes, the teams' relations and
 * standings, the mission's own variables and the camera's framing. The campaign's variables, the store, the
 * speech and the camera's looks, such as a fade, go along.
 *
 * While the game is abroad the mission's clock stands, and its triggers, objectives and handlers wait.
 *
 * A move is for good, and every place that has been left is kept. The absence then also has that mission's
 * triggers, the runs that wait and the timers, for those of the new venue take over. The chapter stays what
 * it is, with its clock, phase, objectives and counters; the last two are judged only on its own map. */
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

/* Makes another @mission the venue, as it starts or as it was left. The game must not be on a visit, and the
 * story must be joined to the world afresh afterwards. See transfer.h. On failure nothing changes. */
bool ex_travel_move(ExWorld *world, const char *mission, GError **error);

bool ex_travel_has_place(const ExWorld *world, const char *place);

/* Whether the game is in @place, or on its way back through it, only for a cutscene. */
bool ex_travel_is_visiting(const ExWorld *world, const char *place);

/* The plot that has the triggers and the runs of one of the world's places. */
ExPlot *ex_travel_get_plot(ExWorld *world, const char *place);

/* The tidings that wait for a return to a former venue; NULL for any other place. */
GPtrArray *ex_travel_get_tidings(const ExWorld *world, const char *place);

/* Restores the world's current place. */
typedef bool (*ExPlaceRestore)(ExWorld *world, GError **error);

/* Calls @restore for each place, with the world as it was when that was left. */
bool ex_travel_restore(ExWorld *world, ExPlaceRestore restore, GError **error);

/* The same for a world that is restored, to change its places. The current one comes last. */
void ex_travel_foreach(ExWorld *world, void (*visit)(ExWorld *world, gpointer data), gpointer data);

/* Where the own variables of a place that was left are kept. */
ExValue **ex_travel_get_variables(const ExWorld *world, const char *place);
