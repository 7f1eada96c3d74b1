/* The fields of the mission, its map or the campaign, while nothing is selected. */
#include "document/document.h"
#include "panels/form.h"
#include "panels/panel.h"

typedef enum {
    MISSION,
    MAP,
    CAMPAIGN,
    N_PAGES
} Page;

typedef struct {
    ExPanel panel;
    GtkLabel *heading;
    GtkWidget *tabs;
    GtkToggleButton *pages[N_PAGES];
    ExForm *form;
} Inspector;

static char *address_of_page(const Inspector *self)
{
    const ExEditor *editor = self->panel.editor;

    if (gtk_toggle_button_get_active(self->pages[MISSION]))
        return editor->chapter ? ex_address_of_mission(editor->chapter) : NULL;
    if (gtk_toggle_button_get_active(self->pages[MAP]))
        return editor->map ? g_strconcat("maps/", editor->map, NULL) : NULL;
    return g_strdup(EX_MANIFEST_ADDRESS);
}

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    const Inspector *self = data;
    ExEditor *editor = self->panel.editor;
    g_autofree char *label = g_strdup_printf(_("Change %s"), _(field->label));
    g_autofree char *page = address_of_page(self);
    const ExMode *layer = ex_mode_find_for_list(field->key);
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    ex_document_begin_merging(editor->document, label, ex_hash_text(burst, page));
    if (page && (!layer || ex_editor_may_edit(editor, layer)))
        ex_document_set(editor->document, page, field->key, value, &error);
    ex_document_finish(editor->document, !error);
    ex_editor_report(editor, error);
}

static bool show_page(Inspector *self)
{
    g_autofree char *address = address_of_page(self);
    ExLocation location;

    ex_label_set_text(self->heading, _("Properties"));
    if (!address || !ex_address_resolve(self->panel.editor->campaign, address, &location, NULL))
        return false;
    if (location.record == &ex_map_record) {
        const ExMap *map = location.data;
        g_autofree char *heading = g_strdup_printf(_("Map of %d × %d Tiles"), map->width, map->height);

        ex_label_set_text(self->heading, heading);
    }
    ex_form_show(self->form, location.record, location.data, NULL);
    return true;
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Inspector *self = (Inspector *)panel;

    gtk_widget_set_sensitive(panel->widget, !panel->editor->play);
    gtk_widget_set_visible(panel->widget,
                           panel->editor->selection->len == 0 &&
                               !(panel->editor->chosen || panel->editor->current->mode->things ||
                                 panel->editor->current->mode->has_own_inspector));
    if (changes & (EX_CHANGED_CONTENT | EX_CHANGED_SELECTION | EX_CHANGED_TOOL) &&
        gtk_widget_get_visible(panel->widget))
        gtk_widget_set_visible(ex_form_get_widget(self->form), show_page(self));
}

static void on_page_toggled(GtkToggleButton *button, Inspector *self)
{
    if (gtk_toggle_button_get_active(button))
        update(&self->panel, EX_CHANGED_CONTENT);
}

GtkWidget *ex_inspector_new(ExEditor *editor)
{
    static const char *const labels[N_PAGES] = {N_("Mission"), N_("Map"), N_("Campaign")};
    GtkLabel *heading = NULL;
    Inspector *self =
        ex_panel_new(sizeof *self, (ExPanel){ex_panel_make_section(NULL, &heading), editor, update});

    self->heading = heading;
    self->form = ex_form_new(editor->campaign, on_edited, self);
    ex_form_set_camera(self->form, ex_view_get_camera(editor->view));
    self->tabs = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(self->tabs, "linked");
    for (Page page = 0; page < N_PAGES; page++) {
        self->pages[page] =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(labels[page]), "group", self->pages[MISSION],
                         "active", page == MISSION, "hexpand", TRUE, NULL);
        g_signal_connect(self->pages[page], "toggled", G_CALLBACK(on_page_toggled), self);
        gtk_box_append(GTK_BOX(self->tabs), GTK_WIDGET(self->pages[page]));
    }
    gtk_box_append(GTK_BOX(self->panel.widget), self->tabs);
    gtk_box_append(GTK_BOX(self->panel.widget), ex_form_get_widget(self->form));
    return ex_panel_start(&self->panel);
}
