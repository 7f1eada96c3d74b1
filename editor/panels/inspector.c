/* The most used fields of the mission, its map or the campaign, while nothing is selected. The settings
 * window has the rest. */
#include "panels/fields.h"
#include "panels/panel.h"

static const struct {
    const char *label;
    const ExRecord *record;
    const char *keys;
    const char *button, *action;
} pages[] = {
    [EX_OF_MISSION] = {N_("Mission"), &ex_mission_record, "title seed script shroud", N_("All Settings…"),
                       "win.settings"},
    [EX_OF_MAP] = {N_("Map"), &ex_map_record, "special_tint_1 special_tint_2 special_tint_3",
                   N_("Resize Map…"), "win.resize-map"},
    [EX_OF_CAMPAIGN] = {N_("Campaign"), &ex_manifest_record, "title author version", N_("All Settings…"),
                        "win.campaign-settings"},
};

typedef struct {
    ExPanel panel;
    GtkLabel *heading;
    GtkToggleButton *tabs[G_N_ELEMENTS(pages)];
    GtkWidget *pages[G_N_ELEMENTS(pages)]; /* each is made when it is first shown */
} Inspector;

/* A list or a plugin's field that neither a mode nor the settings window edits would otherwise be out of
 * reach. */
static char *list_keys(ExFieldsOwner owner)
{
    const ExRecord *record = pages[owner].record;
    GString *keys = g_string_new(pages[owner].keys);

    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        if ((field->kind == &ex_kind_list || field->plugin) && !field->hidden &&
            field->to != &ex_relation_record && !ex_mode_find_for_list(field->key))
            g_string_append_printf(keys, " %s", field->key);
    }
    return g_string_free(keys, FALSE);
}

static GtkWidget *make_page(ExEditor *editor, ExFieldsOwner owner)
{
    GtkBox *page = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
    g_autofree char *keys = list_keys(owner);

    gtk_box_append(page, ex_fields_new(editor, owner, "", keys, EX_FORM_NARROW));
    if (owner == EX_OF_MISSION)
        gtk_box_append(page, ex_fields_new(editor, owner, "weather", "time sky", EX_FORM_NARROW));
    gtk_box_append(page, g_object_new(GTK_TYPE_BUTTON, "label", _(pages[owner].button), "action-name",
                                      pages[owner].action, NULL));
    return GTK_WIDGET(page);
}

static void show_heading(const Inspector *self)
{
    const ExTerrain *terrain = self->panel.editor->terrain;
    g_autofree char *size =
        terrain && gtk_toggle_button_get_active(self->tabs[EX_OF_MAP])
            ? g_strdup_printf(_("Map of %d × %d Tiles"), terrain->map->width, terrain->map->height)
            : NULL;

    ex_label_set_text(self->heading, size ? size : _("Properties"));
}

static void show_page(Inspector *self)
{
    for (ExFieldsOwner owner = 0; owner < G_N_ELEMENTS(pages); owner++) {
        const bool is_shown = gtk_toggle_button_get_active(self->tabs[owner]);

        if (is_shown && !self->pages[owner]) {
            self->pages[owner] = make_page(self->panel.editor, owner);
            gtk_box_append(GTK_BOX(self->panel.widget), self->pages[owner]);
        }
        if (self->pages[owner])
            gtk_widget_set_visible(self->pages[owner], is_shown);
    }
    show_heading(self);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    const ExEditor *editor = panel->editor;

    gtk_widget_set_sensitive(panel->widget, !editor->play);
    gtk_widget_set_visible(panel->widget, editor->selection->len == 0 && !editor->chosen &&
                                              !editor->current->mode->things &&
                                              !editor->current->mode->has_own_inspector);
    if (changes & EX_CHANGED_TERRAIN)
        show_heading((Inspector *)panel);
}

GtkWidget *ex_inspector_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    Inspector *self =
        ex_panel_new(sizeof *self, (ExPanel){ex_panel_make_section(NULL, &heading), editor, update});
    GtkWidget *tabs = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    self->heading = heading;
    gtk_widget_add_css_class(tabs, "linked");
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        self->tabs[i] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(pages[i].label), "group",
                                     self->tabs[0], "active", i == 0, "hexpand", TRUE, NULL);
        gtk_box_append(GTK_BOX(tabs), GTK_WIDGET(self->tabs[i]));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++)
        g_signal_connect_swapped(self->tabs[i], "toggled", G_CALLBACK(show_page), self);
    gtk_box_append(GTK_BOX(self->panel.widget), tabs);
    show_page(self);
    return ex_panel_start(&self->panel);
}
