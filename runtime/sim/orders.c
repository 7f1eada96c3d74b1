#include "sim/orders.h"

#include "sim/acting.h"
#include "sim/battle.h"
#include "sim/carrying.h"
#include "sim/corpses.h"
#include "sim/deeds.h"
#include "sim/errands.h"
#include "sim/flying.h"
#include "sim/following.h"
#include "sim/interlude.h"
#include "sim/inventory.h"
#include "sim/movement.h"
#include "sim/routines.h"
#include "sim/rule-set.h"

typedef struct {
    ExNode node;
    GArray *who;
    ExValue *action;
    int64_t target;
    int64_t pile;
    int32_t x, y;
    int32_t distance;
    bool use;
} Order;

#define WHO_FIELD EX_NUMBERS(Order, who, N_("Who"), .required = true)

void ex_orders_interrupt(ExWorld *world, const GPtrArray *characters)
{
    EX_RULE_SETS_CALL(world, interrupt, world, characters);
    ex_following_release(world, characters);
    for (guint i = 0; i < characters->len; i++) {
        ExCharacter *character = g_ptr_array_index(characters, i);
        ExConduct *conduct = ex_world_get_conduct(world, character);

        conduct->errand = EX_ERRAND_NONE;
        conduct->subject = EX_NOBODY;
        conduct->requested = EX_NO_ACTION;
        conduct->frights = 0;
        ex_battle_break_off(world, character);
    }
}

static void release(ExWorld *world, const GPtrArray *characters)
{
    ex_routines_release(world, characters);
    ex_interlude_forget(world, characters);
    ex_orders_interrupt(world, characters);
}

void ex_orders_release(ExWorld *world, const GPtrArray *characters)
{
    g_autoptr(GPtrArray) riders = g_ptr_array_new();

    release(world, characters);
    for (guint i = 0; world->place->aloft->len > 0 && i < characters->len; i++) {
        ExCharacter *rider = ex_carrying_get_rider(world, g_ptr_array_index(characters, i));

        if (rider)
            g_ptr_array_add(riders, rider);
    }
    if (riders->len > 0)
        release(world, riders);
}

GPtrArray *ex_orders_find_movers(const ExWorld *world, const GArray *ids, GError **error)
{
    GPtrArray *characters = ex_world_find_characters(world, ids, error);
    guint count = 0;

    for (guint i = 0; characters && i < characters->len; i++) {
        ExCharacter *mover = ex_carrying_get_mover(world, g_ptr_array_index(characters, i));

        if (mover)
            g_ptr_array_index(characters, count++) = mover;
    }
    if (characters)
        g_ptr_array_set_size(characters, (gint)count);
    return characters;
}

/* Those who are to move, released from what they were doing. */
static GPtrArray *muster(ExWorld *world, const GArray *ids, GError **error)
{
    GPtrArray *movers = ex_orders_find_movers(world, ids, error);

    if (movers)
        ex_orders_release(world, movers);
    return movers;
}

static GPtrArray *muster_for_tile(const ExContext *context, const Order *order, GError **error)
{
    const ExMap *map = ex_context_get_map(context, error);

    return map && ex_map_check_point(map, ex_map_get_area(map), (ExPoint){order->x, order->y}, error)
               ? muster(context->world, order->who, error)
               : NULL;
}

static const ExField move_fields[] = {
    WHO_FIELD,
    EX_INT(Order, x, N_("X"), .required = true),
    EX_INT(Order, y, N_("Y"), .required = true),
};

static const ExRecord move_arguments = EX_RECORD(Order, "move", move_fields, NULL);
static const ExRecord who_arguments = EX_RECORD_PART(Order, "who", move_fields, 1);

