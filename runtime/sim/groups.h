/* Groups: sets of characters by a name or a number. Anyone may be in several.
 *
 * A group holds ranges of ids, so a crowd is one entry. Nothing tells it of a death or a departure: whoever
 * is not in the place is passed over when the group is read. */
#pragma once

#include "sim/world.h"

/* The groups "1" to "5" are the player's. */
enum {
    EX_PLAYER_GROUPS = 5
};

extern const ExRecord ex_group_record;

/* Puts @count newcomers, whose ids start at @first_id, in their placement's groups. */
void ex_groups_enrol(ExWorld *world, const ExPlacement *placement, int64_t first_id, int count);

/* Takes them out of those again. */
void ex_groups_withdraw(ExWorld *world, const ExPlacement *placement, int64_t first_id, int count);

/* The members who are in the place, by the order of their ids. The array borrows them. */
GPtrArray *ex_groups_list(const ExWorld *world, const char *name);

/* Visits the same, without making the list. */
void ex_groups_foreach(const ExWorld *world, const char *name, ExCharacterVisit visit, gpointer data);

/* It stays true of someone who has died or left. */
bool ex_groups_include(const ExWorld *world, const char *name, int64_t id);

void ex_groups_register(ExRegistry *registry);
