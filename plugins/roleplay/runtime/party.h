/* The party: cast members in an order. The first is its leader, and on a map each follows the one before.
 *
 * The orders are join_party(member, position), leave_party(member) and swap_party(first, second). Their
 * positions count from 1; those here count from 0. */
#pragma once

#include "roleplay/runtime/sheets.h"

/* Their text is the member's id. */
extern const ExEventType ex_roleplay_joined_event, ex_roleplay_left_party_event;

guint ex_roleplay_party_count(const ExWorld *world);

/* Nobody, past the last. */
ExRoleplayWho ex_roleplay_party_get(const ExWorld *world, guint index);

/* Its index, or -1. */
int ex_roleplay_party_find(const ExWorld *world, ExRoleplayWho who);

/* An @index past the last is the end. One who is in the party already moves there. */
void ex_roleplay_party_add(ExWorld *world, const ExCastMember *member, guint index);
bool ex_roleplay_party_remove(ExWorld *world, const ExCastMember *member);
bool ex_roleplay_party_swap(ExWorld *world, guint first, guint second);

/* The members' ExCharacter on this map, in order. The array borrows them. */
GPtrArray *ex_roleplay_party_list_bodies(const ExWorld *world);
