#include "playthroughs/bids.h"

#include "playthroughs/rights.h"
#include "session/order-words.h"
#include "session/origin.h"
#include "sim/acting.h"
#include "sim/inventory.h"

static bool is_placed_pile(const ExWorld *world, int64_t id)
{
    const GPtrArray *piles = ex_world_get_venue_mission(world)->items;

    for (guint i = 0; i < piles->len; i++) {
        if (((const ExPile *)g_ptr_array_index(piles, i))->id == id)
            return true;
    }
    return false;
}

/* The id of a dropped pile depends on how many the mission has placed. */
static void take_pile(ExBid *bid, const ExWorld *world, int64_t id)
{
    const ExPile *pile = is_placed_pile(world, id) ? NULL : ex_inventory_find_pile(world->place, id, NULL);

    if (!pile) {
        bid->pile = (int32_t)id;
        return;
    }
    bid->item = g_strdup(pile->item);
    bid->x = pile->x;
    bid->y = pile->y;
}

static bool is_with_items(const ExWorld *world, const char *id)
{
    const ExAction *action = id ? ex_campaign_find(world->campaign, &ex_action_record, id, NULL) : NULL;

    return action && (action->effect == EX_EFFECT_TAKE || action->effect == EX_EFFECT_USE);
}

static void take_argument(ExBid *bid, const ExField *field, const ExValue *value, const ExWorld *world,
                          const ExRoll *roll)
{
    const bool is_number = value->kind == EX_VALUE_INT;
    const bool is_text = value->kind == EX_VALUE_TEXT;

    if (is_text && field->to == &ex_action_record)
        bid->action = g_strdup(value->text);
    else if (is_text && field->to == &ex_item_record)
        bid->item = g_strdup(value->text);
    else if (is_number && (field->names == &ex_pile_record || is_with_items(world, bid->action)))
        take_pile(bid, world, value->integer);
    else if (is_number && field->names == &ex_placement_record)
        bid->target = ex_roll_name_one(roll, value->integer);
    else if (is_number && bid->order <= EX_BID_ATTACK_MOVE)
        *(g_str_equal(field->key, "x") ? &bid->x : &bid->y) = (int32_t)value->integer;
    else if (!bid->with)
        bid->with = ex_value_copy(value);
}

ExBid *ex_bid_from_order(const ExOrder *order, const ExSession *session, const ExRoll *roll)
{
    const ExFunction *function = ex_order_get_function(order, session->registry);
    g_autoptr(ExBid) bid = ex_record_new(&ex_bid_record);

    bid->tick = session->world->tick - session->origin->tick;
    bid->order = order->is_event ? EX_BID_EVENT : order->script ? EX_BID_SCRIPT : ex_bid_kind_of(order->name);
    if (bid->order == EX_N_BID_KINDS)
        return NULL;
    if (bid->order == EX_BID_PLUGIN) {
        bid->function = g_strdup(order->name);
        bid->with = ex_value_length(order->arguments) > 0 ? ex_value_copy(order->arguments) : NULL;
        return g_steal_pointer(&bid);
    }
    if (!function)
        bid->with = ex_value_new_text(order->script ? order->script : order->name);
    for (guint i = 0; function && i < function->n_positional; i++) {
        const ExField *field = &function->arguments->fields[i];
        const ExValue *value = ex_order_get_argument(order, function, field);
        g_autoptr(GArray) ids =
            field->kind == &ex_kind_numbers ? ex_order_dup_ids(order, function, field) : NULL;

        if (ids)
            bid->who = ex_roll_name(roll, ids);
        else if (value)
            take_argument(bid, field, value, session->world, roll);
    }
    return ex_bid_record.check(bid, NULL) ? g_steal_pointer(&bid) : NULL;
}

/* Whoever is found will do, though some of those who are named may be missing. */
static GArray *find_some(const ExRoll *roll, const ExValue *who, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GArray) ids = ex_roll_find(roll, who, &failure);

    if (ids->len > 0)
        return g_steal_pointer(&ids);
    if (!failure)
        return ex_fail_null(error, EX_ERROR_INVALID, _("the list of characters is empty"));
    g_propagate_error(error, g_steal_pointer(&failure));
    return NULL;
}

