#include "check/blocks.h"

#include "base/text.h"
#include "check/operands.h"
#include "content/trigger.h"

static bool is_block(const ExRecord *record)
{
    return record == &ex_when_record || record == &ex_test_record || record == &ex_step_record ||
           record == &ex_aim_record;
}

/* Returns false for one whose inner blocks do not count. */
static bool check_block(const ExSetting *setting, const ExRecord *record, const ExBlock *block)
{
    g_autoptr(GError) error = NULL;
    const ExPhrase *phrase =
        block->off ? NULL : ex_setting_find_phrase(setting, ex_family_of(record), block->name, &error);

    if (error)
        ex_file_report(setting->file, setting->problems, EX_SEVERITY_ERROR, block, "%s", error->message);
    if (!phrase)
        return false;
    ex_check_operands(setting, phrase, block->with, block);

    const ExHolds holds = phrase->function ? phrase->function->holds : 0;
    const bool has_conditions = block->conditions && block->conditions->len > 0;
    if ((has_conditions && !(holds & EX_HOLDS_CONDITIONS)) ||
        (block->then && block->then->len > 0 && !(holds & EX_HOLDS_THEN)) ||
        (block->otherwise && block->otherwise->len > 0 && !(holds & EX_HOLDS_OTHERWISE)))
        ex_file_report(setting->file, setting->problems, EX_SEVERITY_WARNING, block,
                       _("“%s” does nothing with the blocks within it"), phrase->name);
    if (holds & EX_HOLDS_CONDITIONS && record != &ex_aim_record && !has_conditions)
        ex_file_report(setting->file, setting->problems, EX_SEVERITY_WARNING, block,
                       _("“%s” has no conditions yet"), phrase->name);
    return true;
}

static void visit(ExSetting setting, const ExRecord *record, const void *data)
{
    const bool is_loop =
        record == &ex_step_record && ex_text_same_name(((const ExBlock *)data)->name, "for_each");

    if (record == &ex_operand_record || record == &ex_placement_record ||
        (is_block(record) && !check_block(&setting, record, data)))
        return;
    setting.has_event |= record == &ex_trigger_record;
    setting.is_in_loop |= is_loop;
    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        const GPtrArray *items = field->kind == &ex_kind_list ? EX_SLOT(GPtrArray *const, field, data) : NULL;

        if (field->kind == &ex_kind_record)
            visit(setting, field->to, &EX_SLOT(const char, field, data));
        for (guint i = 0; items && i < items->len; i++)
            visit(setting, field->to, g_ptr_array_index(items, i));
    }
}

typedef struct {
    GHashTable *groups;
    GHashTable *triggers;
} Mentions;

/* An operand that is called “group” or “groups” is one that a step fills; any other only reads a group. */
static void note_mention(const ExTextUse *use, gpointer data)
{
    const Mentions *mentions = data;

    if (use->field->names == &ex_trigger_record)
        g_hash_table_add(mentions->triggers, (gpointer)use->text);
    if (use->field->names == &ex_group_name_record &&
        (use->field->kind == &ex_kind_ids || g_str_has_suffix(use->address, "/with/group") ||
         g_str_has_suffix(use->address, "/with/groups")))
        g_hash_table_add(mentions->groups, (gpointer)use->text);
}

void ex_check_blocks(const ExFile *mission_file, const ExRegistry *registry, const ExWorld *world,
                     ExProblems *problems)
{
    const ExMission *mission = mission_file->data;
    const bool has_scripts = mission->script || mission->handlers;
    g_autoptr(GHashTable) groups = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) triggers = g_hash_table_new(g_str_hash, g_str_equal);

    if (mission->triggers->len + mission->objectives->len + mission->cutscenes->len == 0)
        return;

    g_autoptr(ExPhrasebook) book = ex_phrasebook_new(registry);
    ex_record_foreach_text(&ex_mission_record, mission, note_mention, &(Mentions){groups, triggers});
    visit((ExSetting){mission_file, book, world, problems, has_scripts ? NULL : groups}, &ex_mission_record,
          mission);
    for (guint i = 0; !has_scripts && i < mission->triggers->len; i++) {
        const ExTrigger *trigger = g_ptr_array_index(mission->triggers, i);

        if ((trigger->when->len == 0 || trigger->off) && !g_hash_table_contains(triggers, trigger->id))
            ex_file_report(mission_file, problems, trigger->off ? EX_SEVERITY_NOTE : EX_SEVERITY_WARNING,
                           trigger,
                           trigger->off ? _("the trigger “%s” is switched off, and nothing switches it on")
                                        : _("the trigger “%s” has no event, and nothing runs it"),
                           trigger->name ? trigger->name : trigger->id);
    }
}
