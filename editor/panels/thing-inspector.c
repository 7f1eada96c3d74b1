/* The fields of the chosen thing. */
#include "modes/things.h"
#include "panels/form.h"
#include "panels/panel.h"

typedef struct {
    ExPanel panel;
    GtkLabel *heading;
    ExForm *form;
} ThingInspector;

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExEditor *editor = data;
    g_autofree char *label = g_strdup_printf(_("Change %s"), _(field->label));
    g_autofree char *address = g_strdup(editor->chosen);
    g_autoptr(GError) error = NULL;

    if (!address)
        return;
    ex_editor_settle(editor);
    ex_document_begin_merging(editor->document, label, ex_hash_text(burst, address));
    ex_document_finish(editor->document, ex_things_set(editor, field->key, value, &error));
    ex_editor_report(editor, error);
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
    ex_label_set_text(self->heading, _(location.record->label));
    ex_form_show(self->form, location.record, location.data, NULL);
}

GtkWidget *ex_thing_inspector_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    ThingInspector *self =
        ex_panel_new(sizeof *self, (ExPanel){ex_panel_make_section(NULL, &heading), editor, update});

    self->heading = heading;
    self->form = ex_form_new(editor->campaign, on_edited, editor);
    ex_form_set_camera(self->form, ex_view_get_camera(editor->view));
    gtk_box_append(GTK_BOX(self->panel.widget), ex_form_get_widget(self->form));
    return ex_panel_start(&self->panel);
}