int64_t ex_roll_find_one(const ExRoll *roll, const ExWorld *world, const ExValue *who, GError **error)
{
    g_autoptr(GArray) ids = find_some(roll, who, error);

    for (guint i = 0; ids && i < ids->len; i++) {
        if (ex_place_find_character(world->place, g_array_index(ids, int64_t, i), NULL))
            return g_array_index(ids, int64_t, i);
    }
    return ids ? g_array_index(ids, int64_t, 0) : 0;
}

/* Whoever dropped it may have fallen somewhere else this time. */
static int64_t find_nearest_pile(const ExBid *bid, const ExPlace *place, GError **error)
{
    int64_t id = 0;
    int64_t least = INT64_MAX;

    for (guint i = 0; i < place->piles->len; i++) {
        const ExPile *pile = g_ptr_array_index(place->piles, i);
        const int64_t distance =
            ex_point_distance_squared((ExPoint){pile->x, pile->y}, (ExPoint){bid->x, bid->y});

        if (g_str_equal(pile->item, bid->item) && distance < least) {
            least = distance;
            id = pile->id;
        }
    }
    if (id == 0)
        g_set_error_literal(error, EX_ERROR, EX_ERROR_NOT_FOUND, _("the items are not there"));
    return id;
}

static bool append_object(ExValue *arguments, const ExBid *bid, const ExWorld *world, const ExRoll *roll,
                          GError **error)
{
    const bool is_dropped = bid->item && bid->order != EX_BID_USE_ITEM;

    if (!bid->target && !bid->pile && !is_dropped)
        return true;

    const int64_t id = bid->target ? ex_roll_find_one(roll, world, bid->target, error)
                       : bid->pile ? bid->pile
                                   : find_nearest_pile(bid, world->place, error);
    ex_value_append(arguments, ex_value_new_int(id));
    return id != 0;
}

ExOrder *ex_bid_to_order(const ExBid *bid, const ExSession *session, const ExRoll *roll, GError **error)
{
    g_autoptr(ExValue) arguments = ex_value_new_list();
    ExOrder order = {.tick = session->world->tick, .name = (char *)ex_bid_choices[bid->order].name};

    if (bid->order == EX_BID_PLUGIN && ex_bid_kind_of(bid->function) != EX_BID_PLUGIN)
        return ex_fail_null(error, EX_ERROR_INVALID, _("“%s” is no order of a plugin’s player"),
                            bid->function);
    if (bid->order == EX_BID_PLUGIN)
        return ex_record_copy(&ex_order_record, &(ExOrder){.name = bid->function,
                                                           .arguments = bid->with ? bid->with : arguments});
    if (bid->order == EX_BID_EVENT)
        return ex_record_copy(&ex_order_record, &(ExOrder){.name = bid->with->text, .is_event = true});
    if (bid->order == EX_BID_SCRIPT)
        return ex_record_copy(&ex_order_record, &(ExOrder){.name = order.name, .script = bid->with->text});

    g_autoptr(GArray) ids = ex_bid_is_for_characters(bid->order) ? find_some(roll, bid->who, error) : NULL;
    if (bid->order <= EX_BID_ATTACK_MOVE) {
        ex_value_append(arguments, ex_value_new_int(bid->x));
        ex_value_append(arguments, ex_value_new_int(bid->y));
    }
    if (bid->order == EX_BID_ACT || bid->order == EX_BID_USE_ITEM)
        ex_value_append(arguments, ex_value_new_text(bid->order == EX_BID_ACT ? bid->action : bid->item));
    if ((!ids && ex_bid_is_for_characters(bid->order)) ||
        !append_object(arguments, bid, session->world, roll, error))
        return NULL;
    if (bid->with)
        ex_value_append(arguments, ex_value_copy(bid->with));
    order.arguments = arguments;
    if (ids)
        ex_rights_select(session, &order, ids);
    return ex_record_copy(&ex_order_record, &order);
}
