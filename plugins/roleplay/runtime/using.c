#include "roleplay/runtime/using.h"

#include "roleplay/runtime/bodies.h"
#include "roleplay/runtime/changes.h"
#include "roleplay/runtime/targets.h"
#include "sim/inventory.h"

const ExEventType ex_roleplay_equipped_event = {
    "equipped", N_("Someone has equipped an item. The text is its id."),
    N_("{character} equips the item {text}"), EX_TOPIC_ITEMS, &ex_item_record};
const ExEventType ex_roleplay_unequipped_event = {
    "unequipped", N_("Someone has put an item back in the store. The text is its id."),
    N_("{character} takes off the item {text}"), EX_TOPIC_ITEMS, &ex_item_record};
const ExEventType ex_roleplay_skill_used_event = {
    "skill_used", N_("Someone has used a skill. The text is its id."),
    N_("{character} uses the skill {text}"), EX_TOPIC_CHARACTERS, &ex_roleplay_skill_record};

const char *ex_roleplay_refusal_explain(ExRoleplayRefusal refusal)
{
    switch (refusal) {
    case EX_ROLEPLAY_LACKING:
        return _("There is none to use.");
    case EX_ROLEPLAY_UNSUITABLE:
        return _("That cannot be used in this way.");
    case EX_ROLEPLAY_FALLEN:
        return _("Someone who has fallen cannot do that.");
    case EX_ROLEPLAY_TOO_COSTLY:
        return _("That costs more than is left.");
    case EX_ROLEPLAY_POINTLESS:
        return _("That would change nothing just now.");
    default:
        return NULL;
    }
}

static bool can_act(const ExWorld *world, ExRoleplayWho who)
{
    return (who.member || ex_roleplay_find_body(world, who)) && !ex_roleplay_has_fallen(world, who);
}

static bool is_worn(const ExWorld *world, ExRoleplayWho who, const ExItem *item)
{
    return ex_roleplay_get_equipped(world, who, ex_roleplay_item_get(item)->slot) == item;
}

ExRoleplayRefusal ex_roleplay_check_equip(const ExWorld *world, ExRoleplayWho who, const ExItem *item)
{
    return !ex_roleplay_item_get(item)->slot          ? EX_ROLEPLAY_UNSUITABLE
           : !can_act(world, who)                     ? EX_ROLEPLAY_FALLEN
           : is_worn(world, who, item)                ? EX_ROLEPLAY_POINTLESS
           : ex_inventory_count(world, item->id) == 0 ? EX_ROLEPLAY_LACKING
                                                      : EX_ROLEPLAY_ALLOWED;
}

/* The slot is never empty in between, which would cost a body the health that both items give. */
static void exchange(ExWorld *world, ExRoleplayWho who, const char *slot, const ExItem *item)
{
    const ExItem *former = ex_roleplay_get_equipped(world, who, slot);

    ex_roleplay_set_equipped(world, who, slot, item);
    if (former) {
        ex_inventory_change(world, former->id, 1);
        ex_roleplay_report(world, &ex_roleplay_unequipped_event, who, former->id, 0);
    }
    if (item) {
        ex_inventory_change(world, item->id, -1);
        ex_roleplay_report(world, &ex_roleplay_equipped_event, who, item->id, 0);
    }
}

bool ex_roleplay_equip(ExWorld *world, ExRoleplayWho who, const ExItem *item)
{
    if (ex_roleplay_check_equip(world, who, item) != EX_ROLEPLAY_ALLOWED)
        return false;
    exchange(world, who, ex_roleplay_item_get(item)->slot, item);
    return true;
}

bool ex_roleplay_unequip(ExWorld *world, ExRoleplayWho who, const char *slot)
{
    if (!ex_roleplay_get_equipped(world, who, slot))
        return false;
    exchange(world, who, slot, NULL);
    return true;
}

