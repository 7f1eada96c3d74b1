#include "player/commander.h"

#include "render/scene.h"
#include "sim/acting.h"
#include "sim/deeds.h"

static const ExSkill *get_listed(const ExWorld *world, const ExCharacter *character, const ExAction *action)
{
    const ExSkill *skill = ex_acting_look_up(world, character, ex_acting_find(world, action->id, NULL));

    return skill && skill->ability ? skill : NULL;
}

static bool can_do(const ExWorld *world, const ExCharacter *character, const ExIntent *intent)
{
    const ExSkill *skill = get_listed(world, character, intent->action);

    if (!skill || !ex_action_needs_target(intent->action))
        return skill != NULL;
    if (ex_deeds_is_with_items(skill))
        return intent->pile && ex_deeds_suit_pile(character, skill, intent->pile);
    return intent->target && ex_deeds_suit_character(world, character, skill, intent->target);
}

static bool can_any_do(const ExSquad *selection, const ExIntent *intent)
{
    for (guint i = 0; i < selection->ids->len; i += ex_squad_get_stride(selection)) {
        if (can_do(selection->world, ex_squad_get(selection, i), intent))
            return true;
    }
    return false;
}

/* Sets the intent's action to the first with one of some effects that the selection can do there. */
static bool find_action(const ExSquad *selection, ExIntent *intent, const ExEffect *effects, size_t n_effects)
{
    for (guint i = 0; i < selection->ids->len; i += ex_squad_get_stride(selection)) {
        const ExCharacter *character = ex_squad_get(selection, i);

        for (size_t e = 0; e < n_effects; e++) {
            const ExSkill *skill =
                ex_profile_get_listed(ex_world_get_profile(selection->world, character), effects[e]);

            intent->action = skill ? skill->action : NULL;
            if (skill && skill->action->offered && can_do(selection->world, character, intent))
                return true;
        }
    }
    return false;
}

static ExIntentKind interpret_target(const ExSquad *selection, ExIntent *intent, bool is_primary)
{
    static const ExEffect deeds[] = {EX_EFFECT_BUILD, EX_EFFECT_MOUNT, EX_EFFECT_LIFT};
    const ExWorld *world = selection->world;

    if (ex_squad_has(selection, intent->target))
        return EX_INTENT_MOVE;
    if (!ex_world_are_friends(world, ex_squad_get(selection, 0), intent->target) &&
        ex_squad_is_armed(selection))
        return EX_INTENT_ATTACK;
    if (find_action(selection, intent, deeds, G_N_ELEMENTS(deeds)))
        return EX_INTENT_ACT;
    return !is_primary && ex_world_are_friends(world, ex_squad_get(selection, 0), intent->target) &&
                   ex_world_get_type(world, intent->target)->speed > 0
               ? EX_INTENT_FOLLOW
               : EX_INTENT_MOVE;
}

static ExIntentKind choose_kind(const ExCommander *commander, ExIntent *intent, const ExPointer *pointer,
                                bool is_far)
{
    static const ExEffect fetching[] = {EX_EFFECT_TAKE, EX_EFFECT_USE};
    const ExSquad *selection = &commander->selection;
    const bool is_primary = pointer->button != GDK_BUTTON_SECONDARY;
    const bool has_anyone = selection->ids->len > 0;

    if (has_anyone && commander->aim == EX_INTENT_ACT) {
        intent->action = commander->aimed_action;
        return can_any_do(selection, intent) ? EX_INTENT_ACT : EX_INTENT_NONE;
    }
    if (has_anyone && (commander->aim == EX_INTENT_ATTACK_MOVE || (pointer->modifiers & GDK_CONTROL_MASK)))
        return intent->target && !is_far && !ex_world_is_commandable(selection->world, intent->target) &&
                       ex_squad_is_armed(selection)
                   ? EX_INTENT_ATTACK
                   : EX_INTENT_ATTACK_MOVE;
    if (is_primary && intent->target && ex_world_is_commandable(selection->world, intent->target))
        return EX_INTENT_SELECT;
    if (!has_anyone || (is_primary && (pointer->modifiers & GDK_SHIFT_MASK)))
        return EX_INTENT_NONE;
    if (is_far)
        return intent->target &&
                       !ex_world_are_friends(selection->world, ex_squad_get(selection, 0), intent->target)
                   ? EX_INTENT_ATTACK_MOVE
                   : EX_INTENT_MOVE;

    const ExIntentKind kind =
        intent->target ? interpret_target(selection, intent, is_primary) : EX_INTENT_MOVE;
    return kind == EX_INTENT_MOVE && intent->pile &&
                   find_action(selection, intent, fetching, G_N_ELEMENTS(fetching))
               ? EX_INTENT_FETCH
               : kind;
}

