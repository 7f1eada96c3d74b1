#include "content/variable.h"
#include "document/names.h"
#include "document/objective-facts.h"
#include "document/usages.h"
#include "modes/choice.h"
#include "modes/goals.h"
#include "panels/form.h"
#include "panels/goals.h"
#include "panels/panel.h"
#include "panels/sentences.h"

#include <string.h>

typedef struct {
    ExPanel panel;
    GtkLabel *heading;
    GtkWidget *sentence;
    ExForm *text_form;
    ExForm *form;
    GtkLabel *note;
} GoalInspector;

static void rename_chosen(ExEditor *editor, const char *address, const ExValue *id, GError **error)
{
    g_autofree char *renamed = NULL;

    if (id->kind == EX_VALUE_TEXT && !g_str_equal(strrchr(address, '/') + 1, id->text) &&
        ex_edit_rename_to(editor->document, address, id->text, &renamed, error))
        ex_editor_choose(editor, renamed);
    else
        ex_editor_announce(editor, EX_CHANGED_SELECTION);
}

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExEditor *editor = data;
    g_autofree char *address = g_strdup(editor->chosen);
    const bool is_followed = field->names == &ex_variable_record || field->names == &ex_group_name_record ||
                             field->to == &ex_item_record;
    const bool is_emptied = value->kind != EX_VALUE_TEXT || !*value->text;
    g_autoptr(GError) error = NULL;

    if (!address)
        return;
    ex_editor_settle(editor);
    if (field->is_key)
        rename_chosen(editor, address, value, &error);
    else if (is_followed)
        ex_edit_make_counter_follow(editor->document, address, field->key, value, &error);
    else if (g_str_equal(field->key, "text") && is_emptied)
        ex_edit_reword_objective(editor->document, address, &error);
    else
        ex_panel_set_field(editor, address, field, value, burst);
    ex_editor_report(editor, error);
}

static void offer_records(ExOffer *offer, ExEditor *editor, const ExRecord *record)
{
    g_autoptr(GPtrArray) all = ex_names_list(editor->campaign, ex_editor_get_mission(editor), record);

    for (guint i = 0; i < all->len; i++) {
        g_autofree char *id = ex_names_dup_id(record, g_ptr_array_index(all, i));
        g_autofree char *label = ex_names_describe(editor->campaign, record, g_ptr_array_index(all, i));

        ex_offer_add(offer, id, label);
    }
}

static void offer_phases(ExOffer *offer, const void *record, gpointer editor)
{
    offer_records(offer, editor, &ex_phase_record);
}

static void offer_variables(ExOffer *offer, const void *record, gpointer editor)
{
    offer_records(offer, editor, &ex_variable_record);
}

static void offer_groups(ExOffer *offer, const void *record, gpointer editor)
{
    g_autoptr(GPtrArray) groups = ex_mission_list_groups(ex_editor_get_mission(editor));

    for (guint i = 0; i < groups->len; i++)
        ex_offer_add(offer, g_ptr_array_index(groups, i), g_ptr_array_index(groups, i));
}

static const char *list_keys(const ExLocation *location)
{
    const ExMission *mission = location->file->data;
    const ExCounter *counter = location->data;

    if (location->record == &ex_objective_record)
        return mission->phases->len > 0 || ((const ExObjective *)location->data)->phase
                   ? "phase optional hidden id"
                   : "optional hidden id";
    if (location->record == &ex_phase_record)
        return location->index > 0 ? "name status at_once time temperature sky id"
                                   : "name status time temperature sky id";
    return counter->variable || counter->item || counter->group
               ? "item group variable label icon out_of hidden"
               : "item group variable label icon value out_of hidden";
}

static const char *explain(ExEditor *editor, const ExLocation *location)
{
    if (!location)
        return _("A mission is won when its required objectives are done, and lost when one of them fails. "
                 "Choose one "
                 "in the list to change it.");
    if (location->record == &ex_objective_record)
        return _(
            ex_phrasebook_find(editor->book, EX_FAMILY_AIM, ex_aim_get_name(ex_aim_of(location->data)), NULL)
                ->help);
    if (location->record == &ex_counter_record)
        return _("The player sees it at the top right of the game. If it follows nothing, triggers set it.");
    return location->index + 1 < location->list->len
               ? _("It ends when its required objectives are done. Those that you add now join it.")
               : _("The mission is won when its required objectives are done, and those of the whole "
                   "mission. Those "
                   "that you add now join it.");
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    GoalInspector *self = (GoalInspector *)panel;
    ExEditor *editor = panel->editor;
    ExLocation location;

    gtk_widget_set_sensitive(panel->widget, ex_editor_is_editable(editor, &ex_goals_mode));
    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_SELECTION | EX_CHANGED_TERRAIN)))
        return;

    const bool is_chosen = editor->terrain && ex_editor_locate_chosen(editor, &location) &&
                           ex_mode_find_for_address(editor->chosen) == &ex_goals_mode;
    const bool is_objective = is_chosen && location.record == &ex_objective_record;
    g_autofree char *aim = is_objective ? g_strconcat(editor->chosen, "/aim", NULL) : NULL;

    gtk_widget_set_visible(panel->widget, editor->selection->len == 0);
    ex_label_set_text(self->heading, is_chosen ? _(location.record->label) : _("Winning and Losing"));
    ex_label_set_text(self->note, explain(editor, is_chosen ? &location : NULL));
    ex_sentence_show(self->sentence, aim);
    gtk_widget_set_visible(self->sentence, is_objective);
    gtk_widget_set_visible(ex_form_get_widget(self->text_form), is_objective);
    gtk_widget_set_visible(ex_form_get_widget(self->form), is_chosen);
    if (is_objective)
        ex_form_show(self->text_form, location.record, location.data, "text");
    if (is_chosen)
        ex_form_show(self->form, location.record, location.data, list_keys(&location));
}

GtkWidget *ex_goal_inspector_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section(NULL, &heading);
    GoalInspector *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update});

    self->heading = heading;
    self->sentence = ex_sentence_new(editor);
    self->text_form = ex_form_new(editor->campaign, on_edited, editor);
    self->form = ex_form_new(editor->campaign, on_edited, editor);
    self->note = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "max-width-chars", 20, NULL);
    ex_form_set_style(self->text_form, EX_FORM_BARE);
    ex_form_edit_key(self->form);
    ex_form_set_choices(self->form, "phase", offer_phases, editor);
    ex_form_set_choices(self->form, "variable", offer_variables, editor);
    ex_form_set_choices(self->form, "group", offer_groups, editor);
    gtk_widget_add_css_class(GTK_WIDGET(self->note), "dim-label");
    gtk_box_append(GTK_BOX(section), ex_form_get_widget(self->text_form));
    gtk_box_append(GTK_BOX(section), self->sentence);
    gtk_box_append(GTK_BOX(section), ex_form_get_widget(self->form));
    gtk_box_append(GTK_BOX(section), GTK_WIDGET(self->note));
    return ex_panel_start(&self->panel);
}
