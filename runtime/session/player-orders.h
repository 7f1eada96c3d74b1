/* Which of a plugin's functions are orders that the player gives. A playthrough may give those too, and is
 * captured with them. */
#pragma once

#include "schema/plugin.h"
#include "sim/world.h"

typedef struct {
    const char *function;
    /* A playthrough waits for this before it gives the order. It may be NULL. */
    bool (*is_ready)(const ExWorld *world);
} ExPlayerOrder;

/* Takes an array of ExPlayerOrder that ends with {0}. */
extern const ExExtensionPoint ex_player_orders_point;

/* NULL unless some plugin's player calls @function. */
const ExPlayerOrder *ex_player_order_find(const char *function);

/* Whether nothing says to wait before calling @function. */
bool ex_player_order_is_ready(const ExWorld *world, const char *function);
