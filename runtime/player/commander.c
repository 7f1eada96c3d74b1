#include "player/commander.h"

#include "sim/inventory.h"

enum {
    MOST_PENDING_AN_ORDER = 24
};

void ex_commander_init(ExCommander *commander, ExSession *session)
{
    *commander = (ExCommander){session, .pending = g_array_new(FALSE, FALSE, sizeof(ExPending))};
    ex_squad_init(&commander->selection, session->world);
}

void ex_commander_clear(ExCommander *commander)
{
    ex_commander_cancel(commander);
    ex_squad_clear(&commander->selection);
    g_clear_pointer(&commander->pending, g_array_unref);
}

void ex_commander_renew(ExCommander *commander)
{
    const ExItem *item = commander->aim.item;

    ex_squad_renew(&commander->selection);
    if (item ? ex_inventory_count(commander->session->world, item->id) == 0
             : commander->selection.ids->len == 0)
        ex_commander_cancel(commander);
}

void ex_commander_set_paused(ExCommander *commander, bool is_paused)
{
    commander->is_paused = is_paused;
    commander->n_pending = 0;
    g_array_set_size(commander->pending, 0);
}

bool ex_commander_cancel(ExCommander *commander)
{
    const bool had_one = commander->path || commander->aim.kind != EX_INTENT_NONE;

    g_clear_pointer(&commander->path, ex_path_free);
    commander->aim = (ExAim){0};
    return had_one;
}

static void answer(const ExCommander *commander, const GArray *ids, ExAnswer sort)
{
    if (commander->speakers)
        ex_speakers_answer(commander->speakers, ids, sort);
}

void ex_commander_greet(ExCommander *commander)
{
    ex_commander_cancel(commander);
    answer(commander, commander->selection.ids, EX_ANSWER_GREETING);
}

ExIntent ex_commander_interpret(const ExCommander *commander, double moment, ExClick click)
{
    click.aim = commander->aim;

    ExIntent intent = ex_intent_interpret(&commander->selection, moment, &click);
    if (commander->path)
        intent.kind = EX_INTENT_POINT;
    return intent;
}

/* Takes the arguments, which may be NULL. */
static void give(ExCommander *commander, const char *function, const GArray *ids, ExValue *first,
                 ExValue *second)
{
    g_autoptr(ExValue) arguments = ex_value_new_list();
    g_autoptr(GArray) who = g_array_copy((GArray *)ids);
    g_autoptr(GError) error = NULL;

    ex_value_append(arguments, ex_numbers_write(who));
    if (first)
        ex_value_append(arguments, first);
    if (second)
        ex_value_append(arguments, second);
    if (who->len == 0)
        return;

    const ExPlace *place = commander->session->world->place;
    if (!ex_session_obey(commander->session, &(ExOrder){.name = (char *)function, .arguments = arguments},
                         &error) &&
        ex_world_check_handlers(commander->session->world, NULL))
        g_warning("the player’s order was refused: %s", error->message);
    commander->aim = (ExAim){0};

    /* A handler may have taken the game to another map, where the slots mean nothing. */
    if (commander->session->world->place == place)
        ex_squad_renew(&commander->selection);
    answer(commander, who, EX_ANSWER_REPLY);
}

static const GArray *sort_selection(ExCommander *commander)
{
    ex_squad_sort(&commander->selection);
    return commander->selection.ids;
}

void ex_commander_order(ExCommander *commander, const char *function, ExValue *argument)
{
    give(commander, function, sort_selection(commander), argument, NULL);
}

/* @ids are the whole selection, or a part of it that is not empty. */
static void note_pending(ExCommander *commander, const GArray *ids, const ExIntent *intent)
{
    const ExSquad *selection = &commander->selection;
    const bool has_goal = intent->kind == EX_INTENT_ACT ? ex_action_needs_target(intent->action)
                                                        : intent->kind >= EX_INTENT_POINT;
    ExPending pending = {.intent = {intent->kind, ex_intent_get_goal(intent), .action = intent->action},
                         has_goal};

    if (!commander->is_paused || ids->len == 0)
        return;
    for (guint i = commander->pending->len; i-- > 0;) {
        const int64_t id = g_array_index(commander->pending, ExPending, i).character;
        const ExCharacter *character = ex_place_find_character(selection->world->place, id, NULL);

        if (!character ||
            (ids->len == 1 ? id == g_array_index(ids, int64_t, 0) : ex_squad_has(selection, character)))
            g_array_remove_index(commander->pending, i);
    }
    for (guint i = 0; i < ids->len; i += 1 + (ids->len - 1) / MOST_PENDING_AN_ORDER) {
        pending.character = g_array_index(ids, int64_t, i);
        g_array_append_val(commander->pending, pending);
    }
    commander->n_pending++;
}

/* Those who are on their way to something else come last, so that a click on each of several loads sends one
 * of the selection to each. */
