#include "app/delete-dialog.h"

#include "app/side-window.h"
#include "content/tile-sheet.h"
#include "document/own-types.h"
#include "modes/choice.h"
#include "panels/drop-down.h"
#include "panels/use-list.h"
#include "player/toolkit.h"

enum {
    WIDTH = 560,
    HEIGHT = 460
};

typedef struct {
    ExPrompt prompt;
    ExEditor *editor;
    char *address;
    GtkDropDown *heirs;
    GPtrArray *heir_ids;
} Deletion;

static void deletion_free(gpointer data)
{
    Deletion *self = data;

    g_ptr_array_unref(self->heir_ids);
    g_free(self->address);
    g_free(self);
}

static void delete_for(Deletion *self, const char *heir)
{
    g_autoptr(GError) error = NULL;

    if (g_strcmp0(self->address, self->editor->chosen) == 0)
        ex_editor_choose(self->editor, NULL);
    ex_edit_delete(self->editor->document, self->address, heir, &error);
    ex_prompt_conclude(&self->prompt, error);
}

static void on_delete_clicked(Deletion *self)
{
    delete_for(self, NULL);
}

static void on_replace_clicked(Deletion *self)
{
    delete_for(self, g_ptr_array_index(self->heir_ids, gtk_drop_down_get_selected(self->heirs)));
}

static void offer_heirs(Deletion *self, const ExSubject *subject)
{
    const ExCampaign *campaign = self->editor->campaign;
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, subject->record);

    if (ids->len < 2)
        return;

    GtkStringList *labels = gtk_string_list_new(NULL);
    for (guint i = 0; i < ids->len; i++) {
        const ExType *type = ex_campaign_find(campaign, subject->record, g_ptr_array_index(ids, i), NULL);

        if (type != subject->data) {
            g_ptr_array_add(self->heir_ids, g_strdup(type->id));
            gtk_string_list_append(labels, ex_type_get_label(type));
        }
    }

    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
    GtkWidget *replace = gtk_button_new_with_mnemonic(_("Re_place and Delete"));
    self->heirs = ex_drop_down_new(labels);
    g_object_set(self->heirs, "enable-search", TRUE, "hexpand", TRUE, NULL);
    ex_widget_set_accessible_name(GTK_WIDGET(self->heirs), _("Replacement"));
    g_signal_connect_swapped(replace, "clicked", G_CALLBACK(on_replace_clicked), self);
    gtk_box_append(row, gtk_label_new(_("Or replace it with")));
    gtk_box_append(row, GTK_WIDGET(self->heirs));
    gtk_box_append(row, replace);
    gtk_box_append(self->prompt.content, GTK_WIDGET(row));
}

static const char *foretell(const GArray *uses)
{
    const char *outcome = _("Scripts are left as they are.");

    for (guint i = 0; i < uses->len; i++) {
        const ExUse *use = &g_array_index(uses, ExUse, i);

        if (use->kind == EX_USE_SCRIPT)
            continue;
        if (use->is_of_story ||
            (!use->field->names && use->field->to &&
             (use->kind == EX_USE_TILES || use->field->required || use->field->to == &ex_tile_sheet_record)))
            return _("If it is deleted anyway, what cannot do without it is listed under Problems.");
        outcome = _("If it is deleted anyway, those places will do without it.");
    }
    return outcome;
}

void ex_delete_dialog_start(GtkWindow *parent, ExEditor *editor, const char *address)
{
    g_auto(ExSubject) subject = {0};

    if (!ex_subject_resolve(editor->campaign, address, &subject, NULL))
        return;

    GArray *uses = ex_campaign_find_dependants(editor->campaign, &subject);
    g_autofree char *what = ex_subject_describe(&subject);
    g_autofree char *summary = ex_uses_summarise(uses);
    g_autofree char *text = g_strconcat(summary, " ", foretell(uses), NULL);
    ExUseList *list = ex_use_list_new(editor);
    Deletion *self = g_new(Deletion, 1);

    *self = (Deletion){ex_prompt_new(parent, editor, _("This Is in Use"), _("_Delete Anyway")), editor,
                       g_strdup(address), .heir_ids = g_ptr_array_new_with_free_func(g_free)};
    gtk_widget_add_css_class(ex_prompt_add_text(&self->prompt, what), "heading");
    ex_prompt_add_text(&self->prompt, text);
    gtk_box_append(self->prompt.content, ex_use_list_get_widget(list));
    ex_use_list_show(list, uses);
    if (ex_type_get_list(subject.record))
        offer_heirs(self, &subject);
    gtk_widget_remove_css_class(self->prompt.accept, "suggested-action");
    gtk_widget_add_css_class(self->prompt.accept, "destructive-action");
    g_object_set(self->prompt.window, "default-widget", NULL, "default-width", WIDTH, "default-height",
                 HEIGHT, NULL);
    g_object_set_data_full(G_OBJECT(self->prompt.window), "ex-deletion", self, deletion_free);
    g_signal_connect_swapped(self->prompt.accept, "clicked", G_CALLBACK(on_delete_clicked), self);
    gtk_window_present(self->prompt.window);
}
