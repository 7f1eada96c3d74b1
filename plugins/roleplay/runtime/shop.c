#include "roleplay/runtime/shop.h"

#include "roleplay/runtime/adventure.h"
#include "sim/inventory.h"

static const ExEventType bought_event = {"bought",
                                         N_("The player has bought an amount of an item. The text is its id."),
                                         N_("the player buys the item {text}"), EX_TOPIC_ITEMS, &ex_item_record};
static const ExEventType sold_event = {"sold", N_("The player has sold an amount of an item. The text is its id."),
                                       N_("the player sells the item {text}"), EX_TOPIC_ITEMS, &ex_item_record};

static gboolean is_same_item(gconstpointer a, gconstpointer b)
{
    return g_str_equal(((const ExRoleplayWare *)a)->item, ((const ExRoleplayWare *)b)->item);
}

GPtrArray *ex_roleplay_list_wares(const ExWorld *world, const ExRoleplayLocation *location)
{
    GPtrArray *list = g_ptr_array_new();

    for (guint i = 0; i < location->wares->len; i++) {
        ExRoleplayWare *ware = g_ptr_array_index(location->wares, i);

        if (ex_campaign_find(world->campaign, &ex_item_record, ware->item, NULL) &&
            ex_roleplay_gate_is_open(world, &ware->needs) &&
            !g_ptr_array_find_with_equal_func(list, ware, is_same_item, NULL))
            g_ptr_array_add(list, ware);
    }
    return list;
}

static ExRoleplayTrade *find_trade(const ExRoleplayMemory *memory, const char *item)
{
    for (guint i = 0; memory && i < memory->trades->len; i++) {
        ExRoleplayTrade *trade = g_ptr_array_index(memory->trades, i);

        if (g_strcmp0(trade->item, item) == 0)
            return trade;
    }
    return NULL;
}

int ex_roleplay_count_stock(const ExWorld *world, const ExRoleplayLocation *location, const ExRoleplayWare *ware)
{
    const ExRoleplayTrade *trade = find_trade(ex_roleplay_find_memory(world, location->id, NULL), ware->item);

    return ware->stock == EX_UNSET || !trade ? ware->stock : CLAMP(ware->stock + trade->change, 0, EX_MOST_ITEMS);
}

static int64_t get_cost(const ExRoleplayWare *ware, int count)
{
    return (int64_t)count * (count > 0 ? ware->price : ware->pays);
}

bool ex_roleplay_check_trade(const ExWorld *world, const ExRoleplayWare *ware, int count, GError **error)
{
    const ExRoleplayLocation *location = ex_roleplay_get_location(world);
    const ExItem *currency = ex_roleplay_location_get_currency(world->campaign, location);
    const int stock = ex_roleplay_count_stock(world, location, ware);

    if (!currency)
        return ex_fail(error, EX_ERROR_INVALID, _("the location “%s” has no currency"), location->id);
    if (count > 0 && ware->price == EX_UNSET)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is not for sale here"), ware->item);
    if (count < 0 && ware->pays == EX_UNSET)
        return ex_fail(error, EX_ERROR_INVALID, _("the shop does not buy “%s”"), ware->item);
    if (stock != EX_UNSET && count > stock)
        return ex_fail(error, EX_ERROR_INVALID, _("the shop has too few of “%s”"), ware->item);

    const int64_t items = (int64_t)ex_inventory_count(world, ware->item) + count;
    const int64_t money = ex_inventory_count(world, currency->id) - get_cost(ware, count);
    if (items < 0 || money < 0)
        return ex_fail(error, EX_ERROR_INVALID, _("the store has too few of “%s”"),
                       items < 0 ? ware->item : currency->id);
    return MAX(items, money) <= EX_MOST_ITEMS ||
           ex_fail(error, EX_ERROR_LIMIT, _("the store holds at most %d of an item"), EX_MOST_ITEMS);
}

void ex_roleplay_trade(ExWorld *world, const ExRoleplayWare *ware, int count)
{
    const ExRoleplayLocation *location = ex_roleplay_get_location(world);
    ExRoleplayMemory *memory = ex_roleplay_need_memory(world, location->id, NULL);
    ExRoleplayTrade *trade = find_trade(memory, ware->item);

    if (!trade) {
        trade = ex_record_copy(&ex_roleplay_trade_record, &(ExRoleplayTrade){.item = ware->item});
        g_ptr_array_add(memory->trades, trade);
    }
    trade->change = CLAMP(trade->change - count, -EX_MOST_ITEMS, EX_MOST_ITEMS);
    ex_inventory_change(world, ex_roleplay_location_get_currency(world->campaign, location)->id,
                        (int)-get_cost(ware, count));
    ex_inventory_change(world, ware->item, count);
    ex_world_report(world,
                    (ExEvent){count > 0 ? &bought_event : &sold_event, .text = ware->item, .amount = ABS(count)});
}

void ex_roleplay_shop_add_events(ExRegistry *registry)
{
    ex_registry_add_event(registry, &bought_event);
    ex_registry_add_event(registry, &sold_event);
}
