#include "roleplay/runtime/changes.h"

#include "roleplay/runtime/bodies.h"
#include "roleplay/runtime/reckoning.h"
#include "sim/battle.h"
#include "sim/roles.h"
#include "sim/vitals.h"

const ExEventType ex_roleplay_attribute_changed_event = {
    "attribute_changed",
    N_("An item, a skill, a tile or the story has changed an attribute. The text is its id, and the amount "
       "is its "
       "value."),
    N_("the attribute {text} of {character} changes"), EX_TOPIC_CHARACTERS, &ex_roleplay_attribute_record};
const ExEventType ex_roleplay_revived_event = {
    "revived", N_("A cast member who had fallen has health again. The text is its id."),
    N_("the cast member {text} is revived"), EX_TOPIC_BATTLE, &ex_cast_member_record};
const ExEventType ex_roleplay_learnt_event = {"learnt", N_("Someone has a new skill. The text is its id."),
                                              N_("{character} learns the skill {text}"), EX_TOPIC_CHARACTERS,
                                              &ex_roleplay_skill_record};

/* NULL for a character that is gone, and is not of the cast. */
static ExRoleplayLedger *open_ledger(ExWorld *world, ExRoleplayWho who)
{
    if (who.member)
        ex_roleplay_bodies_follow(world);
    return who.member || ex_roleplay_find_body(world, who) ? ex_roleplay_ledger_need(world, who) : NULL;
}

static ExRoleplayChange *need_change(ExRoleplayLedger *ledger, const ExRoleplayAttribute *attribute)
{
    return ex_roleplay_entries_need(ledger->attributes, &ex_roleplay_change_record, attribute->id);
}

static void change_body(ExWorld *world, ExCharacter *body, int amount, ExRoleplayWho by)
{
    ExCharacter *attacker = ex_roleplay_find_body(world, by);
    const bool is_attack = attacker && !ex_world_are_friends(world, attacker, body);

    if (amount >= 0) {
        ex_vitals_heal(world, body, MIN(amount, EX_MOST_HEALTH));
        return;
    }
    ex_vitals_wound(world, body, -amount,
                    is_attack ? (ExAssailant){attacker->id, attacker->team} : (ExAssailant){0});
    if (is_attack && body->health > 0)
        ex_battle_feel_blow(world, body, attacker);
}

static void change_health(ExWorld *world, ExRoleplayWho who, const ExRoleplayAttribute *health, int amount)
{
    ExRoleplayLedger *ledger = ex_roleplay_ledger_need(world, who);
    const bool had_fallen = ledger->has_fallen;
    const ExRoleplayReading reading = ex_roleplay_read(world, who, health);
    const int value = CLAMP(reading.value + amount, 0, reading.full);

    need_change(ledger, health)->drift = value - reading.full;
    if (value == 0 && !had_fallen) {
        ex_roleplay_bodies_fall(world, who);
    } else if (value > 0 && had_fallen) {
        ledger->has_fallen = false;
        /* A new body would move the others in memory, under the rule that has one of them use an item. */
        ex_roleplay_get_company(world)->is_mustered = false;
        ex_world_report(world, (ExEvent){&ex_roleplay_revived_event,
                                         ex_roles_find_player(world->place, who.member->id), who.member->id});
    }
}

static void report_change(ExWorld *world, ExRoleplayWho who, const ExRoleplayAttribute *attribute,
                          const ExRoleplayReading *before)
{
    const ExRoleplayReading after = ex_roleplay_read(world, who, attribute);

    if (after.value != before->value || after.base != before->base)
        ex_roleplay_report(world, &ex_roleplay_attribute_changed_event, who, attribute->id, after.value);
}

