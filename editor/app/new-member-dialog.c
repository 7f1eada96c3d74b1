#include "app/new-member-dialog.h"

#include "app/side-window.h"
#include "document/cast.h"
#include "modes/requests.h"
#include "panels/form.h"

#define KEYS "character_type"

typedef struct {
    ExPrompt prompt;
    ExEditor *editor;
    GtkEditable *name;
    ExForm *form;
    ExCastMember *member;
} Draft;

static void draft_free(gpointer data)
{
    ex_record_free(&ex_cast_member_record, ((Draft *)data)->member);
    g_free(data);
}

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    const Draft *self = data;

    ex_field_set(field, self->member, value, NULL);
    ex_form_show(self->form, &ex_cast_member_record, self->member, KEYS);
}

static void on_accepted(Draft *self)
{
    ExEditor *editor = self->editor;
    g_autoptr(GError) error = NULL;
    g_autofree char *id = ex_edit_add_cast_member(editor->document, gtk_editable_get_text(self->name),
                                                  self->member->character_type, &error);

    ex_prompt_conclude(&self->prompt, error);
    if (id)
        ex_editor_edit_type(editor, &ex_cast_member_record, id);
}

void ex_new_member_dialog_start(GtkWindow *parent, ExEditor *editor)
{
    Draft *self = g_new(Draft, 1);

    *self = (Draft){ex_prompt_new(parent, editor, _("New Member of the Cast"), _("_Add")), editor,
                    .member = ex_record_new(&ex_cast_member_record)};
    self->name = ex_prompt_add_entry(&self->prompt, _("Name"), NULL);
    self->form = ex_form_new(editor->campaign, on_edited, self);
    gtk_box_append(self->prompt.content, ex_form_get_widget(self->form));
    ex_form_show(self->form, &ex_cast_member_record, self->member, KEYS);
    gtk_widget_add_css_class(
        ex_prompt_add_text(&self->prompt, _(ex_record_find_field(&ex_cast_member_record, KEYS, NULL)->help)),
        "dim-label");
    g_object_set_data_full(G_OBJECT(self->prompt.window), "ex-draft", self, draft_free);
    g_signal_connect_swapped(self->prompt.accept, "clicked", G_CALLBACK(on_accepted), self);
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
    gtk_window_present(self->prompt.window);
}