ExIntent ex_commander_interpret(const ExCommander *commander, double moment, const ExPointer *pointer,
                                bool is_far)
{
    const ExWorld *world = commander->session->world;
    ExIntent intent = {.tile = ex_map_clamp_to_area(world->place->terrain->map, pointer->tile),
                       .target = ex_scene_pick(world, moment, pointer->at),
                       .pile = is_far ? NULL : ex_scene_pick_pile(world, pointer->at)};

    if (intent.target && ex_conduct_has(ex_world_get_conduct(world, intent.target), EX_CONDITION_INVISIBLE))
        intent.target = NULL;
    intent.kind = choose_kind(commander, &intent, pointer, is_far);
    if (intent.pile && (intent.kind == EX_INTENT_FETCH || (intent.kind == EX_INTENT_ACT && !intent.target)))
        intent.tile = (ExPoint){intent.pile->x, intent.pile->y};
    else if (intent.target && intent.kind >= EX_INTENT_FOLLOW)
        intent.tile = ex_character_get_tile(intent.target);
    return intent;
}

const char *ex_intent_get_label(const ExIntent *intent)
{
    switch (intent->kind) {
    case EX_INTENT_ATTACK_MOVE:
        return _("Attack-move");
    case EX_INTENT_FOLLOW:
        return _("Follow");
    case EX_INTENT_ATTACK:
        return _("Attack");
    case EX_INTENT_FETCH:
    case EX_INTENT_ACT:
        return ex_type_get_label(&intent->action->type);
    default:
        return NULL;
    }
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
    if (!ex_session_obey(commander->session, &(ExOrder){.name = (char *)function, .arguments = arguments},
                         &error) &&
        ex_world_check_handlers(commander->session->world, NULL))
        g_warning("the player’s order was refused: %s", error->message);
    commander->aim = EX_INTENT_NONE;
    ex_squad_renew(&commander->selection);
    ex_speakers_answer(commander->speakers, who, EX_ANSWER_REPLY);
}

void ex_commander_order(ExCommander *commander, const char *function, ExValue *argument)
{
    ex_squad_sort(&commander->selection);
    give(commander, function, commander->selection.ids, argument, NULL);
}

bool ex_action_needs_target(const ExAction *action)
{
    return action->effect == EX_EFFECT_LIFT || action->effect == EX_EFFECT_MOUNT ||
           action->effect == EX_EFFECT_BUILD || action->effect == EX_EFFECT_TAKE ||
           action->effect == EX_EFFECT_USE;
}

/* Many can build one thing, or pray, but only the nearest goes to pick something up or to ride it. */
static void act(ExCommander *commander, const ExIntent *intent)
{
    const ExSquad *selection = &commander->selection;
    const ExEffect effect = intent->action->effect;
    const bool is_for_one = ex_action_needs_target(intent->action) && effect != EX_EFFECT_BUILD;
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));
    int64_t nearest = INT64_MAX;

    for (guint i = 0; i < selection->ids->len; i++) {
        const ExCharacter *character = ex_squad_get(selection, i);
        const int64_t distance = ex_point_distance_squared(ex_character_get_tile(character), intent->tile);

        if (!can_do(selection->world, character, intent) || (is_for_one && distance >= nearest))
            continue;
        nearest = distance;
        g_array_set_size(ids, is_for_one ? 0 : ids->len);
        g_array_append_val(ids, character->id);
    }
    if (ids->len == 0)
        return;

    ExValue *target = !ex_action_needs_target(intent->action) ? NULL
                      : effect == EX_EFFECT_TAKE || effect == EX_EFFECT_USE
                          ? ex_value_new_int(intent->pile->id)
                          : ex_value_new_int(intent->target->id);
    give(commander, "act", ids, ex_value_new_text(intent->action->id), target);
}

void ex_commander_act(ExCommander *commander, const ExAction *action)
{
    ex_squad_sort(&commander->selection);
    if (ex_action_needs_target(action)) {
        commander->aim = EX_INTENT_ACT;
        commander->aimed_action = action;
    } else {
        act(commander, &(ExIntent){EX_INTENT_ACT, .action = action});
    }
}

void ex_commander_obey(ExCommander *commander, const ExIntent *intent)
{
    const GArray *ids = commander->selection.ids;

    ex_squad_sort(&commander->selection);
    if (intent->kind == EX_INTENT_MOVE || intent->kind == EX_INTENT_ATTACK_MOVE)
        give(commander, intent->kind == EX_INTENT_MOVE ? "move" : "attack_move", ids,
             ex_value_new_int(intent->tile.x), ex_value_new_int(intent->tile.y));
    else if (intent->kind == EX_INTENT_FOLLOW || intent->kind == EX_INTENT_ATTACK)
        give(commander, intent->kind == EX_INTENT_FOLLOW ? "follow" : "attack", ids,
             ex_value_new_int(intent->target->id), NULL);
    else if (intent->kind == EX_INTENT_FETCH || intent->kind == EX_INTENT_ACT)
        act(commander, intent);
    commander->aim = EX_INTENT_NONE;
}
