/* The direct orders that the player and scripts give to characters. Each replaces whatever they were doing.
 */
#pragma once

#include "sim/world.h"

/* Ends the errands, routines, fights and following of each character of an array, and of its rider. It stops
 * nobody. */
void ex_orders_release(ExWorld *world, const GPtrArray *characters);

/* Ends only the errands, fights and following, and leaves riders alone. */
void ex_orders_interrupt(ExWorld *world, const GPtrArray *characters);

/* Releases one, who stops too. */
void ex_orders_cancel(ExWorld *world, ExCharacter *character);

/* As ex_world_find_characters(), with each rider's mount in its place, and without loads. */
GPtrArray *ex_orders_find_movers(const ExWorld *world, const GArray *ids, GError **error);

void ex_orders_register(ExRegistry *registry);
