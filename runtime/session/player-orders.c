#include "session/player-orders.h"

const ExExtensionPoint ex_player_orders_point = {"player’s orders"};

const ExPlayerOrder *ex_player_order_find(const char *function)
{
    g_autoptr(GPtrArray) tables = ex_extensions_list(&ex_player_orders_point, NULL);

    for (guint i = 0; i < tables->len; i++) {
        for (const ExPlayerOrder *order = g_ptr_array_index(tables, i); order->function; order++) {
            if (g_strcmp0(order->function, function) == 0)
                return order;
        }
    }
    return NULL;
}

bool ex_player_order_is_ready(const ExWorld *world, const char *function)
{
    const ExPlayerOrder *order = ex_player_order_find(function);

    return !order || !order->is_ready || order->is_ready(world);
}