static ExValue *call_move(const ExContext *context, const void *data, GError **error)
{
    const Order *order = data;
    ExWorld *world = context->world;
    g_autoptr(GPtrArray) movers = muster_for_tile(context, order, error);
    g_autoptr(GPtrArray) fearless = g_ptr_array_new();

    if (!movers)
        return NULL;
    for (guint i = 0; i < movers->len; i++) {
        ExCharacter *mover = g_ptr_array_index(movers, i);

        if (mover->independence == EX_INDEPENDENCE_DESTROY && ex_world_get_profile(world, mover)->weapon)
            g_ptr_array_add(fearless, mover);
        else
            g_ptr_array_index(movers, i - fearless->len) = mover;
    }
    g_ptr_array_set_size(movers, (gint)(movers->len - fearless->len));
    ex_movement_send(world, movers, (ExPoint){order->x, order->y}, EX_DUTY_NONE);
    ex_errands_march(world, fearless, (ExPoint){order->x, order->y}, EX_ERRAND_MARCH);
    return ex_value_new_null();
}

static ExValue *call_attack_move(const ExContext *context, const void *data, GError **error)
{
    const Order *order = data;
    g_autoptr(GPtrArray) movers = muster_for_tile(context, order, error);

    if (!movers)
        return NULL;
    ex_errands_march(context->world, movers, (ExPoint){order->x, order->y}, EX_ERRAND_ASSAULT);
    return ex_value_new_null();
}

static ExValue *call_leave(const ExContext *context, const void *data, GError **error)
{
    const Order *order = data;
    const ExPoint exit = {order->x, order->y};
    const ExMap *map = ex_context_get_map(context, error);
    g_autoptr(GPtrArray) movers =
        map && ex_map_check_edge(map, exit, error) ? muster(context->world, order->who, error) : NULL;

    if (!movers)
        return NULL;
    ex_movement_send(context->world, movers, ex_map_clamp_to_area(map, exit), EX_DUTY_LEAVE);
    return ex_value_new_null();
}

static ExValue *stand(ExWorld *world, const GArray *who, ExDuty duty, GError **error)
{
    g_autoptr(GPtrArray) movers = muster(world, who, error);

    for (guint i = 0; movers && i < movers->len; i++) {
        ExCharacter *mover = g_ptr_array_index(movers, i);

        ex_movement_stop(world, mover);
        mover->duty = (uint8_t)duty;
        if (duty == EX_DUTY_HOLD)
            continue;
        ex_acting_interrupt(world, mover);
        if (mover->activity == EX_FLYING)
            ex_flying_send(world, mover, ex_character_get_tile(mover), EX_FLIGHT_DOWN);
    }
    return movers ? ex_value_new_null() : NULL;
}

static ExValue *call_stop(const ExContext *context, const void *arguments, GError **error)
{
    return stand(context->world, ((const Order *)arguments)->who, EX_DUTY_NONE, error);
}

static ExValue *call_hold(const ExContext *context, const void *arguments, GError **error)
{
    return stand(context->world, ((const Order *)arguments)->who, EX_DUTY_HOLD, error);
}

void ex_orders_cancel(ExWorld *world, ExCharacter *character)
{
    ex_orders_release(world, &(GPtrArray){(gpointer[]){character}, 1});
    ex_movement_stop(world, character);
}

static const ExField attack_fields[] = {
    WHO_FIELD, EX_INT(Order, target, N_("Target"), .names = &ex_placement_record, .required = true)};
static const ExRecord attack_arguments = EX_RECORD(Order, "attack", attack_fields, NULL);

static ExValue *call_attack(const ExContext *context, const void *data, GError **error)
{
    const Order *order = data;
    ExWorld *world = context->world;
    ExCharacter *target = NULL;
    g_autoptr(GPtrArray) movers = ex_world_find_character(world, order->target, &target, error)
                                      ? ex_orders_find_movers(world, order->who, error)
                                      : NULL;

    if (!movers)
        return NULL;
    for (guint i = movers->len; i-- > 0;) {
        const ExCharacter *mover = g_ptr_array_index(movers, i);
        const ExCharacter *rider = ex_carrying_get_rider(world, mover);

        if (target && rider && !ex_world_get_profile(world, mover)->weapon &&
            ex_world_get_profile(world, rider)->weapon)
            ex_acting_report_failure(world, rider,
                                     ex_world_get_profile(world, rider)->by_effect[EX_EFFECT_STRIKE]);
        if (!target || mover == target || !ex_world_get_profile(world, mover)->weapon)
            g_ptr_array_remove_index_fast(movers, i);
    }
    ex_orders_release(world, movers);
    for (guint i = 0; i < movers->len; i++) {
        ex_movement_stop(world, g_ptr_array_index(movers, i));
        ex_errands_attack(world, g_ptr_array_index(movers, i), target);
    }
    return ex_value_new_null();
}