static ExRoleplayUse describe_item(ExRoleplayWho who, const ExItem *item, ExRoleplayWho on)
{
    const ExRoleplayItem *extras = ex_roleplay_item_get(item);

    return (ExRoleplayUse){who, on, extras->targets, &item->type, EX_ROLEPLAY_ITEMS, extras->slot != NULL};
}

/* Whom the item's own fields, such as its health, are for. */
static ExRoleplayWho find_patient(const ExRoleplayUse *use)
{
    return ex_roleplay_who_is_anyone(use->on) &&
                   !ex_roleplay_targets_have_scope(use->targets, EX_ROLEPLAY_ENEMY_SINGLE)
               ? use->on
               : use->user;
}

static bool would_help_by_itself(const ExWorld *world, const ExItem *item, ExRoleplayWho who)
{
    const ExRoleplayAttribute *health = ex_roleplay_get_company(world)->health;
    const ExCharacter *body = ex_roleplay_find_body(world, who);

    if (body || !health || !can_act(world, who))
        return body && ex_item_has_effect(item) && ex_inventory_would_apply(world, item, body);

    const ExRoleplayReading reading = ex_roleplay_read(world, who, health);
    return item->health < 0 || (item->health > 0 && reading.value < reading.full);
}

ExRoleplayRefusal ex_roleplay_check_consume(const ExWorld *world, ExRoleplayWho who, const ExItem *item,
                                            ExRoleplayWho on)
{
    const ExRoleplayItem *extras = ex_roleplay_item_get(item);
    const ExRoleplayUse use = describe_item(who, item, on);
    const bool does_nothing = extras->targets->len == 0 && !ex_item_has_effect(item);

    if (extras->slot ? !is_worn(world, who, item) : does_nothing && !extras->reusable)
        return EX_ROLEPLAY_UNSUITABLE;
    if (!extras->slot && ex_inventory_count(world, item->id) == 0)
        return EX_ROLEPLAY_LACKING;
    if (!can_act(world, who))
        return EX_ROLEPLAY_FALLEN;
    /* One that is reusable and does nothing is there for the triggers to hear of. */
    return (does_nothing && extras->reusable) || would_help_by_itself(world, item, find_patient(&use)) ||
                   ex_roleplay_use_would_change(world, &use)
               ? EX_ROLEPLAY_ALLOWED
               : EX_ROLEPLAY_POINTLESS;
}

static void sound(ExWorld *world, ExRoleplayWho who, const char *id)
{
    const ExCharacter *body = ex_roleplay_find_body(world, who);

    if (body)
        ex_world_sound(world, id, ex_character_get_tile(body), body->id);
    else if (id)
        ex_world_report(world, (ExEvent){&ex_sounded_event, .text = id, .amount = 1});
}

bool ex_roleplay_consume(ExWorld *world, ExRoleplayWho who, const ExItem *item, ExRoleplayWho on)
{
    const ExRoleplayAttribute *health = ex_roleplay_get_company(world)->health;
    const ExRoleplayUse use = describe_item(who, item, on);
    const ExRoleplayWho patient = find_patient(&use);

    ex_roleplay_use_spend_effort(world, &use);
    if (ex_roleplay_check_consume(world, who, item, on) != EX_ROLEPLAY_ALLOWED)
        return false;
    if (!use.is_worn && !ex_roleplay_item_get(item)->reusable)
        ex_inventory_change(world, item->id, -1);
    if (ex_roleplay_find_body(world, patient)) {
        ex_inventory_apply(world, item, ex_roleplay_find_body(world, patient));
    } else {
        if (health && item->health != 0 && can_act(world, patient))
            ex_roleplay_change(world, patient, health, item->health, who);
        sound(world, patient, item->sound);
        ex_roleplay_report(world, &ex_used_event, patient, item->id, 0);
    }
    ex_roleplay_use_apply(world, &use);
    return true;
}

static const ExRoleplayAttribute *find_currency(const ExWorld *world, const ExRoleplaySkill *skill)
{
    return ex_campaign_find(world->campaign, &ex_roleplay_attribute_record, skill->paid_with, NULL);
}

