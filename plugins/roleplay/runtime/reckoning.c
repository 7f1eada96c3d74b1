#include "roleplay/runtime/reckoning.h"

#include "roleplay/runtime/party.h"
#include "roleplay/runtime/paths.h"
#include "sim/effort.h"

enum {
    /* Of a slot or a skill. More are beyond any script's limit already, and would overflow the count. */
    MOST_LOOKUPS = 10000000
};

ExRoleplaySubject ex_roleplay_subject_of(const ExWorld *world, ExRoleplayWho who)
{
    const ExCharacter *body = ex_roleplay_find_body(world, who);
    const ExCharacterType *type = ex_campaign_find(world->campaign, &ex_character_type_record,
                                                   who.member ? who.member->character_type : NULL, NULL);

    if (!type && body)
        type = ex_world_get_type(world, body);
    return (ExRoleplaySubject){world->campaign,
                               world,
                               who,
                               type,
                               ex_roleplay_sheet_find(who.member, type),
                               ex_roleplay_ledger_find(world, who)};
}

ExRoleplaySubject ex_roleplay_subject_of_type(const ExCampaign *campaign, const ExCharacterType *type)
{
    return (ExRoleplaySubject){campaign, .type = type, .start = ex_roleplay_sheet_find(NULL, type)};
}

/* NULL unless it is one for @slot. */
static const ExItem *find_fitting(const ExCampaign *campaign, const char *id, const char *slot)
{
    const ExItem *item = ex_campaign_find(campaign, &ex_item_record, id, NULL);

    return item && g_strcmp0(ex_roleplay_item_get(item)->slot, slot) == 0 ? item : NULL;
}

const ExItem *ex_roleplay_subject_get_item(const ExRoleplaySubject *subject, const char *slot)
{
    const ExRoleplayWorn *worn =
        subject->ledger ? ex_roleplay_entries_find(subject->ledger->equipment, slot) : NULL;
    const ExItem *item = NULL;

    if (subject->trying && g_strcmp0(ex_roleplay_item_get(subject->trying)->slot, slot) == 0)
        return subject->trying;
    if (g_strcmp0(subject->emptied, slot) == 0)
        return NULL;
    if (worn)
        return find_fitting(subject->campaign, worn->item, slot);
    for (guint i = 0; !item && subject->start && i < subject->start->equipment->len; i++)
        item = find_fitting(subject->campaign, g_ptr_array_index(subject->start->equipment, i), slot);
    return item;
}

int ex_roleplay_subject_get_power(const ExRoleplaySubject *subject, const char *skill)
{
    const ExRoleplayTalent *talent =
        subject->ledger ? ex_roleplay_entries_find(subject->ledger->skills, skill) : NULL;

    if (!talent && subject->start)
        talent = ex_roleplay_entries_find(subject->start->skills, skill);
    return talent ? talent->power : 0;
}

typedef struct {
    ExRoleplayTree tree;
    const ExType *leaf;
    GArray *modifiers;
} Search;

static int apply_power(const ExRoleplaySubject *subject, ExRoleplayTree tree, const ExType *source, int value)
{
    return tree == EX_ROLEPLAY_SKILLS
               ? ex_roleplay_take_percent(value, ex_roleplay_subject_get_power(subject, source->id))
               : value;
}

int ex_roleplay_weigh(const ExRoleplaySubject *subject, ExRoleplayTree tree, const ExType *source, int value)
{
    const int64_t percent = 100 + (int64_t)ex_roleplay_sum_modifiers(subject, tree, source);

    return ex_roleplay_take_percent(apply_power(subject, tree, source, value), MAX(percent, 0));
}

