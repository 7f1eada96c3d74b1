/* The problems of paths, attributes, skills and sheets. */
#include "content/block.h"
#include "roleplay/editing/sheet-editing.h"
#include "roleplay/runtime/paths.h"
#include "roleplay/runtime/reckoning.h"

typedef struct {
    const ExCampaign *campaign;
    const ExFile *file;
    ExProblems *problems;
} Checker;

#define REPORT(checker, severity, record, ...) \
    ex_file_report((checker)->file, (checker)->problems, EX_SEVERITY_##severity, (record), __VA_ARGS__)

static void check_path(const Checker *checker, const void *record, ExRoleplayTree tree, const char *path)
{
    g_autoptr(GError) error = NULL;

    if (!ex_roleplay_path_check(checker->campaign, tree, path, &error))
        REPORT(checker, ERROR, record, "%s", error->message);
}

/* The text that an operand gives as it is, or NULL. */
static const char *get_literal(const GPtrArray *operands, const char *name)
{
    const ExOperand *operand = ex_operands_find(operands, name);

    if (!operand)
        return NULL;
    return operand->value && operand->value->kind == EX_VALUE_TEXT ? operand->value->text : operand->text;
}

/* The tree of a function's argument "path", or EX_ROLEPLAY_N_TREES if it has none. */
static ExRoleplayTree find_tree(const char *function, const GPtrArray *operands)
{
    ExRoleplayTree tree = EX_ROLEPLAY_ATTRIBUTES;

    if (g_str_equal(function, "adjust_skills"))
        return EX_ROLEPLAY_SKILLS;
    if (g_str_equal(function, "count_branch"))
        return EX_ROLEPLAY_ITEMS;
    if (!g_str_equal(function, "modifier") && !g_str_equal(function, "restore_attributes"))
        return EX_ROLEPLAY_N_TREES;
    while (ex_operands_find(operands, "tree") && tree < EX_ROLEPLAY_N_TREES &&
           g_strcmp0(ex_roleplay_tree_choices[tree].name, get_literal(operands, "tree")) != 0)
        tree++;
    return tree;
}

static void check_call(const Checker *checker, const void *record, const char *function,
                       const GPtrArray *operands)
{
    const ExRoleplayTree tree = find_tree(function, operands);

    if (tree < EX_ROLEPLAY_N_TREES)
        check_path(checker, record, tree, get_literal(operands, "path"));
}

static void check_text(const ExTextUse *use, gpointer data)
{
    const Checker *checker = data;
    const bool is_target = ex_roleplay_is_field(use->field, &ex_roleplay_target_record, "path");
    const bool is_step = ex_roleplay_is_field(use->field, &ex_step_record, "do");
    const bool is_question = ex_roleplay_is_field(use->field, &ex_operand_record, "ask");
    const void *holder = is_target || is_step || is_question
                             ? ex_roleplay_find_holder(checker->campaign, checker->file, use)
                             : NULL;

    if (holder && is_target)
        check_path(checker, holder, ((const ExRoleplayTarget *)holder)->tree, use->text);
    else if (holder)
        check_call(checker, holder, use->text,
                   is_step ? ((const ExBlock *)holder)->with : ((const ExOperand *)holder)->with);
}

static void check_branches(const Checker *checker, ExRoleplayTree tree, const GPtrArray *leaves)
{
    for (guint i = 0; i < leaves->len; i++) {
        g_autoptr(GError) error = NULL;

        if (!ex_roleplay_path_check_spelling(ex_roleplay_get_branch(tree, leaves->pdata[i]), &error))
            REPORT(checker, ERROR, leaves->pdata[i], "%s", error->message);
    }
}

static void check_attribute(const Checker *checker, const ExRoleplayAttribute *attribute)
{
    const ExRoleplayAttribute *health = ex_roleplay_find_health(checker->campaign);

    if (attribute->tie == EX_ROLEPLAY_HEALTH && health && !g_str_equal(health->id, attribute->id))
        REPORT(checker, WARNING, attribute, _("“%s” is tied to health, but only “%s” counts as that"),
               attribute->id, health->id);
}

static void check_skill(const Checker *checker, const ExRoleplaySkill *skill)
{
    if (skill->cost > 0 && !skill->paid_with)
        REPORT(checker, WARNING, skill, _("the skill “%s” has a cost, but no attribute to pay it with"),
               skill->id);
    for (guint i = 0; skill->passive && i < skill->targets->len; i++) {
        if (!ex_roleplay_target_lasts(g_ptr_array_index(skill->targets, i)))
            REPORT(checker, WARNING, skill->targets->pdata[i],
                   _("the skill “%s” is passive, so its targets can reach only the user or the whole party"),
                   skill->id);
    }
}

static void check_sheet(const Checker *checker, const ExType *owner, const ExRoleplaySheet *sheet)
{
    const ExRoleplaySubject subject = {checker->campaign, .start = sheet};

    for (guint i = 0; i < sheet->equipment->len; i++) {
        const ExItem *item =
            ex_campaign_find(checker->campaign, &ex_item_record, sheet->equipment->pdata[i], NULL);
        const char *slot = item ? ex_roleplay_item_get(item)->slot : NULL;

        if (item && !slot)
            REPORT(checker, ERROR, owner, _("“%s” has no equipment slot"), item->id);
        else if (item && ex_roleplay_subject_get_item(&subject, slot) != item)
            REPORT(checker, WARNING, owner, _("“%s” is left out, for “%s” is in the slot “%s” already"),
                   item->id, ex_roleplay_subject_get_item(&subject, slot)->id, slot);
    }
    for (guint i = 0; i < sheet->attributes->len; i++) {
        const ExRoleplayScore *score = g_ptr_array_index(sheet->attributes, i);

        if (ex_roleplay_entries_find(sheet->attributes, score->attribute) != score)
            REPORT(checker, WARNING, score, _("“%s” is given twice"), score->attribute);
    }
    for (guint i = 0; i < sheet->skills->len; i++) {
        const ExRoleplayTalent *talent = g_ptr_array_index(sheet->skills, i);

        if (ex_roleplay_entries_find(sheet->skills, talent->skill) != talent)
            REPORT(checker, WARNING, talent, _("“%s” is given twice"), talent->skill);
    }
}

static void check_sheets(const Checker *checker, const ExComponent *component, const GPtrArray *owners)
{
    for (guint i = 0; i < owners->len; i++)
        check_sheet(checker, owners->pdata[i], ex_component_get(component, owners->pdata[i]));
}

static void check_types(const Checker *checker, const ExTypeFile *file)
{
    const ExRoleplaySheetTypes *types = ex_component_get(&ex_roleplay_sheet_types_component, file);

    check_branches(checker, EX_ROLEPLAY_ATTRIBUTES, types->attributes);
    check_branches(checker, EX_ROLEPLAY_ITEMS, file->items);
    check_branches(checker, EX_ROLEPLAY_SKILLS, types->skills);
    for (guint i = 0; i < types->attributes->len; i++)
        check_attribute(checker, g_ptr_array_index(types->attributes, i));
    for (guint i = 0; i < types->skills->len; i++)
        check_skill(checker, g_ptr_array_index(types->skills, i));
    check_sheets(checker, &ex_roleplay_member_component, file->cast);
    check_sheets(checker, &ex_roleplay_character_type_component, file->characters);
}

static void check_file(const ExCampaign *campaign, const ExFile *file, ExProblems *problems)
{
    Checker checker = {campaign, file, problems};

    if (file->record == &ex_type_file_record)
        check_types(&checker, file->data);
    if (file->record == &ex_type_file_record || file->record == &ex_mission_record)
        ex_record_foreach_text(file->record, file->data, check_text, &checker);
}

const ExCheckExtension ex_roleplay_sheet_checks = {.check_file = check_file};
