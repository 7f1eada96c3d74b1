/* The items that the player has as the mission starts. */
#include "modes/choice.h"
#include "panels/form.h"
#include "panels/panel.h"

typedef struct {
    ExPanel panel;
    GtkLabel *add_label;
    ExForm *form;
} Store;

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExEditor *editor = data;
    g_autofree char *address = ex_address_of_mission(editor->chapter);

    ex_panel_set_field(editor, address, field, value, burst);
}

/* More of what is there already joins that line. */
static bool stock(ExEditor *editor, const char *item, GError **error)
{
    const GPtrArray *store = ex_editor_get_mission(editor)->store;
    g_autofree char *mission = ex_address_of_mission(editor->chapter);

    for (guint i = 0; i < store->len; i++) {
        const ExStock *line = g_ptr_array_index(store, i);
        g_autofree char *address = g_strdup_printf("%s/store/%u", mission, i);

        if (g_str_equal(line->item, item))
            return ex_edit_set_int(editor->document, address, "count", line->count + 1, error);
    }

    g_autoptr(ExValue) line = ex_value_new_object();
    ex_value_add(line, "item", ex_value_new_text(item));
    return ex_document_insert(editor->document, mission, "store", line, error);
}

static void on_add_clicked(ExEditor *editor)
{
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    if (!ex_editor_may_edit(editor, &ex_inventory_mode))
        return;
    ex_document_begin(editor->document, _("Add to the Store"));
    ex_document_finish(editor->document, stock(editor, editor->current->choice, &error));
    ex_editor_report(editor, error);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Store *self = (Store *)panel;
    ExEditor *editor = panel->editor;
    const char *choice = ex_editor_get_state(editor, &ex_inventory_mode)->choice;
    const ExType *item = ex_campaign_find(editor->campaign, &ex_item_record, choice, NULL);

    gtk_widget_set_sensitive(panel->widget, ex_editor_is_editable(editor, &ex_inventory_mode));
    gtk_widget_set_visible(panel->widget, editor->terrain != NULL);
    if (!editor->terrain || !(changes & (EX_CHANGED_CONTENT | EX_CHANGED_CHAPTER | EX_CHANGED_OPTIONS)))
        return;

    g_autofree char *label = g_strdup_printf(_("Add %s"), item ? ex_type_get_label(item) : choice);
    ex_label_set_text(self->add_label, label);
    gtk_widget_set_sensitive(gtk_widget_get_parent(GTK_WIDGET(self->add_label)), item != NULL);
    ex_form_show(self->form, &ex_mission_record, ex_editor_get_mission(editor), "store");
}

GtkWidget *ex_store_panel_new(ExEditor *editor)
{
    Store *self = ex_panel_new(sizeof *self,
                               /* Translators: the store holds the items that the player has. */
                               (ExPanel){ex_panel_make_section(_("Starting Store"), NULL), editor, update});

    self->add_label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    self->form = ex_form_new(editor->campaign, on_edited, editor);

    GtkWidget *add =
        g_object_new(GTK_TYPE_BUTTON, "child", self->add_label, "tooltip-text",
                     _("Puts one of the item that is chosen in the palette into the store"), NULL);
    g_signal_connect_swapped(add, "clicked", G_CALLBACK(on_add_clicked), editor);
    gtk_box_append(GTK_BOX(self->panel.widget), add);
    gtk_box_append(GTK_BOX(self->panel.widget), ex_form_get_widget(self->form));
    return ex_panel_start(&self->panel);
}
