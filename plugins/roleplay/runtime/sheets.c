#include "roleplay/runtime/sheets.h"

#include "roleplay/runtime/party.h"
#include "roleplay/runtime/paths.h"
#include "roleplay/runtime/reckoning.h"
#include "sim/corpses.h"
#include "sim/roles.h"

ExRoleplayWho ex_roleplay_who_of_member(const ExWorld *world, const char *id)
{
    return (ExRoleplayWho){ex_campaign_find(world->campaign, &ex_cast_member_record, id, NULL)};
}

ExRoleplayWho ex_roleplay_who_of_character(const ExWorld *world, int64_t id)
{
    const ExRoleplayWho who = ex_roleplay_who_of_member(world, ex_roles_find_member(world->place, id));

    return who.member ? who : (ExRoleplayWho){.character = id};
}

bool ex_roleplay_who_read(const ExWorld *world, const ExValue *value, ExRoleplayWho *who, GError **error)
{
    ExCharacter *character = NULL;

    if (!value || value->kind == EX_VALUE_NULL) {
        *who = ex_roleplay_party_get(world, 0);
        return who->member ||
               ex_fail(error, EX_ERROR_NOT_FOUND, _("nobody is named, and the party has no leader"));
    }
    if (value->kind == EX_VALUE_TEXT) {
        *who = (ExRoleplayWho){ex_campaign_find(world->campaign, &ex_cast_member_record, value->text, error)};
        return who->member != NULL;
    }
    if (value->kind != EX_VALUE_INT)
        return ex_fail(error, EX_ERROR_INVALID,
                       _("a sheet is named by a character’s id, or that of a member of the cast"));
    *who = ex_roleplay_who_of_character(world, value->integer);
    return ex_world_find_character(world, value->integer, &character, error);
}

ExValue *ex_roleplay_who_write(ExRoleplayWho who)
{
    return who.member      ? ex_value_new_text(who.member->id)
           : who.character ? ex_value_new_int(who.character)
                           : ex_value_new_null();
}

ExCharacter *ex_roleplay_find_body(const ExWorld *world, ExRoleplayWho who)
{
    const int64_t id = who.member ? ex_roles_find_player(world->place, who.member->id) : who.character;

    return id == EX_NOBODY || ex_world_is_abroad(world) ? NULL
                                                        : ex_place_find_character(world->place, id, NULL);
}

ExRoleplayReading ex_roleplay_read(const ExWorld *world, ExRoleplayWho who,
                                   const ExRoleplayAttribute *attribute)
{
    return ex_roleplay_read_with(world, who, attribute, NULL);
}

ExRoleplayReading ex_roleplay_read_with(const ExWorld *world, ExRoleplayWho who,
                                        const ExRoleplayAttribute *attribute, const ExItem *item)
{
    ExRoleplaySubject subject = ex_roleplay_subject_of(world, who);

    subject.trying = item;
    return ex_roleplay_reckon(&subject, attribute);
}

ExRoleplayReading ex_roleplay_read_without(const ExWorld *world, ExRoleplayWho who,
                                           const ExRoleplayAttribute *attribute, const ExItem *item)
{
    ExRoleplaySubject subject = ex_roleplay_subject_of(world, who);

    subject.emptied = ex_roleplay_item_get(item)->slot;
    return ex_roleplay_reckon(&subject, attribute);
}

int ex_roleplay_get_modifier(const ExWorld *world, ExRoleplayWho who, ExRoleplayTree tree, const ExType *leaf)
{
    const ExRoleplaySubject subject = ex_roleplay_subject_of(world, who);

    return ex_roleplay_sum_modifiers(&subject, tree, leaf);
}

bool ex_roleplay_has_fallen(const ExWorld *world, ExRoleplayWho who)
{
    const ExRoleplayLedger *ledger = ex_roleplay_ledger_find(world, who);
    const ExCharacter *body = ex_roleplay_find_body(world, who);

    if (body && body->health <= 0)
        return true;
    return who.member ? ledger && ledger->has_fallen : !body && ex_corpses_find(world->place, who.character);
}

int ex_roleplay_get_power(const ExWorld *world, ExRoleplayWho who, const ExRoleplaySkill *skill)
{
    const ExRoleplaySubject subject = ex_roleplay_subject_of(world, who);

    return ex_roleplay_subject_get_power(&subject, skill->id);
}

const ExItem *ex_roleplay_get_equipped(const ExWorld *world, ExRoleplayWho who, const char *slot)
{
    const ExRoleplaySubject subject = ex_roleplay_subject_of(world, who);

    return ex_roleplay_subject_get_item(&subject, slot);
}

GPtrArray *ex_roleplay_list_equipment(const ExWorld *world, ExRoleplayWho who)
{
    g_autoptr(GPtrArray) slots = ex_campaign_list_ids(world->campaign, &ex_roleplay_slot_record);
    GPtrArray *items = g_ptr_array_new();

    for (guint i = 0; i < slots->len; i++) {
        const ExItem *item = ex_roleplay_get_equipped(world, who, g_ptr_array_index(slots, i));

        if (item)
            g_ptr_array_add(items, (gpointer)item);
    }
    return items;
}

GPtrArray *ex_roleplay_list_skills(const ExWorld *world, ExRoleplayWho who)
{
    GPtrArray *skills = ex_roleplay_path_list(world->campaign, EX_ROLEPLAY_SKILLS, NULL);

    for (guint i = skills->len; i-- > 0;) {
        if (ex_roleplay_get_power(world, who, g_ptr_array_index(skills, i)) == 0)
            g_ptr_array_remove_index(skills, i);
    }
    return skills;
}

GPtrArray *ex_roleplay_list_profile(const ExWorld *world, ExRoleplayWho who)
{
    const ExRoleplaySubject subject = ex_roleplay_subject_of(world, who);
    const GPtrArray *first = subject.start ? subject.start->profile : NULL;
    const GPtrArray *later = subject.ledger ? subject.ledger->profile : NULL;
    GPtrArray *facts = g_ptr_array_new();

    for (guint i = 0; first && i < first->len; i++) {
        ExRoleplayFact *fact = g_ptr_array_index(first, i);
        ExRoleplayFact *changed = later ? ex_roleplay_entries_find(later, fact->id) : NULL;

        if ((changed ? changed : fact)->text)
            g_ptr_array_add(facts, changed ? changed : fact);
    }
    for (guint i = 0; later && i < later->len; i++) {
        ExRoleplayFact *fact = g_ptr_array_index(later, i);

        if (fact->text && !(first && ex_roleplay_entries_find(first, fact->id)))
            g_ptr_array_add(facts, fact);
    }
    return facts;
}
