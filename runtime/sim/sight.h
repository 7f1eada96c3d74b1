/* Seeing enemies. A character looks at the three tiles in front, then all round to half its sight, then ahead
 * to the whole of it, and takes the nearest in the first of those that has one.
 *
 * Each square of the map is visited every few ticks, and only if enemies may be within sight of each other
 * there. */
#pragma once

#include "sim/world.h"

/* Whether nothing solid stands between two tiles of the map. */
bool ex_sight_is_clear(const ExTerrain *terrain, ExPoint from, ExPoint to);

/* By facing, distance and light alone: whether it would see someone without a torch there, in the open. */
bool ex_sight_covers(const ExWorld *world, const ExCharacter *character, ExPoint at);

/* By facing, distance, light and cover. */
bool ex_sight_can_see(const ExWorld *world, const ExCharacter *character, const ExCharacter *other);

/* Whether any enemies are on the map together. */
bool ex_sight_has_enemies(const ExWorld *world);

/* Whether nobody would react to an enemy, however long they looked. */
bool ex_sight_is_at_rest(const ExWorld *world);

void ex_sight_step(ExWorld *world);
void ex_sight_register(ExRegistry *registry);