static int64_t rank_for_errand(const ExWorld *world, const ExCharacter *character, const ExIntent *intent)
{
    const ExConduct *conduct = ex_world_get_conduct(world, character);
    const bool is_busy =
        conduct->errand == EX_ERRAND_DEED && conduct->subject != ex_intent_get_object(intent);

    return (is_busy ? INT32_MAX : INT64_C(0)) +
           ex_point_distance_squared(ex_character_get_tile(character), ex_intent_get_goal(intent));
}

/* Many can build one thing, or pray, but only the nearest goes to pick something up or to ride it. */
static void act(ExCommander *commander, const ExIntent *intent)
{
    const ExSquad *selection = &commander->selection;
    const bool is_for_one =
        ex_action_needs_target(intent->action) && intent->action->effect != EX_EFFECT_BUILD;
    const int64_t object = ex_intent_get_object(intent);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));
    int64_t best = INT64_MAX;

    for (guint i = 0; i < selection->ids->len; i++) {
        const ExCharacter *character = ex_squad_get(selection, i);
        const int64_t rank = rank_for_errand(selection->world, character, intent);

        if (!ex_intent_suits(intent, selection->world, character) || (is_for_one && rank >= best))
            continue;
        best = rank;
        g_array_set_size(ids, is_for_one ? 0 : ids->len);
        g_array_append_val(ids, character->id);
    }
    note_pending(commander, ids, intent);
    give(commander, "act", ids, ex_value_new_text(intent->action->id),
         object != EX_NOBODY ? ex_value_new_int(object) : NULL);
}

static void give_item(ExCommander *commander, const ExIntent *intent)
{
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));

    g_array_append_val(ids, intent->target->id);
    give(commander, "use_item", ids, ex_value_new_text(intent->item->id), NULL);
}

static void order_all(ExCommander *commander, const ExIntent *intent)
{
    static const char *const functions[] = {
        [EX_INTENT_HOLD] = "hold",     [EX_INTENT_STOP] = "stop",
        [EX_INTENT_MOVE] = "move",     [EX_INTENT_ATTACK_MOVE] = "attack_move",
        [EX_INTENT_FOLLOW] = "follow", [EX_INTENT_ATTACK] = "attack",
    };
    const GArray *ids = commander->selection.ids;
    const int64_t object = ex_intent_get_object(intent);

    note_pending(commander, ids, intent);
    if (intent->kind == EX_INTENT_MOVE || intent->kind == EX_INTENT_ATTACK_MOVE)
        give(commander, functions[intent->kind], ids, ex_value_new_int(intent->tile.x),
             ex_value_new_int(intent->tile.y));
    else
        give(commander, functions[intent->kind], ids, object != EX_NOBODY ? ex_value_new_int(object) : NULL,
             NULL);
}

static void add_to_path(ExPath *path, const ExIntent *intent)
{
    if (intent->kind == EX_INTENT_POINT)
        ex_path_add(path, intent->tile);
    else if (intent->kind == EX_INTENT_ACT)
        ex_path_set_action(path, intent->action, ex_intent_get_object(intent));
}

void ex_commander_obey(ExCommander *commander, const ExIntent *intent)
{
    if (commander->path) {
        add_to_path(commander->path, intent);
        return;
    }
    ex_squad_sort(&commander->selection);
    if (intent->kind == EX_INTENT_GIVE)
        give_item(commander, intent);
    else if (intent->kind == EX_INTENT_ACT)
        act(commander, intent);
    else if (intent->kind > EX_INTENT_SELECT && intent->kind != EX_INTENT_POINT)
        order_all(commander, intent);
    commander->aim = (ExAim){0};
}

void ex_commander_use(ExCommander *commander, const ExItem *item)
{
    const ExSquad *selection = &commander->selection;

    ex_commander_cancel(commander);
    for (guint i = 0; i < selection->ids->len; i++) {
        if (ex_inventory_would_help(selection->world, item, ex_squad_get(selection, i))) {
            ex_commander_order(commander, "use_item", ex_value_new_text(item->id));
            return;
        }
    }
    commander->aim = (ExAim){EX_INTENT_GIVE, .item = item};
}

static void follow_path(ExCommander *commander, const ExPath *path)
{
    ExValue *routine = ex_path_write(path, commander->session->world);

    if (!routine) {
        ex_commander_obey(commander, &(ExIntent){EX_INTENT_STOP});
        return;
    }
    note_pending(commander, sort_selection(commander),
                 &(ExIntent){EX_INTENT_POINT, ex_path_get_point(path, 0)->tile});
    give(commander, "start_routine", commander->selection.ids, routine, NULL);
}

void ex_commander_toggle_path(ExCommander *commander)
{
    g_autoptr(ExPath) path = g_steal_pointer(&commander->path);

    commander->aim = (ExAim){0};
    if (!path)
        commander->path = ex_path_new(commander->session->world, ex_squad_get(&commander->selection, 0));
    else if (path->is_changed)
        follow_path(commander, path);
}
