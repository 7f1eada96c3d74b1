/* Items: piles of them on the map, and the player's store, which is shared by everyone and outlasts a
 * chapter. */
#pragma once

#include "sim/world.h"

extern const ExEventType ex_took_event;
extern const ExEventType ex_used_event;

ExPile *ex_inventory_find_pile(const ExPlace *place, int64_t id, GError **error);

/* How many are in the store. */
int ex_inventory_count(const ExWorld *world, const char *item);

/* Adds some to the store or, for a @change below 0, takes as many of those as there are. */
void ex_inventory_change(ExWorld *world, const char *item, int change);

/* Puts a new pile on a tile of the map. */
ExPile *ex_inventory_place(ExPlace *place, const char *item, ExPoint at, int count);

/* Takes the whole pile or, to use it at once, one item of it. The pile may not survive this. */
void ex_inventory_pick_up(ExWorld *world, ExCharacter *character, ExPile *pile, bool uses);

/* Has someone make a new pile, in front of it if that is open ground. */
void ex_inventory_drop(ExWorld *world, const ExCharacter *character, const char *item, int count);

/* Whether using an item on someone would change anything. It does nothing for objects and vehicles. */
bool ex_inventory_would_help(const ExWorld *world, const ExItem *item, const ExCharacter *character);

/* The same by the item's own fields alone, whatever a plugin makes of it (item-rules.h); and the doing of it,
 * which leaves the store alone. */
bool ex_inventory_would_apply(const ExWorld *world, const ExItem *item, const ExCharacter *character);
void ex_inventory_apply(ExWorld *world, const ExItem *item, ExCharacter *character);

/* Lays out a mission's piles, and adds its items to the store. */
void ex_inventory_start(ExWorld *world, const ExFile *file, ExProblems *problems);

/* Adds all of @store, which holds ExStock, that the campaign has an item for. */
void ex_inventory_inherit(ExWorld *world, const GPtrArray *store);

bool ex_inventory_check(const ExWorld *world, const ExPlace *place, GError **error);
void ex_inventory_register(ExRegistry *registry);
