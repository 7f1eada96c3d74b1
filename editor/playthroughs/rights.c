#include "playthroughs/rights.h"

#include "session/order-words.h"
#include "session/player-orders.h"
#include "sim/acting.h"
#include "sim/groups.h"

ExBidKind ex_bid_kind_of(const char *function)
{
    for (ExBidKind kind = 0; kind < EX_BID_EVENT; kind++) {
        if (g_str_equal(ex_bid_choices[kind].name, function))
            return kind;
    }
    return ex_player_order_find(function) ? EX_BID_PLUGIN : EX_N_BID_KINDS;
}

/* NULL if the order has none by that name. */
static const ExValue *get_argument(const ExSession *session, const ExOrder *order, const char *key)
{
    const ExFunction *function = ex_order_get_function(order, session->registry);
    const ExField *field = function ? ex_record_find_field(function->arguments, key, NULL) : NULL;

    return field ? ex_order_get_argument(order, function, field) : NULL;
}

static int compare_slots(gconstpointer a, gconstpointer b)
{
    const ExCharacter *left = *(const ExCharacter *const *)a;
    const ExCharacter *right = *(const ExCharacter *const *)b;

    return (left > right) - (left < right);
}

void ex_rights_select(const ExSession *session, ExOrder *order, const GArray *ids)
{
    const ExWorld *world = session->world;
    g_autoptr(GPtrArray) present = g_ptr_array_new();
    g_autoptr(GArray) selection = g_array_new(FALSE, FALSE, sizeof(int64_t));

    g_ptr_array_insert(order->arguments->items, 0, ex_value_new_list());

    const ExValue *named = get_argument(session, order, "action");
    const uint16_t action = named ? ex_acting_find_by_value(world, named, NULL) : EX_NO_ACTION;
    for (guint i = 0; i < ids->len; i++) {
        ExCharacter *character = ex_place_find_character(world->place, g_array_index(ids, int64_t, i), NULL);

        if (character && (action == EX_NO_ACTION || ex_acting_look_up(world, character, action)->ability))
            g_ptr_array_add(present, character);
    }
    g_ptr_array_sort(present, compare_slots);
    for (guint i = 0; i < present->len; i++)
        g_array_append_val(selection, ((const ExCharacter *)g_ptr_array_index(present, i))->id);
    ex_value_free(order->arguments->items->pdata[0]);
    order->arguments->items->pdata[0] = ex_numbers_write(selection);
}

/* An action that does not exist is for the function to report. */
static bool check_action(const ExWorld *world, const ExValue *named, GError **error)
{
    const uint16_t number = named ? ex_acting_find_by_value(world, named, NULL) : EX_NO_ACTION;
    const ExAction *action = number != EX_NO_ACTION ? world->resolved_actions->pdata[number - 1] : NULL;

    return !action || action->offered ||
           ex_fail(error, EX_ERROR_INVALID, _("the action “%s” is not offered to the player"), action->id);
}

static bool has_only(const ExValue *object, const char *const *keys)
{
    for (guint i = 0; object->kind == EX_VALUE_OBJECT && i < ex_value_length(object); i++) {
        if (!g_strv_contains(keys, ex_value_item(object, i)->key))
            return false;
    }
    return object->kind == EX_VALUE_OBJECT;
}

/* A routine can also speak, call handlers and move the camera. */
static bool check_path(const ExWorld *world, const ExValue *routine, GError **error)
{
    const ExValue *points = has_only(routine, (const char *[]){"repeats", "points", NULL})
                                ? ex_value_get(routine, "points")
                                : routine;
    bool is_plain = points && points->kind == EX_VALUE_LIST;

    for (guint i = 0; is_plain && i < ex_value_length(points); i++) {
        const ExValue *point = ex_value_item(points, i);

        is_plain = has_only(point, (const char *[]){"x", "y", "action", "target", "duration_ms", NULL});
        if (!check_action(world, ex_value_get(point, "action"), error))
            return false;
    }
    return is_plain ||
           ex_fail(error, EX_ERROR_INVALID,
                   _("a player’s path is a list of points, which have only x, y, action, target and "
                     "duration_ms"));
}

static bool check_group(const ExValue *group, GError **error)
{
    const bool is_number =
        group->kind == EX_VALUE_INT && group->integer >= 1 && group->integer <= EX_PLAYER_GROUPS;

    return is_number ||
           (group->kind == EX_VALUE_TEXT &&
            g_ascii_string_to_signed(group->text, 10, 1, EX_PLAYER_GROUPS, NULL, NULL)) ||
           ex_fail(error, EX_ERROR_INVALID, _("a player has only the groups 1 to %d"), EX_PLAYER_GROUPS);
}

static bool check_victim(const ExWorld *world, const ExValue *target, GError **error)
{
    const ExCharacter *victim =
        target->kind == EX_VALUE_INT ? ex_place_find_character(world->place, target->integer, NULL) : NULL;

    return !victim || !ex_world_is_commandable(world, victim) ||
           ex_fail(error, EX_ERROR_INVALID, _("a player cannot attack their own people"));
}

bool ex_rights_check(const ExSession *session, const ExOrder *order, GError **error)
{
    if (order->is_event)
        return g_str_equal(order->name, ex_saving_event.name) ||
               ex_fail(error, EX_ERROR_INVALID, _("the only event that a player causes is “%s”"),
                       ex_saving_event.name);

    if (!order->script && ex_bid_kind_of(order->name) == EX_BID_PLUGIN)
        return true;

    const ExValue *routine = get_argument(session, order, "routine");
    const ExValue *group = get_argument(session, order, "group");
    const ExValue *victim =
        g_str_equal(order->name, "attack") ? get_argument(session, order, "target") : NULL;
    return check_action(session->world, get_argument(session, order, "action"), error) &&
           (!routine || check_path(session->world, routine, error)) &&
           (!group || check_group(group, error)) && (!victim || check_victim(session->world, victim, error));
}