ExRoleplayRefusal ex_roleplay_check_skill(const ExWorld *world, ExRoleplayWho who,
                                          const ExRoleplaySkill *skill, ExRoleplayWho on)
{
    const ExRoleplayAttribute *currency = find_currency(world, skill);
    const ExRoleplayUse use = {who, on, skill->targets, &skill->type, EX_ROLEPLAY_SKILLS};

    if (ex_roleplay_get_power(world, who, skill) == 0)
        return EX_ROLEPLAY_LACKING;
    if (skill->passive)
        return EX_ROLEPLAY_UNSUITABLE;
    if (!can_act(world, who))
        return EX_ROLEPLAY_FALLEN;
    if (currency) {
        const ExRoleplayReading reading = ex_roleplay_read(world, who, currency);
        const int64_t held = ex_roleplay_attribute_is_pool(currency) ? reading.value : reading.current;

        if (held - skill->cost < (currency->tie == EX_ROLEPLAY_HEALTH ? 1 : currency->least))
            return EX_ROLEPLAY_TOO_COSTLY;
    }
    return skill->targets->len == 0 || ex_roleplay_use_would_change(world, &use) ? EX_ROLEPLAY_ALLOWED
                                                                                 : EX_ROLEPLAY_POINTLESS;
}

bool ex_roleplay_use_skill(ExWorld *world, ExRoleplayWho who, const ExRoleplaySkill *skill, ExRoleplayWho on)
{
    const ExRoleplayAttribute *currency = find_currency(world, skill);
    const ExRoleplayUse use = {who, on, skill->targets, &skill->type, EX_ROLEPLAY_SKILLS};

    ex_roleplay_use_spend_effort(world, &use);
    if (ex_roleplay_check_skill(world, who, skill, on) != EX_ROLEPLAY_ALLOWED)
        return false;
    if (currency && skill->cost > 0)
        ex_roleplay_change(world, who, currency, -skill->cost, (ExRoleplayWho){0});
    sound(world, who, skill->sound);
    ex_roleplay_report(world, &ex_roleplay_skill_used_event, who, skill->id, 0);
    ex_roleplay_use_apply(world, &use);
    return true;
}

void ex_roleplay_apply_targets(ExWorld *world, ExRoleplayWho user, const GPtrArray *targets)
{
    ex_roleplay_use_apply(world, &(ExRoleplayUse){user, .targets = targets});
}

bool ex_roleplay_targets_have_scope(const GPtrArray *targets, ExRoleplayScope scope)
{
    for (guint i = 0; i < targets->len; i++) {
        if (((const ExRoleplayTarget *)g_ptr_array_index(targets, i))->scope == scope)
            return true;
    }
    return false;
}

static bool claims(const ExItem *item)
{
    const ExRoleplayItem *extras = ex_roleplay_item_get(item);

    return extras->targets->len > 0 || extras->slot || extras->reusable;
}

static bool would_help(const ExWorld *world, const ExItem *item, const ExCharacter *character)
{
    const ExRoleplayWho who = ex_roleplay_who_of_character(world, character->id);

    return ex_character_type_is_living(ex_world_get_type(world, character)) &&
           (ex_roleplay_item_get(item)->slot
                ? ex_roleplay_check_equip(world, who, item)
                : ex_roleplay_check_consume(world, who, item, (ExRoleplayWho){0})) == EX_ROLEPLAY_ALLOWED;
}

static void use(ExWorld *world, const ExItem *item, ExCharacter *character)
{
    const ExRoleplayWho who = ex_roleplay_who_of_character(world, character->id);

    if (ex_roleplay_item_get(item)->slot)
        ex_roleplay_equip(world, who, item);
    else
        ex_roleplay_consume(world, who, item, (ExRoleplayWho){0});
}

const ExItemRules ex_roleplay_item_rules = {claims, would_help, use};
