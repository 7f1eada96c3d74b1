/* Who plays which member of the cast in a place. */
#pragma once

#include "content/cast.h"
#include "sim/world.h"

extern const ExRecord ex_role_record;

/* Has a character play a member, in the stead of anyone who did. */
void ex_roles_give(ExPlace *place, const char *member, int64_t character);

/* Has it play none. */
void ex_roles_take(ExPlace *place, int64_t character);

/* The id of whoever plays it, alive or not; or 0 if nobody does. */
int64_t ex_roles_find_player(const ExPlace *place, const char *member);

/* The id of the member that a character plays, or NULL. */
const char *ex_roles_find_member(const ExPlace *place, int64_t character);

/* The int64_t ids of all who play one. */
GArray *ex_roles_list_players(const ExPlace *place);

void ex_roles_register(ExRegistry *registry);