static const ExField act_fields[] = {
    WHO_FIELD,
    EX_VALUE(Order, action, N_("Action"), .to = &ex_action_record, .required = true,
             .help = N_("Its id or its number.")),
    EX_INT(Order, target, N_("Target"), .names = &ex_placement_record,
           .help =
               N_("A character or, to pick up items, a pile, which they go to first. Without one, it is done "
                  "with whatever is beside them.")),
};

static const ExRecord act_arguments = EX_RECORD(Order, "act", act_fields, NULL);

static ExValue *call_act(const ExContext *context, const void *data, GError **error)
{
    const Order *order = data;
    ExWorld *world = context->world;
    const uint16_t number = ex_acting_find_by_value(world, order->action, error);
    g_autoptr(GPtrArray) characters = number ? ex_world_find_characters(world, order->who, error) : NULL;
    ExCharacter *target = NULL;

    if (!characters)
        return NULL;

    const ExAction *action = g_ptr_array_index(world->resolved_actions, number - 1);
    const bool is_with_items = action->effect == EX_EFFECT_TAKE || action->effect == EX_EFFECT_USE;
    if (action->effect == EX_EFFECT_STRIKE && order->target)
        return call_attack(context, order, error);
    if (order->target && !is_with_items && !ex_world_find_character(world, order->target, &target, error))
        return NULL;
    /* What can be done on the move leaves their other orders alone. */
    if (order->target || !action->motile || action->effect == EX_EFFECT_WANDER)
        ex_orders_release(world, characters);
    for (guint i = 0; i < characters->len; i++) {
        ExCharacter *character = g_ptr_array_index(characters, i);

        if (order->target) {
            ex_movement_stop(world, character);
            ex_errands_do(world, character, number, order->target);
            continue;
        }
        if (!action->motile)
            ex_movement_pause(world, character);
        ex_acting_request(world, character, number);
    }
    ex_corpses_gather(world);
    return ex_value_new_null();
}

static const ExField fetch_fields[] = {
    WHO_FIELD,
    EX_INT(Order, pile, N_("Pile"), .names = &ex_pile_record, .required = true),
    EX_BOOL(Order, use, N_("Use"), .help = N_("One item is used at once, and the rest are left.")),
};

static const ExRecord fetch_arguments = EX_RECORD(Order, "fetch", fetch_fields, NULL);

static ExValue *call_fetch(const ExContext *context, const void *data, GError **error)
{
    const Order *order = data;
    ExWorld *world = context->world;
    const ExEffect effect = order->use ? EX_EFFECT_USE : EX_EFFECT_TAKE;
    g_autoptr(GPtrArray) characters = ex_world_find_characters(world, order->who, error);
    const bool was_placed = order->pile > 0 && order->pile <= world->place->last_pile;
    const ExPile *pile =
        characters ? ex_inventory_find_pile(world->place, order->pile, was_placed ? NULL : error) : NULL;
    ExCharacter *nearest = NULL;

    if (!pile)
        return characters && was_placed ? ex_value_new_null() : NULL;
    for (guint i = 0; i < characters->len; i++) {
        ExCharacter *character = g_ptr_array_index(characters, i);
        const ExSkill *skill = ex_profile_get_listed(ex_world_get_profile(world, character), effect);
        const ExPoint there = {pile->x, pile->y};

        if (skill && ex_deeds_suit_pile(character, skill, pile) &&
            (!nearest || ex_point_distance_squared(ex_character_get_tile(character), there) <
                             ex_point_distance_squared(ex_character_get_tile(nearest), there)))
            nearest = character;
    }
    if (!nearest)
        return ex_value_new_null();
    ex_orders_cancel(world, nearest);
    ex_errands_do(world, nearest, ex_world_get_profile(world, nearest)->by_effect[effect]->number, pile->id);
    return ex_value_new_int(nearest->id);
}

