/* Between the characters of a game and the names that content/who.h gives them.
 *
 * A spawned character's id depends on all that was spawned before it, so the roll counts each type apart. It
 * also knows who has left the map, and so is alive without being there. */
#pragma once

#include "sim/world.h"

typedef struct ExRoll ExRoll;

/* Borrows @world, which is at its start. */
ExRoll *ex_roll_new(const ExWorld *world);
void ex_roll_free(ExRoll *roll);

/* Call this after each tick and each order. */
void ex_roll_update(ExRoll *roll);
void ex_roll_note_leaving(ExRoll *roll, int64_t id);

/* The int64_t ids of those whom @who names, dead or alive, in order. It leaves out the parts that name
 * nobody, and sets @error for the first: to EX_ERROR_NOT_FOUND if that may yet be spawned. */
GArray *ex_roll_find(const ExRoll *roll, const ExValue *who, GError **error);

/* The shortest name for some ids. It may also take in members of their crowds who are not on the map. */
ExValue *ex_roll_name(const ExRoll *roll, const GArray *ids);
ExValue *ex_roll_name_one(const ExRoll *roll, int64_t id);

bool ex_roll_is_alive(const ExRoll *roll, int64_t id);

/* The int64_t ids of all of whom that is true, in no order. */
GArray *ex_roll_list_living(const ExRoll *roll);

/* Whether it has a name of its own, or plays a member of the cast. */
bool ex_roll_is_named(const ExRoll *roll, int64_t id);
