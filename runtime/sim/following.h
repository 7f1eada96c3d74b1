/* Following another character. The followers of one leader are sent to where it is, and sent again
 * whenever it has moved on, until they are given another order or the leader leaves the world. */
#pragma once

#include "sim/world.h"

extern const ExRecord ex_pursuit_record;

typedef void (*ExFollowerVisit)(int64_t follower, int64_t leader, gpointer data);

/* Orders those of an array to follow, unless the leader is gone. It takes the leader out of the array. */
void ex_following_start(ExWorld *world, GPtrArray *characters, int64_t leader_id);

void ex_following_foreach(const ExWorld *world, ExFollowerVisit visit, gpointer data);

/* Ends the following of any of these characters, before another order. */
void ex_following_release(ExWorld *world, const GPtrArray *characters);

bool ex_following_has_roaming_leader(const ExWorld *world);
bool ex_following_is_at_rest(const ExWorld *world);
void ex_following_step(ExWorld *world);
void ex_following_register(ExRegistry *registry);
