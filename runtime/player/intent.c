#include "player/intent.h"

#include "content/translation.h"
#include "render/scene.h"
#include "sim/acting.h"
#include "sim/deeds.h"
#include "sim/inventory.h"

bool ex_action_needs_target(const ExAction *action)
{
    return action->effect == EX_EFFECT_LIFT || action->effect == EX_EFFECT_MOUNT ||
           action->effect == EX_EFFECT_BUILD || action->effect == EX_EFFECT_TAKE ||
           action->effect == EX_EFFECT_USE;
}

static const ExSkill *get_listed(const ExWorld *world, const ExCharacter *character, const ExAction *action)
{
    const ExSkill *skill = ex_acting_look_up(world, character, ex_acting_find(world, action->id, NULL));

    return skill && skill->ability ? skill : NULL;
}

bool ex_intent_suits(const ExIntent *intent, const ExWorld *world, const ExCharacter *character)
{
    const ExSkill *skill = get_listed(world, character, intent->action);

    if (!skill || !ex_action_needs_target(intent->action))
        return skill != NULL;
    if (ex_deeds_is_with_items(skill))
        return intent->pile && ex_deeds_suit_pile(character, skill, intent->pile);
    return intent->target && ex_deeds_suit_character(world, character, skill, intent->target);
}

bool ex_intent_suits_any(const ExIntent *intent, const ExSquad *selection)
{
    for (guint i = 0; i < selection->ids->len; i += ex_squad_get_stride(selection)) {
        if (ex_intent_suits(intent, selection->world, ex_squad_get(selection, i)))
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
            if (skill && skill->action->offered && ex_intent_suits(intent, selection->world, character))
                return true;
        }
    }
    return false;
}

static bool is_enemy(const ExSquad *selection, const ExCharacter *character)
{
    return character && !ex_world_are_friends(selection->world, ex_squad_get(selection, 0), character);
}

bool ex_intent_may_attack(const ExIntent *intent, const ExSquad *selection)
{
    return intent->target && !ex_world_is_commandable(selection->world, intent->target) &&
           ex_squad_is_armed(selection);
}

bool ex_intent_may_follow(const ExIntent *intent, const ExSquad *selection)
{
    return intent->target && !ex_squad_has(selection, intent->target) &&
           !is_enemy(selection, intent->target) &&
           ex_world_get_type(selection->world, intent->target)->speed > 0;
}

static ExIntentKind choose_plain_order(ExIntent *intent, const ExSquad *selection)
{
    static const ExEffect deeds[] = {EX_EFFECT_BUILD, EX_EFFECT_MOUNT, EX_EFFECT_LIFT};
    static const ExEffect fetching[] = {EX_EFFECT_TAKE, EX_EFFECT_USE};

    if (is_enemy(selection, intent->target) && ex_squad_is_armed(selection))
        return EX_INTENT_ATTACK;
    if (intent->target && find_action(selection, intent, deeds, G_N_ELEMENTS(deeds)))
        return EX_INTENT_ACT;
    if (intent->pile && find_action(selection, intent, fetching, G_N_ELEMENTS(fetching)))
        return EX_INTENT_ACT;
    intent->action = NULL;
    return EX_INTENT_MOVE;
}

static ExIntentKind choose_kind(ExIntent *intent, const ExSquad *selection, const ExClick *click)
{
    const ExWorld *world = selection->world;
    const bool has_anyone = selection->ids->len > 0;
    const bool is_on_own = intent->target && ex_world_is_commandable(world, intent->target);

    if (click->aim.kind == EX_INTENT_GIVE)
        return is_on_own && ex_inventory_would_help(world, intent->item, intent->target) ? EX_INTENT_GIVE
                                                                                         : EX_INTENT_NONE;
    if (has_anyone && click->aim.kind == EX_INTENT_ACT)
        return ex_intent_suits_any(intent, selection) ? EX_INTENT_ACT : EX_INTENT_NONE;
    if (has_anyone && (click->aim.kind == EX_INTENT_ATTACK_MOVE || click->is_forceful))
        return !click->is_far && ex_intent_may_attack(intent, selection) ? EX_INTENT_ATTACK
                                                                         : EX_INTENT_ATTACK_MOVE;
    if (is_on_own)
        return EX_INTENT_SELECT;
    if (!has_anyone || click->is_adding)
        return EX_INTENT_NONE;
    if (click->is_far)
        return is_enemy(selection, intent->target) ? EX_INTENT_ATTACK_MOVE : EX_INTENT_MOVE;
    return choose_plain_order(intent, selection);
}

ExIntent ex_intent_survey(const ExWorld *world, double moment, ExVector at)
{
    const ExCharacter *target = ex_scene_pick(world, moment, at);
    const bool is_seen =
        target && !ex_conduct_has(ex_world_get_conduct(world, target), EX_CONDITION_INVISIBLE);

    return (ExIntent){.tile = ex_map_clamp_to_area(world->place->terrain->map, ex_tile_at(at)),
                      .target = is_seen ? target : NULL,
                      .pile = ex_scene_pick_pile(world, at)};
}

ExIntent ex_intent_interpret(const ExSquad *selection, double moment, const ExClick *click)
{
    ExIntent intent = ex_intent_survey(selection->world, moment, click->at);

    intent.pile = click->is_far ? NULL : intent.pile;
    intent.action = click->aim.action;
    intent.item = click->aim.item;
    intent.kind = choose_kind(&intent, selection, click);
    return intent;
}

bool ex_intent_is_on_pile(const ExIntent *intent)
{
    return intent->kind == EX_INTENT_ACT &&
           (intent->action->effect == EX_EFFECT_TAKE || intent->action->effect == EX_EFFECT_USE);
}

int64_t ex_intent_get_object(const ExIntent *intent)
{
    const bool is_on_target = intent->kind == EX_INTENT_ACT ? ex_action_needs_target(intent->action)
                                                            : intent->kind >= EX_INTENT_FOLLOW;

    if (ex_intent_is_on_pile(intent))
        return intent->pile->id;
    return is_on_target ? intent->target->id : EX_NOBODY;
}

ExPoint ex_intent_get_goal(const ExIntent *intent)
{
    if (ex_intent_is_on_pile(intent))
        return (ExPoint){intent->pile->x, intent->pile->y};
    return ex_intent_get_object(intent) != EX_NOBODY ? ex_character_get_tile(intent->target) : intent->tile;
}

bool ex_intent_is_hostile(const ExIntent *intent)
{
    return intent->kind == EX_INTENT_ATTACK || intent->kind == EX_INTENT_ATTACK_MOVE;
}

const char *ex_intent_get_label(const ExIntent *intent, const ExCampaign *campaign)
{
    switch (intent->kind) {
    case EX_INTENT_HOLD:
        return _("Hold");
    case EX_INTENT_STOP:
        return _("Cancel Orders");
    case EX_INTENT_POINT:
        return _("Path");
    case EX_INTENT_MOVE:
        return _("Go Here");
    case EX_INTENT_ATTACK_MOVE:
        return _("Fight the Way Here");
    case EX_INTENT_FOLLOW:
        return _("Follow");
    case EX_INTENT_ATTACK:
        return _("Attack");
    case EX_INTENT_GIVE:
        return ex_translate_name(campaign, &ex_item_record, &intent->item->type);
    case EX_INTENT_ACT:
        return ex_translate_name(campaign, &ex_action_record, &intent->action->type);
    default:
        return NULL;
    }
}
