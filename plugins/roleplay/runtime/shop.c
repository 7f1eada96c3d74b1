#include "roleplay/runtime/shop.h"

#include "roleplay/runtime/adventure.h"
#include "roleplay/runtime/sheet-types.h"
#include "sim/inventory.h"

static const ExEventType bought_event = {
    "bought", N_("The player has bought an amount of an item. The text is its id."),
    N_("the player buys the item {text}"), EX_TOPIC_ITEMS, &ex_item_record};
static const ExEventType sold_event = {
    "sold", N_("The player has sold an amount of an item. The text is its id."),
    N_("the player sells the item {text}"), EX_TOPIC_ITEMS, &ex_item_record};

const ExRoleplayOffer *ex_roleplay_find_offer(const GArray *offers, const ExItem *item)
{
    for (guint i = 0; i < offers->len; i++) {
        if (g_array_index(offers, ExRoleplayOffer, i).item == item)
            return &g_array_index(offers, ExRoleplayOffer, i);
    }
    return NULL;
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

static int32_t get_share(const ExRoleplayLocation *location, int32_t price)
{
    return location->buys_at > 0 && price > 0 ? (int32_t)((int64_t)price * location->buys_at / 100)
                                              : EX_UNSET;
}

static ExRoleplayOffer make_offer(const ExWorld *world, const ExRoleplayLocation *location,
                                  const ExRoleplayWare *ware, const ExItem *item)
{
    const ExRoleplayTrade *trade = find_trade(ex_roleplay_find_memory(world, location->id, NULL), item->id);
    const int32_t usual = ex_roleplay_item_get(item)->price;
    const int32_t price = ware->price != EX_UNSET || usual == 0 ? ware->price : usual;

    return (ExRoleplayOffer){item, price, ware->pays != EX_UNSET ? ware->pays : get_share(location, price),
                             ware->stock == EX_UNSET || !trade
                                 ? ware->stock
                                 : CLAMP(ware->stock + trade->change, 0, EX_MOST_ITEMS)};
}

GArray *ex_roleplay_list_offers(const ExWorld *world, const ExRoleplayLocation *location)
{
    const ExItem *currency = ex_roleplay_location_get_currency(world->campaign, location);
    GArray *offers = g_array_new(FALSE, FALSE, sizeof(ExRoleplayOffer));

    for (guint i = 0; i < location->wares->len; i++) {
        const ExRoleplayWare *ware = g_ptr_array_index(location->wares, i);
        const ExItem *item = ex_campaign_find(world->campaign, &ex_item_record, ware->item, NULL);

        if (item && item != currency && ex_roleplay_gate_is_open(world, &ware->needs) &&
            !ex_roleplay_find_offer(offers, item)) {
            const ExRoleplayOffer offer = make_offer(world, location, ware, item);

            g_array_append_val(offers, offer);
        }
    }
    for (guint i = 0; location->buys_at > 0 && i < world->store->len; i++) {
        const ExStock *stock = g_ptr_array_index(world->store, i);
        const ExItem *item = ex_campaign_find(world->campaign, &ex_item_record, stock->item, NULL);
        const ExRoleplayOffer offer = {item, EX_UNSET, get_share(location, ex_roleplay_item_get(item)->price),
                                       EX_UNSET};

        if (offer.pays != EX_UNSET && item != currency && !ex_roleplay_find_offer(offers, item))
            g_array_append_val(offers, offer);
    }
    return offers;
}

static int64_t get_cost(const ExRoleplayOffer *offer, int count)
{
    return (int64_t)count * (count > 0 ? offer->price : offer->pays);
}

bool ex_roleplay_check_trade(const ExWorld *world, const ExRoleplayOffer *offer, int count, GError **error)
{
    const ExRoleplayLocation *location = ex_roleplay_get_location(world);
    const ExItem *currency = ex_roleplay_location_get_currency(world->campaign, location);
    const char *id = offer->item->id;

    if (!currency)
        return ex_fail(error, EX_ERROR_INVALID, _("the location “%s” has no currency"), location->id);
    if (count > 0 && offer->price == EX_UNSET)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is not for sale here"), id);
    if (count < 0 && offer->pays == EX_UNSET)
        return ex_fail(error, EX_ERROR_INVALID, _("the shop does not buy “%s”"), id);
    if (offer->stock != EX_UNSET && count > offer->stock)
        return ex_fail(error, EX_ERROR_INVALID, _("the shop has too few of “%s”"), id);

    const int64_t items = (int64_t)ex_inventory_count(world, id) + count;
    const int64_t money = ex_inventory_count(world, currency->id) - get_cost(offer, count);
    if (items < 0 || money < 0)
        return ex_fail(error, EX_ERROR_INVALID, _("the store has too few of “%s”"),
                       items < 0 ? id : currency->id);
    return MAX(items, money) <= EX_MOST_ITEMS ||
           ex_fail(error, EX_ERROR_LIMIT, _("the store holds at most %d of an item"), EX_MOST_ITEMS);
}

void ex_roleplay_trade(ExWorld *world, const ExRoleplayOffer *offer, int count)
{
    const ExRoleplayLocation *location = ex_roleplay_get_location(world);
    ExRoleplayMemory *memory = ex_roleplay_need_memory(world, location->id, NULL);
    char *id = offer->item->id;
    ExRoleplayTrade *trade = find_trade(memory, id);

    if (!trade) {
        trade = ex_record_copy(&ex_roleplay_trade_record, &(ExRoleplayTrade){.item = id});
        g_ptr_array_add(memory->trades, trade);
    }
    trade->change = CLAMP(trade->change - count, -EX_MOST_ITEMS, EX_MOST_ITEMS);
    ex_inventory_change(world, ex_roleplay_location_get_currency(world->campaign, location)->id,
                        (int)-get_cost(offer, count));
    ex_inventory_change(world, id, count);
    ex_world_report(world,
                    (ExEvent){count > 0 ? &bought_event : &sold_event, .text = id, .amount = ABS(count)});
}

void ex_roleplay_shop_add_events(ExRegistry *registry)
{
    ex_registry_add_event(registry, &bought_event);
    ex_registry_add_event(registry, &sold_event);
}