static const ExField wander_fields[] = {
    WHO_FIELD,
    EX_INT(Order, distance, N_("Distance"), .min = 1, .max = UINT8_MAX, .optional = true,
           .unit = EX_UNIT_TILES, .help = N_("Without one, it is the campaign’s.")),
};

static const ExRecord wander_arguments = EX_RECORD(Order, "wander", wander_fields, NULL);

static ExValue *call_wander(const ExContext *context, const void *data, GError **error)
{
    const Order *order = data;
    const int usual = context->campaign->manifest->rules.battle.wander_distance;
    g_autoptr(GPtrArray) movers = muster(context->world, order->who, error);

    for (guint i = 0; movers && i < movers->len; i++)
        ex_errands_wander(context->world, g_ptr_array_index(movers, i),
                          order->distance == EX_UNSET ? usual : order->distance);
    return movers ? ex_value_new_null() : NULL;
}

static const ExFunction functions[] = {
    {"move", EX_ROLE_PLAY,
     N_("Sends a character or a group to a tile, or as near to it as they can get. Only those whose "
        "independence is "
        "“destroy” stop to fight."),
     &move_arguments, 3, NULL, call_move, N_("Move {who} to {tile}"), EX_TOPIC_MOVING},
    {"attack_move", EX_ROLE_PLAY,
     N_("Sends a character or a group to a tile, fighting any enemy on the way."), &move_arguments, 3, NULL,
     call_attack_move, N_("Have {who} fight their way to {tile}"), EX_TOPIC_BATTLE},
    {"attack", EX_ROLE_PLAY, N_("Has those of a group who are armed go for one character until it is dead."),
     &attack_arguments, 2, NULL, call_attack, N_("Have {who} attack {target}"), EX_TOPIC_BATTLE},
    {"act", EX_ROLE_PLAY, N_("Has a character or a group do an action."), &act_arguments, 3, NULL, call_act,
     N_("Have {who} do the action {action}"), EX_TOPIC_CHARACTERS},
    {"fetch", EX_ROLE_PLAY, N_("Sends the nearest of a group who can pick up a pile of items to do so."),
     &fetch_arguments, 2, N_("who goes, or nil"), call_fetch, N_("Have the nearest of {who} fetch {pile}"),
     EX_TOPIC_ITEMS},
    {"wander", EX_ROLE_PLAY,
     N_("Has a character or a group wander about where they are, until their next order."), &wander_arguments,
     2, NULL, call_wander, N_("Have {who} wander"), EX_TOPIC_MOVING},
    {"leave", EX_ROLE_PLAY,
     N_("Sends a character or a group out of the world, by a tile of the map’s edge or margin."),
     &move_arguments, 3, NULL, call_leave, N_("Have {who} leave the map by {tile}"), EX_TOPIC_MOVING},
    {"stop", EX_ROLE_PLAY, N_("Cancels the orders of a character or a group, who get up, or land."),
     &who_arguments, 1, NULL, call_stop, N_("Stop {who}"), EX_TOPIC_MOVING},
    {"hold", EX_ROLE_PLAY,
     N_("Stops a character or a group, which then neither pursues nor makes way until its next order."),
     &who_arguments, 1, NULL, call_hold, N_("Have {who} hold their ground"), EX_TOPIC_MOVING},
};

void ex_orders_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_halted_event);
    ex_registry_add_event(registry, &ex_acted_event);
    ex_registry_add_event(registry, &ex_failed_event);
    ex_registry_add_event(registry, &ex_built_event);
    ex_registry_add_event(registry, &ex_noticed_event);
    ex_registry_add_event(registry, &ex_panicked_event);
    ex_registry_add_event(registry, &ex_died_event);
}
