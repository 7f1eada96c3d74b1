/* The fields of the chosen thing. */
#include "document/usages.h"
#include "modes/requests.h"
#include "modes/things.h"
#include "panels/form.h"
#include "panels/panel.h"
#include "panels/roster.h"

#include <string.h>

typedef struct {
    ExPanel panel;
    GtkLabel *heading;
    GtkWidget *edit_type;
    ExForm *form;
} ThingInspector;

static void rename_chosen(ExEditor *editor, const char *address, const char *id, GError **error)
{
    g_autofree char *renamed = NULL;

    if (ex_edit_rename_to(editor->document, address, id, &renamed, error))
        ex_editor_choose(editor, renamed);
    else
        ex_editor_announce(editor, EX_CHANGED_SELECTION);
}

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExEditor *editor = data;
    g_autofree char *label = g_strdup_printf(_("Change %s"), _(field->label));
    g_autofree char *address = g_strdup(editor->chosen);
    g_autoptr(GError) error = NULL;

    if (!address)
        return;
    ex_editor_settle(editor);
    if (!field->is_key) {
        ex_document_begin_merging(editor->document, label, ex_hash_text(burst, address));
        ex_document_finish(editor->document, ex_things_set(editor, field->key, value, &error));
    } else if (value->kind == EX_VALUE_TEXT && !g_str_equal(strrchr(address, '/') + 1, value->text)) {
        rename_chosen(editor, address, value->text, &error);
    }
    ex_editor_report(editor, error);
}

static void on_edit_type_clicked(ExEditor *editor)
{
    ExLocation location;
    const ExField *field =
        ex_editor_locate_chosen(editor, &location) ? ex_thing_find_type_field(location.record) : NULL;

    if (field)
        ex_editor_edit_type(editor, field->to, EX_SLOT(char *, field, location.data));
}

static void on_delete_clicked(ExEditor *editor)
{
    gtk_widget_grab_focus(GTK_WIDGET(editor->view));
    if (editor->chosen)
        ex_editor_delete(editor, editor->chosen);
}

/* A number that only tells the items of a list apart is left out. */
static char *list_keys(const ExRecord *record)
{
    GString *keys = g_string_new(NULL);

    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        if (!field->hidden && (!field->read_only || (field->is_key && field->kind == &ex_kind_id)))
            g_string_append_printf(keys, "%s%s", keys->len > 0 ? " " : "", field->key);
    }
    return g_string_free(keys, FALSE);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    ThingInspector *self = (ThingInspector *)panel;
    ExLocation location;

    gtk_widget_set_sensitive(panel->widget,
                             ex_editor_is_editable(panel->editor, panel->editor->current->mode));
    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_SELECTION | EX_CHANGED_TOOL)))
        return;

    const bool is_shown =
        !panel->editor->current->mode->has_own_inspector && ex_editor_locate_chosen(panel->editor, &location);
    gtk_widget_set_visible(panel->widget, is_shown);
    if (!is_shown)
        return;

    g_autofree char *keys = list_keys(location.record);
    gtk_widget_set_visible(self->edit_type, ex_thing_find_type_field(location.record) != NULL);
    ex_label_set_text(self->heading, _(location.record->label));
    ex_form_show(self->form, location.record, location.data, keys);
}

GtkWidget *ex_thing_inspector_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    ThingInspector *self =
        ex_panel_new(sizeof *self, (ExPanel){ex_panel_make_section(NULL, &heading), editor, update});

    self->heading = heading;
    self->edit_type = ex_roster_add_button(heading, "document-edit-symbolic", _("Edit Its Type"));
    g_signal_connect_swapped(self->edit_type, "clicked", G_CALLBACK(on_edit_type_clicked), editor);
    g_signal_connect_swapped(ex_roster_add_button(heading, "user-trash-symbolic", _("Delete")), "clicked",
                             G_CALLBACK(on_delete_clicked), editor);
    self->form = ex_form_new(editor->campaign, on_edited, editor);
    ex_form_set_camera(self->form, ex_view_get_camera(editor->view));
    gtk_box_append(GTK_BOX(self->panel.widget), ex_form_get_widget(self->form));
    return ex_panel_start(&self->panel);
}