void ex_roleplay_change(ExWorld *world, ExRoleplayWho who, const ExRoleplayAttribute *attribute, int amount,
                        ExRoleplayWho by)
{
    if (who.member)
        ex_roleplay_bodies_follow(world);

    const bool is_health = attribute == ex_roleplay_get_company(world)->health;
    const ExRoleplayReading before = ex_roleplay_read(world, who, attribute);
    ExCharacter *body = ex_roleplay_find_body(world, who);

    if (!body && !who.member)
        return;
    if (is_health && body) {
        change_body(world, body, amount, by);
    } else if (is_health) {
        change_health(world, who, attribute, amount);
    } else {
        const bool is_pool = ex_roleplay_attribute_is_pool(attribute);
        const int from = is_pool ? before.value : before.current;
        const int top = is_pool ? before.full : MAX(attribute->most, from);
        const int to = (int)CLAMP((int64_t)from + amount, MIN(attribute->least, from), top);

        need_change(ex_roleplay_ledger_need(world, who), attribute)->drift =
            to - (is_pool ? before.full : before.base);
    }
    if (!is_health || !body)
        ex_roleplay_bodies_refresh(world, who);
    report_change(world, who, attribute, &before);
}

void ex_roleplay_grow(ExWorld *world, ExRoleplayWho who, const ExRoleplayAttribute *attribute, int amount)
{
    ExRoleplayLedger *ledger = open_ledger(world, who);

    if (!ledger)
        return;

    const ExRoleplayReading before = ex_roleplay_read(world, who, attribute);
    const int64_t base = CLAMP((int64_t)before.base + amount, MIN(attribute->least, before.base),
                               MAX(attribute->most, before.base));
    ExRoleplayChange *change = need_change(ledger, attribute);

    change->growth = (int32_t)CLAMP(change->growth + base - before.base, INT64_C(-2) * EX_ROLEPLAY_MOST_VALUE,
                                    INT64_C(2) * EX_ROLEPLAY_MOST_VALUE);
    ex_roleplay_bodies_refresh(world, who);
    report_change(world, who, attribute, &before);
}

void ex_roleplay_restore(ExWorld *world, ExRoleplayWho who, const ExRoleplayAttribute *attribute)
{
    const ExRoleplayReading reading = ex_roleplay_read(world, who, attribute);

    ex_roleplay_change(world, who, attribute,
                       ex_roleplay_attribute_is_pool(attribute) ? reading.full - reading.value
                                                                : reading.base - reading.current,
                       (ExRoleplayWho){0});
}

void ex_roleplay_set_power(ExWorld *world, ExRoleplayWho who, const ExRoleplaySkill *skill, int64_t power)
{
    ExRoleplayLedger *ledger = open_ledger(world, who);
    const bool is_new = power > 0 && ex_roleplay_get_power(world, who, skill) == 0;

    if (!ledger)
        return;

    ExRoleplayTalent *talent =
        ex_roleplay_entries_need(ledger->skills, &ex_roleplay_talent_record, skill->id);
    talent->power = (int32_t)CLAMP(power, 0, EX_ROLEPLAY_MOST_POWER);
    ex_roleplay_bodies_refresh(world, who);
    if (is_new)
        ex_roleplay_report(world, &ex_roleplay_learnt_event, who, skill->id, talent->power);
}

void ex_roleplay_set_equipped(ExWorld *world, ExRoleplayWho who, const char *slot, const ExItem *item)
{
    ExRoleplayLedger *ledger = open_ledger(world, who);

    if (!ledger)
        return;
    ex_roleplay_entries_drop(ledger->equipment, &ex_roleplay_worn_record, slot);
    if (ex_roleplay_get_equipped(world, who, slot) != item) {
        ExRoleplayWorn *worn = ex_roleplay_entries_need(ledger->equipment, &ex_roleplay_worn_record, slot);

        worn->item = item ? g_strdup(item->id) : NULL;
    }
    ex_roleplay_bodies_refresh(world, who);
}

void ex_roleplay_set_fact(ExWorld *world, ExRoleplayWho who, const ExRoleplayFact *fact)
{
    ExRoleplayLedger *ledger = open_ledger(world, who);
    g_autoptr(GPtrArray) facts = ex_roleplay_list_profile(world, who);
    const ExRoleplayFact *former = ex_roleplay_entries_find(facts, fact->id);

    if (!ledger)
        return;

    char *label = g_strdup(fact->label || !former ? fact->label : former->label);
    ExRoleplayFact *line = ex_roleplay_entries_need(ledger->profile, &ex_roleplay_fact_record, fact->id);
    g_free(line->label);
    g_free(line->text);
    line->label = label;
    line->text = g_strdup(fact->text);
}
