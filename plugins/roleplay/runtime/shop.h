/* Buying and selling in a location. Money is an item in the store, like any other. */
#pragma once

#include "roleplay/runtime/adventure-state.h"

/* The terms for one item. Each number may be EX_UNSET: not for sale, not wanted, or no end. */
typedef struct {
    const ExItem *item;
    int32_t price, pays, stock;
} ExRoleplayOffer;

/* The ExRoleplayOffer of its wares, and then of whatever else it would buy from the store. */
GArray *ex_roleplay_list_offers(const ExWorld *world, const ExRoleplayLocation *location);

/* Whether the player can buy so many in the present location; or, for a @count below 0, sell them. */
bool ex_roleplay_check_trade(const ExWorld *world, const ExRoleplayOffer *offer, int count, GError **error);

/* Does a trade that has been checked. */
void ex_roleplay_trade(ExWorld *world, const ExRoleplayOffer *offer, int count);

/* NULL if @offers has none for @item. */
const ExRoleplayOffer *ex_roleplay_find_offer(const GArray *offers, const ExItem *item);

void ex_roleplay_shop_add_events(ExRegistry *registry);