/* What strengthens items and skills is not strengthened in its turn, so nothing goes round in a circle. */
static void search_source(const Search *search, const ExRoleplaySubject *owner, ExRoleplayTree tree,
                          const ExType *source, bool is_lent)
{
    const GPtrArray *targets = tree == EX_ROLEPLAY_SKILLS
                                   ? ((const ExRoleplaySkill *)source)->targets
                                   : ex_roleplay_item_get((const ExItem *)source)->targets;

    for (guint i = 0; i < targets->len; i++) {
        const ExRoleplayTarget *target = g_ptr_array_index(targets, i);

        if (target->tree != search->tree ||
            !(is_lent ? target->scope == EX_ROLEPLAY_PARTY_ALL : ex_roleplay_target_lasts(target)) ||
            !ex_roleplay_path_covers(target->path, search->tree, search->leaf))
            continue;

        const ExRoleplayModifier modifier = {source, tree,
                                             search->tree == EX_ROLEPLAY_ATTRIBUTES
                                                 ? ex_roleplay_weigh(owner, tree, source, target->value)
                                                 : apply_power(owner, tree, source, target->value)};
        g_array_append_val(search->modifiers, modifier);
    }
}

static void search_owner(const Search *search, const ExRoleplaySubject *owner, bool is_lent)
{
    if (!owner->start && !owner->ledger && !owner->trying)
        return;

    g_autoptr(GPtrArray) slots = ex_campaign_list_ids(owner->campaign, &ex_roleplay_slot_record);
    g_autoptr(GPtrArray) skills = ex_roleplay_path_list(owner->campaign, EX_ROLEPLAY_SKILLS, NULL);
    for (guint i = 0; i < slots->len; i++) {
        const ExItem *item = ex_roleplay_subject_get_item(owner, g_ptr_array_index(slots, i));

        if (item)
            search_source(search, owner, EX_ROLEPLAY_ITEMS, &item->type, is_lent);
    }
    for (guint i = 0; i < skills->len; i++) {
        const ExRoleplaySkill *skill = g_ptr_array_index(skills, i);

        if (skill->passive && ex_roleplay_subject_get_power(owner, skill->id) > 0)
            search_source(search, owner, EX_ROLEPLAY_SKILLS, &skill->type, is_lent);
    }
}

GArray *ex_roleplay_list_modifiers(const ExRoleplaySubject *subject, ExRoleplayTree tree, const ExType *leaf)
{
    const ExWorld *world = subject->world;
    const Search search = {tree, leaf, g_array_new(FALSE, FALSE, sizeof(ExRoleplayModifier))};
    const bool is_in_party = world && ex_roleplay_party_find(world, subject->who) >= 0;

    search_owner(&search, subject, false);
    for (guint i = 0; is_in_party && i < ex_roleplay_party_count(world); i++) {
        const ExRoleplaySubject other = ex_roleplay_subject_of(world, ex_roleplay_party_get(world, i));

        if (other.who.member != subject->who.member && !ex_roleplay_has_fallen(world, other.who))
            search_owner(&search, &other, true);
    }
    return search.modifiers;
}

int ex_roleplay_sum_modifiers(const ExRoleplaySubject *subject, ExRoleplayTree tree, const ExType *leaf)
{
    g_autoptr(GArray) modifiers = ex_roleplay_list_modifiers(subject, tree, leaf);
    int64_t sum = 0;

    for (guint i = 0; i < modifiers->len; i++)
        sum += g_array_index(modifiers, ExRoleplayModifier, i).value;
    return ex_roleplay_limit(sum);
}

/* The crowds of a type without a sheet fight as the core has them. */
static int find_first_base(const ExRoleplaySubject *subject, const ExRoleplayAttribute *attribute)
{
    const ExRoleplayScore *score =
        subject->start ? ex_roleplay_entries_find(subject->start->attributes, attribute->id) : NULL;
    const bool is_plain = !subject->start && !subject->who.member;

    if (score)
        return score->base;
    if (attribute->tie == EX_ROLEPLAY_HEALTH && subject->type && (is_plain || attribute->start <= 0))
        return subject->type->health;
    return is_plain && attribute->tie != EX_ROLEPLAY_UNTIED ? 0 : attribute->start;
}

/* A body's own health counts while it is the sheet's. */
static int find_lost_health(const ExRoleplaySubject *subject, int drift)
{
    const ExCharacter *body = subject->world ? ex_roleplay_find_body(subject->world, subject->who) : NULL;

    return body && (!subject->who.member || (subject->ledger && subject->ledger->body == body->id))
               ? ex_world_get_full_health(subject->world, body) - body->health
               : -drift;
}

