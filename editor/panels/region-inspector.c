/* The chosen region: its fields, its size, who is in it, and the overrides that concern it. It stands in
 * the inspector's place in the Regions mode. */
#include "modes/regions.h"
#include "panels/census.h"
#include "panels/form.h"
#include "panels/panel.h"

#define FROM_KEY "ex-from"
#define TO_KEY "ex-to"

typedef struct {
    ExPanel panel;
    GtkLabel *heading;
    ExForm *form;
    GtkLabel *facts;
    GtkWidget *overrides_heading;
    GtkWidget *overrides;
    uint32_t tick; /* of the counts on show */
} RegionInspector;

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExEditor *editor = data;
    g_autofree char *label = g_strdup_printf(_("Change %s"), _(field->label));
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    ex_document_begin_merging(editor->document, label,
                              ex_hash_mix(ex_hash_text(burst, editor->map), (uint64_t)editor->region));
    ex_document_finish(editor->document, ex_edit_set_region(editor->document, editor->map, editor->region,
                                                            field->key, value, &error));
    ex_editor_report(editor, error);
}

static void show_facts(RegionInspector *self)
{
    ExEditor *editor = self->panel.editor;
    const ExWorld *world = ex_editor_get_world(editor);
    const guint tiles = ex_survey_count_tiles(ex_regions_get_survey(editor), editor->region);
    g_autoptr(GString) facts = g_string_new(NULL);

    if (tiles == 0)
        g_string_append(facts, _("It has no tiles yet. Paint some."));
    else
        g_string_printf(facts, ngettext("%'u tile", "%'u tiles", tiles), tiles);
    for (guint team = 0; team < ex_census_count_teams(world); team++) {
        const guint count = ex_place_count_in_region(world->place, editor->region, team);

        if (count == 0)
            continue;
        g_string_append_c(facts, '\n');
        /* Translators: a team, and how many of it are in a region. */
        g_string_append_printf(facts, _("%s: %'u"), ex_census_get_label(world, team), count);
    }
    ex_label_set_text(self->facts, facts->str);
}

static void on_reset_clicked(GObject *button, ExEditor *editor)
{
    if (!ex_editor_may_edit(editor, &ex_regions_mode))
        return;
    ex_editor_settle(editor);
    gtk_widget_grab_focus(GTK_WIDGET(editor->view));
    ex_edit_clear_override(editor->document, editor->map,
                           GPOINTER_TO_INT(g_object_get_data(button, FROM_KEY)),
                           GPOINTER_TO_INT(g_object_get_data(button, TO_KEY)));
}

static void add_override(RegionInspector *self, int from, const ExOverride *override)
{
    ExEditor *editor = self->panel.editor;
    const bool leaves = from == editor->region;
    g_autofree char *other = ex_map_name_region(editor->terrain->map, leaves ? override->to : from);
    g_autofree char *text = g_strdup_printf(leaves ? _("To %s, by (%d, %d)") : _("From %s, by (%d, %d)"),
                                            other, override->via.x, override->via.y);
    g_autofree char *name =
        g_strdup_printf(leaves ? _("Reset the Way to %s") : _("Reset the Way from %s"), other);
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
    GtkWidget *reset =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "edit-undo-symbolic", "has-frame", FALSE, NULL);

    ex_widget_set_label(reset, name);
    g_object_set_data(G_OBJECT(reset), FROM_KEY, GINT_TO_POINTER(from));
    g_object_set_data(G_OBJECT(reset), TO_KEY, GINT_TO_POINTER(override->to));
    g_signal_connect(reset, "clicked", G_CALLBACK(on_reset_clicked), editor);
    gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "hexpand", TRUE,
                                     "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));
    gtk_box_append(row, reset);
    gtk_box_append(GTK_BOX(self->overrides), GTK_WIDGET(row));
}

static void show_overrides(RegionInspector *self)
{
    const ExEditor *editor = self->panel.editor;
    const GPtrArray *regions = editor->terrain->map->regions;

    ex_widget_remove_children(self->overrides);
    for (guint i = 0; i < regions->len; i++) {
        const ExRegion *region = g_ptr_array_index(regions, i);

        for (guint j = 0; j < region->overrides->len; j++) {
            const ExOverride *override = g_ptr_array_index(region->overrides, j);

            if (region->id == editor->region || override->to == editor->region)
                add_override(self, region->id, override);
        }
    }
    gtk_widget_set_visible(self->overrides_heading, gtk_widget_get_first_child(self->overrides) != NULL);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    RegionInspector *self = (RegionInspector *)panel;
    ExEditor *editor = panel->editor;

    gtk_widget_set_sensitive(ex_form_get_widget(self->form), ex_editor_is_editable(editor, &ex_regions_mode));
    if (!ex_census_follow_editor(panel, changes, &self->tick))
        return;

    const ExRegion *region = ex_map_find_region(editor->terrain->map, editor->region);
    g_autofree char *heading = g_strdup_printf(_("Region %d"), editor->region);
    ex_label_set_text(self->heading, heading);
    ex_form_show(self->form, &ex_region_record, region ? region : &(ExRegion){0}, NULL);
    show_facts(self);
    show_overrides(self);
}

GtkWidget *ex_region_inspector_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    RegionInspector *self =
        ex_panel_new(sizeof *self, (ExPanel){ex_panel_make_section(NULL, &heading), editor, update});
    GtkBox *section = GTK_BOX(self->panel.widget);

    self->heading = heading;
    self->form = ex_form_new(editor->campaign, on_edited, editor);
    self->facts = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                               PANGO_WRAP_WORD_CHAR, "margin-top", 4, NULL);
    self->overrides_heading =
        g_object_new(GTK_TYPE_LABEL, "label", _("Overrides"), "xalign", 0.0F, "margin-top", 8, NULL);
    self->overrides = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(GTK_WIDGET(self->facts), "dim-label");
    gtk_widget_add_css_class(self->overrides_heading, "heading");
    gtk_box_append(section, ex_form_get_widget(self->form));
    gtk_box_append(section, GTK_WIDGET(self->facts));
    gtk_box_append(section, self->overrides_heading);
    gtk_box_append(section, self->overrides);
    return ex_panel_start(&self->panel);
}
