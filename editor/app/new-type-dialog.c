#include "app/new-type-dialog.h"

#include "app/side-window.h"
#include "document/own-types.h"
#include "document/plans.h"
#include "document/subject.h"
#include "modes/requests.h"
#include "panels/field-aids.h"

typedef struct {
    ExPrompt prompt;
    ExEditor *editor;
    const ExRecord *record;
    ExType *type;
    GString *keys;
    GtkEditable *name;
    ExForm *form;
} Draft;

static void draft_free(gpointer data)
{
    Draft *self = data;

    ex_record_free(self->record, self->type);
    g_string_free(self->keys, TRUE);
    g_free(self);
}

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    Draft *self = data;

    ex_field_set(field, self->type, value, NULL);
    ex_form_show(self->form, self->record, self->type, self->keys->str);
}

static void give_plan(const ExCampaign *campaign, ExBuildingType *type)
{
    g_autofree ExPlan *plan = ex_plan_new(type);

    ex_plan_suit(plan, campaign, type);
    ex_plan_write(plan, type, NULL);
}

static void on_accepted(Draft *self)
{
    ExEditor *editor = self->editor;
    const ExRecord *record = self->record;
    const ExField *name_field = ex_record_get_name_field(record);
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
    g_autoptr(ExValue) value = ex_value_new_text(name);
    g_autoptr(GError) error = NULL;

    ex_form_commit_typing(self->prompt.window);
    if (name_field)
        ex_field_set(name_field, self->type, value, NULL);
    if (record == &ex_building_type_record)
        give_plan(editor->campaign, (ExBuildingType *)self->type);
    g_free(self->type->id);
    self->type->id = ex_type_make_id(editor->campaign, record, name);

    g_autofree char *id = ex_edit_add_type(editor->document, record, self->type, &error);
    ex_prompt_conclude(&self->prompt, error);
    if (id)
        ex_editor_edit_type(editor, record, id);
}

static void ask_for(Draft *self, const ExField *field, const ExType *like)
{
    g_autoptr(GPtrArray) ids =
        field->kind == &ex_kind_id ? ex_campaign_list_ids(self->editor->campaign, field->to) : NULL;
    g_autoptr(ExValue) value = like && field->required ? ex_field_write(field, like) : NULL;

    if (!value && field->required && ids && ids->len > 0)
        value = ex_value_new_text(g_ptr_array_index(ids, 0));
    if (value)
        ex_field_set(field, self->type, value, NULL);
    g_string_append_printf(self->keys, "%s%s", self->keys->len > 0 ? " " : "", field->key);
}

void ex_new_type_dialog_start(GtkWindow *parent, ExEditor *editor, const ExRecord *record, const ExType *like)
{
    const ExFieldAid *aid = ex_field_aid_find(record, NULL);
    Draft *self = g_new(Draft, 1);

    *self = (Draft){ex_prompt_new(parent, editor, _("New Type"), _("_Add")), editor, record,
                    ex_record_new(record), g_string_new(NULL)};
    if (aid->prepare)
        aid->prepare(editor->campaign, self->type);
    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        /* Whether a building has an interior decides the plan that it starts with. */
        const bool is_wanted = field->required || g_str_has_prefix(field->key, "interior");

        if (is_wanted && !field->is_key && field->kind != &ex_kind_list)
            ask_for(self, field, like);
    }
    gtk_widget_add_css_class(
        ex_prompt_add_text(&self->prompt, _(record->help ? record->help : record->label)), "dim-label");
    self->name = ex_prompt_add_entry(&self->prompt, _("Name"), NULL);
    if (self->keys->len > 0) {
        self->form = ex_form_new(editor->campaign, on_edited, self);
        gtk_box_append(self->prompt.content, ex_form_get_widget(self->form));
        ex_form_show(self->form, record, self->type, self->keys->str);
    }
    g_object_set_data_full(G_OBJECT(self->prompt.window), "ex-draft", self, draft_free);
    g_signal_connect_swapped(self->prompt.accept, "clicked", G_CALLBACK(on_accepted), self);
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
    gtk_window_present(self->prompt.window);
}