static ExRoleplayReading reckon_health(const ExRoleplaySubject *subject, const ExRoleplayAttribute *attribute,
                                       ExRoleplayReading reading, int drift)
{
    const bool has_fallen = subject->world && ex_roleplay_has_fallen(subject->world, subject->who);

    reading.full = (int32_t)CLAMP((int64_t)reading.base + reading.modifier, 1,
                                  CLAMP(MAX(attribute->most, reading.base), 1, EX_MOST_HEALTH));
    reading.value = has_fallen ? 0
                               : (int32_t)CLAMP((int64_t)reading.full - find_lost_health(subject, drift), 1,
                                                reading.full);
    reading.current = reading.base - (reading.full - reading.value);
    return reading;
}

ExRoleplayReading ex_roleplay_reckon(const ExRoleplaySubject *subject, const ExRoleplayAttribute *attribute)
{
    const ExRoleplayChange *change =
        subject->ledger ? ex_roleplay_entries_find(subject->ledger->attributes, attribute->id) : NULL;
    const int drift = change ? change->drift : 0;
    ExRoleplayReading reading = {
        .base =
            ex_roleplay_limit((int64_t)find_first_base(subject, attribute) + (change ? change->growth : 0)),
        .modifier = ex_roleplay_sum_modifiers(subject, EX_ROLEPLAY_ATTRIBUTES, &attribute->type)};

    if (attribute->tie == EX_ROLEPLAY_HEALTH && attribute == ex_roleplay_find_health(subject->campaign))
        return reckon_health(subject, attribute, reading, drift);
    reading.full =
        (int32_t)CLAMP((int64_t)reading.base + reading.modifier, attribute->least, attribute->most);
    reading.current = ex_roleplay_limit((int64_t)reading.base + drift);
    reading.value =
        ex_roleplay_attribute_is_pool(attribute)
            ? (int32_t)CLAMP((int64_t)reading.full + drift, attribute->least, reading.full)
            : (int32_t)CLAMP((int64_t)reading.current + reading.modifier, attribute->least, attribute->most);
    return reading;
}

void ex_roleplay_reckon_prowess(const ExRoleplaySubject *subject, ExProwess *prowess)
{
    g_autoptr(GPtrArray) attributes = ex_roleplay_path_list(subject->campaign, EX_ROLEPLAY_ATTRIBUTES, NULL);
    const ExRoleplayAttribute *health = ex_roleplay_find_health(subject->campaign);

    if (health)
        prowess->health = ex_roleplay_reckon(subject, health).full;
    for (guint i = 0; i < attributes->len; i++) {
        const ExRoleplayAttribute *attribute = g_ptr_array_index(attributes, i);
        int32_t *figure = attribute->tie == EX_ROLEPLAY_DAMAGE   ? &prowess->damage
                          : attribute->tie == EX_ROLEPLAY_ARMOUR ? &prowess->armour
                          : attribute->tie == EX_ROLEPLAY_SPEED  ? &prowess->haste
                                                                 : NULL;

        if (figure)
            *figure = ex_roleplay_limit((int64_t)*figure + ex_roleplay_reckon(subject, attribute).value);
    }
}

/* Each looks through all slots and skills, for everyone in the party. */
void ex_roleplay_spend_effort(ExWorld *world, uint64_t n_readings)
{
    g_autoptr(GPtrArray) slots = ex_campaign_list_ids(world->campaign, &ex_roleplay_slot_record);
    g_autoptr(GPtrArray) skills = ex_campaign_list_ids(world->campaign, &ex_roleplay_skill_record);
    const uint64_t n_lookups =
        n_readings * (1 + ex_roleplay_party_count(world)) * (1 + slots->len + skills->len);

    ex_effort_spend(world->place, MIN(n_lookups, MOST_LOOKUPS), EX_EFFORT_ORDERING);
}
