/* Buying and selling a location's wares. Money is an item in the store, like any other. */
#pragma once

#include "roleplay/runtime/adventure-state.h"

/* The ExRoleplayWare on offer, with the first for each item. The array borrows them. */
GPtrArray *ex_roleplay_list_wares(const ExWorld *world, const ExRoleplayLocation *location);

/* How many the shop has left, or EX_UNSET for no end. */
int ex_roleplay_count_stock(const ExWorld *world, const ExRoleplayLocation *location, const ExRoleplayWare *ware);

/* Whether the player can buy so many in the present location; or, for a @count below 0, sell them. */
bool ex_roleplay_check_trade(const ExWorld *world, const ExRoleplayWare *ware, int count, GError **error);

/* Does a trade that has been checked. */
void ex_roleplay_trade(ExWorld *world, const ExRoleplayWare *ware, int count);

void ex_roleplay_shop_add_events(ExRegistry *registry);
