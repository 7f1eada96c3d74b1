/* The morale that each team starts with. */
#include "document/own-types.h"
#include "panels/form.h"
#include "panels/panel.h"

#define TEAM_KEY "ex-team"

typedef struct {
    ExPanel panel;
    GtkGrid *rows;
    uint64_t shown; /* a hash of the teams that have rows */
} Morale;

static void on_slid(GtkRange *slider, Morale *self)
{
    ExEditor *editor = self->panel.editor;
    g_autofree char *id = g_strdup(g_object_get_data(G_OBJECT(slider), TEAM_KEY));
    const ExValue morale = {.kind = EX_VALUE_INT, .integer = (int64_t)gtk_range_get_value(slider)};
    g_autoptr(GError) error = NULL;

    if (self->panel.updating)
        return;
    ex_editor_settle(editor);
    ex_document_begin_merging(editor->document, _("Change Morale"),
                              ex_hash_text(GPOINTER_TO_SIZE(slider), id));
    ex_document_finish(editor->document,
                       ex_edit_set_type(editor->document, &ex_team_record, id, "morale", &morale, &error));
    ex_editor_report(editor, error);
}

static void add_row(Morale *self, const ExTeam *team, int row)
{
    GtkWidget *slider = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, EX_MOST_MORALE, 1);
    g_autofree char *name = g_strdup_printf(_("Morale of %s"), ex_type_get_label(&team->type));

    g_object_set(slider, "hexpand", TRUE, "draw-value", TRUE, "value-pos", GTK_POS_RIGHT, NULL);
    g_object_set_data_full(G_OBJECT(slider), TEAM_KEY, g_strdup(team->id), g_free);
    ex_widget_set_accessible_name(slider, name);
    g_signal_connect(slider, "value-changed", G_CALLBACK(on_slid), self);
    gtk_grid_attach(self->rows,
                    g_object_new(GTK_TYPE_LABEL, "label", ex_type_get_label(&team->type), "xalign", 0.0F,
                                 "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 12, NULL),
                    0, row, 1, 1);
    gtk_grid_attach(self->rows, slider, 1, row, 1, 1);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Morale *self = (Morale *)panel;
    const ExCampaign *campaign = panel->editor->campaign;

    gtk_widget_set_sensitive(panel->widget, !panel->editor->play);
    if (!(changes & EX_CHANGED_CONTENT))
        return;

    g_autoptr(GPtrArray) teams = ex_campaign_list_ids(campaign, &ex_team_record);
    uint64_t hash = 1;
    for (guint i = 0; i < teams->len; i++) {
        const ExTeam *team = teams->pdata[i] =
            (gpointer)ex_campaign_find(campaign, &ex_team_record, teams->pdata[i], NULL);

        hash = ex_hash_text(ex_hash_text(hash, team->id), team->name);
    }
    if (hash != self->shown)
        ex_widget_remove_children(GTK_WIDGET(self->rows));
    for (guint i = 0; i < teams->len; i++) {
        const ExTeam *team = g_ptr_array_index(teams, i);

        if (hash != self->shown)
            add_row(self, team, (int)i);
        gtk_range_set_value(GTK_RANGE(gtk_grid_get_child_at(self->rows, 1, (int)i)), team->morale);
    }
    self->shown = hash;
}

GtkWidget *ex_morale_panel_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    Morale *self = ex_panel_new(
        sizeof *self, (ExPanel){ex_panel_make_section(_("Starting Morale"), &heading), editor, update});

    self->rows = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, NULL);
    gtk_widget_set_tooltip_text(
        GTK_WIDGET(heading),
        _("In every chapter. With more, a team fights better; with little, its people panic."));
    gtk_box_append(GTK_BOX(self->panel.widget), GTK_WIDGET(self->rows));
    return ex_panel_start(&self->panel);
}
