/* The grid of who fights whom. With many teams, it has one column, whose team is chosen. */
#include "document/relations.h"
#include "panels/settings.h"

enum {
    MOST_COLUMNS = 12
};

typedef struct {
    ExPanel panel;
    GtkGrid *grid;
    GtkDropDown *column_team;
    GPtrArray *ids;
    uint64_t shown;
} Relations;

typedef struct {
    const ExTeam *team, *other;
} Pair;

static const ExTeam *get_team(const Relations *self, guint index)
{
    return ex_campaign_find(self->panel.editor->campaign, &ex_team_record,
                            g_ptr_array_index(self->ids, index), NULL);
}

static Pair get_pair(const Relations *self, GtkWidget *cell)
{
    int column = 0;
    int row = 0;

    gtk_grid_query_child(self->grid, cell, &column, &row, NULL, NULL);
    return (Pair){get_team(self, (guint)row - 1),
                  get_team(self, self->column_team ? gtk_drop_down_get_selected(self->column_team)
                                                   : (guint)column - 1)};
}

/* The first click turns the relation round, the second fixes the usual one, and the third lets go. */
static void on_cell_clicked(GtkWidget *cell, Relations *self)
{
    ExEditor *editor = self->panel.editor;
    const Pair pair = get_pair(self, cell);
    const ExAmity usual = ex_teams_get_usual_amity(pair.team, pair.other);
    const ExAmity opposite = usual == EX_ARE_FRIENDS ? EX_ARE_ENEMIES : EX_ARE_FRIENDS;
    const ExAmity given = ex_mission_get_amity(ex_editor_get_mission(editor), pair.team->id, pair.other->id);
    const ExAmity next = given == EX_ARE_BY_AFFILIATION ? opposite
                         : given == opposite            ? usual
                                                        : EX_ARE_BY_AFFILIATION;
    g_autoptr(GError) error = NULL;

    ex_edit_set_amity(editor->document, editor->chapter, pair.team->id, pair.other->id, next, &error);
    ex_editor_report(editor, error);
}

static void show_cell(const Relations *self, GtkWidget *cell, const ExMission *mission)
{
    const Pair pair = get_pair(self, cell);
    const ExAmity given =
        mission ? ex_mission_get_amity(mission, pair.team->id, pair.other->id) : EX_ARE_BY_AFFILIATION;
    const bool is_overruled = given != EX_ARE_BY_AFFILIATION;
    const bool are_friends =
        (is_overruled ? given : ex_teams_get_usual_amity(pair.team, pair.other)) == EX_ARE_FRIENDS;
    const char *word = are_friends ? _("Friends") : _("Enemies");
    g_autofree char *text = g_strconcat(word, is_overruled ? " ★" : "", NULL);
    g_autofree char *name =
        g_strdup_printf(is_overruled ? _("%s and %s: %s, in this mission") : _("%s and %s: %s"),
                        ex_type_get_label(&pair.team->type), ex_type_get_label(&pair.other->type), word);

    gtk_button_set_label(GTK_BUTTON(cell), text);
    gtk_widget_set_css_classes(cell, (const char *[]){"relation", are_friends ? "friends" : "enemies",
                                                      is_overruled ? "overruled" : NULL, NULL});
    gtk_widget_set_sensitive(cell, mission != NULL);
    ex_widget_set_label(cell, name);
}

static void show_cells(const Relations *self)
{
    const ExMission *mission = ex_editor_get_mission(self->panel.editor);

    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->grid)); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (GTK_IS_BUTTON(child))
            show_cell(self, child, mission);
    }
}

static void add_column_chooser(Relations *self)
{
    GtkStringList *names = gtk_string_list_new(NULL);

    for (guint i = 0; i < self->ids->len; i++)
        gtk_string_list_append(names, ex_type_get_label(&get_team(self, i)->type));
    self->column_team = GTK_DROP_DOWN(gtk_drop_down_new(G_LIST_MODEL(names), NULL));
    ex_widget_set_accessible_name(GTK_WIDGET(self->column_team), _("Other team"));
    g_signal_connect_swapped(self->column_team, "notify::selected", G_CALLBACK(show_cells), self);
    gtk_grid_attach(self->grid, GTK_WIDGET(self->column_team), 1, 0, 1, 1);
}

static void fill(Relations *self)
{
    const int count = (int)self->ids->len;
    const bool are_many = count > MOST_COLUMNS;

    if (self->column_team)
        g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->column_team), self);
    ex_widget_remove_children(GTK_WIDGET(self->grid));
    if (are_many)
        add_column_chooser(self);
    for (int i = 0; i < count; i++) {
        gtk_grid_attach(self->grid, ex_team_make_badge(get_team(self, (guint)i)), 0, i + 1, 1, 1);
        if (!are_many)
            gtk_grid_attach(self->grid, ex_team_make_badge(get_team(self, (guint)i)), i + 1, 0, 1, 1);
        for (int column = 0; column < (are_many ? 1 : count); column++) {
            GtkWidget *cell = g_object_new(GTK_TYPE_BUTTON, "hexpand", TRUE, NULL);

            g_signal_connect(cell, "clicked", G_CALLBACK(on_cell_clicked), self);
            gtk_grid_attach(self->grid, cell, column + 1, i + 1, 1, 1);
        }
    }
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Relations *self = (Relations *)panel;

    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_CHAPTER)))
        return;

    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(panel->editor->campaign, &ex_team_record);
    uint64_t hash = 1;
    g_ptr_array_set_size(self->ids, 0);
    for (guint i = 0; i < ids->len; i++) {
        g_ptr_array_add(self->ids, g_strdup(g_ptr_array_index(ids, i)));
        hash = ex_record_hash(&ex_team_record, get_team(self, i), hash);
    }
    if (hash != self->shown)
        fill(self);
    self->shown = hash;
    show_cells(self);
}

static void clear(ExPanel *panel)
{
    g_ptr_array_unref(((Relations *)panel)->ids);
}

GtkWidget *ex_relations_new(ExEditor *editor)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4, "column-homogeneous",
                                 TRUE, "margin-bottom", 6, NULL);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", grid, "vscrollbar-policy", GTK_POLICY_NEVER, NULL);
    Relations *self = ex_panel_new(sizeof *self, (ExPanel){scroller, editor, update, clear});

    self->grid = grid;
    self->ids = g_ptr_array_new_with_free_func(g_free);
    return ex_panel_start(&self->panel);
}
