#include "panels/variable-entries.h"

#include "document/variables.h"
#include "modes/inquiry.h"
#include "panels/variable-page.h"
#include "sim/variables.h"

static guint count_own(ExEditor *editor)
{
    return ex_editor_get_mission(editor) ? ex_editor_get_mission(editor)->variables->len : 0;
}

guint ex_variable_entries_count(ExEditor *editor, gpointer unused)
{
    return count_own(editor) + editor->campaign->manifest->variables->len;
}

ExVariableEntry ex_variable_entries_get(ExEditor *editor, guint index)
{
    if (index < count_own(editor))
        return (ExVariableEntry){editor->chapter,
                                 g_ptr_array_index(ex_editor_get_mission(editor)->variables, index)};
    return (ExVariableEntry){
        NULL, g_ptr_array_index(editor->campaign->manifest->variables, index - count_own(editor))};
}

char *ex_variable_entry_dup_address(ExVariableEntry entry)
{
    return ex_address_of_variable(entry.chapter, entry.variable->id);
}

char *ex_variable_entry_describe_value(ExEditor *editor, ExVariableEntry entry)
{
    const ExWorld *world = editor->play ? ex_play_get_world(editor->play) : NULL;
    const ExValue *value = entry.variable->start;

    if (world && entry.chapter && !g_str_equal(world->here, entry.chapter))
        return NULL;
    if (world)
        value = entry.chapter ? ex_value_get(world->vars, entry.variable->id)
                              : ex_variables_get_shared(world, entry.variable->id);
    return ex_variable_describe_value(editor, entry.variable->kind, value);
}

void ex_variable_entries_fill(ExEditor *editor, guint index, ExRosterRow *row, gpointer unused)
{
    const ExVariableEntry entry = ex_variable_entries_get(editor, index);
    const char *id = entry.variable->id;
    const bool is_hidden = !entry.chapter && ex_variable_find(editor->campaign, ex_editor_get_mission(editor),
                                                              id, NULL) != entry.variable;
    g_autofree char *value = ex_variable_entry_describe_value(editor, entry);
    g_autofree char *address = ex_variable_entry_dup_address(entry);

    row->title =
        value ? g_strdup_printf("%s = %s", id, value) : g_strdup_printf(_("%s is on another map"), id);
    row->detail = g_strjoin(" · ", entry.chapter ? _("Mission") : _("Campaign"),
                            is_hidden ? _("hidden by the mission’s")
                                      : _(ex_variable_kind_choices[entry.variable->kind].label),
                            entry.variable->comment, NULL);
    row->has_toggle = true;
    row->is_toggled = ex_inquiry_has_flag(ex_editor_get_inquiry(editor), address, EX_FLAG_WATCHED);
}

void ex_variable_entries_watch(ExEditor *editor, guint index, bool on, gpointer unused)
{
    g_autofree char *address = ex_variable_entry_dup_address(ex_variable_entries_get(editor, index));

    ex_inquiry_set_flags(ex_editor_get_inquiry(editor), address,
                         on ? EX_FLAG_WATCHED : EX_FLAG_WATCHED | EX_FLAG_BREAKS, on);
}
