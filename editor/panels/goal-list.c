#include "document/objective-facts.h"
#include "modes/choice.h"
#include "modes/goals.h"
#include "modes/play-from.h"
#include "modes/requests.h"
#include "panels/goals.h"
#include "panels/panel.h"
#include "panels/roster.h"

#define AIM_KEY "ex-aim"

typedef struct {
    const char *key; /* of the mission's list */
    guint index;
} Row;

typedef struct {
    ExPanel panel;
    GArray *rows;
    GtkWidget *up_button, *down_button, *delete_button, *counter_button;
    GtkWidget *play_button;
    GtkPopover *menu;
} GoalList;

static const Row *get_row(const GoalList *self, guint index)
{
    return &g_array_index(self->rows, Row, index);
}

/* NULL if the mission has changed, and the rows have yet to follow. */
static const void *get_item(const GoalList *self, guint index)
{
    const ExMission *mission = ex_editor_get_mission(self->panel.editor);
    const Row *row = get_row(self, index);
    const GPtrArray *list =
        mission ? EX_SLOT(GPtrArray *const, ex_record_find_field(&ex_mission_record, row->key, NULL), mission)
                : NULL;

    return list && row->index < list->len ? g_ptr_array_index(list, row->index) : NULL;
}

static void list_rows(GArray *rows, const ExMission *mission)
{
    for (guint number = 0; number <= mission->phases->len; number++) {
        if (number > 0)
            g_array_append_vals(rows, &(Row){"phases", number - 1}, 1);
        for (guint i = 0; i < mission->objectives->len; i++) {
            if (ex_objective_get_phase_number(mission, g_ptr_array_index(mission->objectives, i)) == number)
                g_array_append_vals(rows, &(Row){"objectives", i}, 1);
        }
    }
    for (guint i = 0; i < mission->counters->len; i++)
        g_array_append_vals(rows, &(Row){"counters", i}, 1);
}

static guint count_rows(ExEditor *editor, gpointer data)
{
    return ((const GoalList *)data)->rows->len;
}

static void fill_objective(const ExMission *mission, const ExObjective *objective, ExRosterRow *row)
{
    const guint number = ex_objective_get_phase_number(mission, objective);
    const ExPhase *phase = number > 0 ? g_ptr_array_index(mission->phases, number - 1) : NULL;
    GString *detail = g_string_new(objective->optional ? _("Optional") : _("Required"));

    if (objective->hidden)
        g_string_append_printf(detail, " · %s", _("Hidden"));
    if (mission->phases->len > 0)
        g_string_append_printf(detail, " · %s",
                               !phase        ? _("Whole mission")
                               : phase->name ? phase->name
                                             : phase->id);
    row->title = g_strdup(ex_objective_get_label(objective));
    row->detail = g_string_free(detail, FALSE);
    row->icon = ex_aim_get_look(ex_aim_of(objective))->icon;
}

static void fill_row(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const Row *own = get_row(data, index);
    const void *item = get_item(data, index);
    const ExPhase *phase = item;
    const ExCounter *counter = item;

    if (!item) {
        row->title = g_strdup("");
    } else if (g_str_equal(own->key, "objectives")) {
        fill_objective(ex_editor_get_mission(editor), item, row);
    } else if (g_str_equal(own->key, "phases")) {
        row->title = g_strdup(phase->name ? phase->name : phase->id);
        row->detail = g_strdup_printf(_("Phase %u"), own->index + 1);
        row->icon = "ex-phase-symbolic";
    } else {
        row->title = g_strdup(counter->label ? counter->label : _("No label"));
        row->detail = g_strdup_printf(_("Counter %d"), counter->id);
        row->record = counter->icon ? &ex_sprite_record : NULL;
        row->type = counter->icon;
        row->icon = "ex-counter-symbolic";
    }
}

static bool is_chosen(ExEditor *editor, guint index, gpointer data)
{
    ExLocation location;

    return ex_editor_locate_chosen(editor, &location) && location.data == get_item(data, index);
}

static void choose_row(ExEditor *editor, const guint *indexes, guint count, gpointer data)
{
    const void *item = count > 0 ? get_item(data, *indexes) : NULL;
    g_autofree char *address = item ? ex_goals_dup_address(editor, get_row(data, *indexes)->key, item) : NULL;

    if (address)
        ex_goals_mode.reveal(editor, address);
}

static void go_to_map(ExEditor *editor, guint index, gpointer data)
{
    gtk_widget_grab_focus(GTK_WIDGET(editor->view));
}

static const ExRosterClass roster_class = {
    .name = N_("List of Goals"),
    .empty = N_("Nothing wins this mission yet. Point at the map with a tool, or add an objective with +."),
    .count = count_rows,
    .fill = fill_row,
    .is_selected = is_chosen,
    .select = choose_row,
    .activate = go_to_map,
};

/* The chosen one, or that of the chosen objective; or NULL. */
static const char *find_chosen_phase(ExEditor *editor)
{
    ExLocation location;

    if (!editor->terrain || !ex_editor_locate_chosen(editor, &location))
        return NULL;
    if (location.record == &ex_objective_record)
        return ((const ExObjective *)location.data)->phase;
    return location.record == &ex_phase_record ? ((const ExPhase *)location.data)->id : NULL;
}

static void on_play_clicked(ExEditor *editor)
{
    ex_editor_play_from_phase(editor, find_chosen_phase(editor));
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    GoalList *self = (GoalList *)panel;
    ExEditor *editor = panel->editor;
    const ExMission *mission = editor->terrain ? ex_editor_get_mission(editor) : NULL;

    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_TERRAIN | EX_CHANGED_SELECTION | EX_CHANGED_PLAYING)))
        return;
    g_array_set_size(self->rows, 0);
    if (mission)
        list_rows(self->rows, mission);
    gtk_widget_set_sensitive(panel->widget, mission && !editor->play);
    gtk_widget_set_sensitive(self->up_button, ex_goal_can_move(editor->campaign, editor->chosen, false));
    gtk_widget_set_sensitive(self->down_button, ex_goal_can_move(editor->campaign, editor->chosen, true));
    gtk_widget_set_visible(self->play_button, mission && mission->phases->len > 0);
    gtk_widget_set_sensitive(self->play_button, find_chosen_phase(editor) != NULL);
    gtk_widget_set_sensitive(self->delete_button, editor->chosen != NULL);
    gtk_widget_set_sensitive(self->counter_button, mission && mission->counters->len < EX_COUNTERS);
}

static void clear(ExPanel *panel)
{
    g_array_unref(((GoalList *)panel)->rows);
}

static void on_move_clicked(GtkWidget *button, GoalList *self)
{
    ExEditor *editor = self->panel.editor;
    g_autofree char *address = g_strdup(editor->chosen);
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    if (address && ex_editor_may_edit(editor, &ex_goals_mode))
        ex_edit_move_goal(editor->document, address, button == self->down_button, &error);
    ex_editor_report(editor, error);
}

static void on_delete_clicked(ExEditor *editor)
{
    gtk_widget_grab_focus(GTK_WIDGET(editor->view));
    if (editor->chosen)
        ex_editor_delete(editor, editor->chosen);
}

static void on_aim_clicked(GObject *button, ExEditor *editor)
{
    ex_goals_add_objective(editor, (ExAim)GPOINTER_TO_INT(g_object_get_data(button, AIM_KEY)));
}

static GtkWidget *add_item(const GoalList *self, const char *icon, const char *label)
{
    GtkWidget *content = g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", icon, "label", label, "halign",
                                      GTK_ALIGN_START, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, NULL);

    ex_widget_set_accessible_name(button, label);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(gtk_popover_popdown), self->menu);
    gtk_box_append(GTK_BOX(gtk_popover_get_child(self->menu)), button);
    return button;
}

static GtkWidget *make_add_button(GoalList *self)
{
    ExEditor *editor = self->panel.editor;
    GtkWidget *items = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    self->menu = g_object_new(GTK_TYPE_POPOVER, "child", items, NULL);
    gtk_widget_add_css_class(items, "goal-menu");
    for (ExAim aim = 0; aim < EX_N_AIMS; aim++) {
        GtkWidget *item = add_item(self, ex_aim_get_look(aim)->icon, _(ex_aim_get_look(aim)->label));

        gtk_widget_set_tooltip_text(
            item, _(ex_phrasebook_find(editor->book, EX_FAMILY_AIM, ex_aim_get_name(aim), NULL)->help));
        g_object_set_data(G_OBJECT(item), AIM_KEY, GINT_TO_POINTER(aim));
        g_signal_connect(item, "clicked", G_CALLBACK(on_aim_clicked), editor);
    }
    gtk_box_append(GTK_BOX(items), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    g_signal_connect_swapped(add_item(self, "ex-phase-symbolic", _("Phase or Day")), "clicked",
                             G_CALLBACK(ex_goals_add_phase), editor);
    self->counter_button = add_item(self, "ex-counter-symbolic", _("Counter"));
    g_signal_connect_swapped(self->counter_button, "clicked", G_CALLBACK(ex_goals_add_counter), editor);

    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic", "popover",
                                     self->menu, "has-frame", FALSE, NULL);
    ex_widget_set_label(button, _("Add Objective, Phase or Counter"));
    gtk_widget_add_css_class(button, "goal-add");
    return button;
}

GtkWidget *ex_goal_list_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section(_("Goals"), &heading);
    GoalList *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update, clear});

    self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    self->play_button =
        ex_roster_add_button(heading, "media-playback-start-symbolic", _("Play from This Phase"));
    g_signal_connect_swapped(self->play_button, "clicked", G_CALLBACK(on_play_clicked), editor);
    self->up_button = ex_roster_add_button(heading, "go-up-symbolic", _("Move Goal Up"));
    self->down_button = ex_roster_add_button(heading, "go-down-symbolic", _("Move Goal Down"));
    self->delete_button = ex_roster_add_button(heading, "list-remove-symbolic", _("Delete Goal"));
    g_signal_connect(self->up_button, "clicked", G_CALLBACK(on_move_clicked), self);
    g_signal_connect(self->down_button, "clicked", G_CALLBACK(on_move_clicked), self);
    g_signal_connect_swapped(self->delete_button, "clicked", G_CALLBACK(on_delete_clicked), editor);
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(heading))), make_add_button(self));
    /* It lists the rows before the roster asks for them. */
    ex_panel_start(&self->panel);
    gtk_box_append(GTK_BOX(section), ex_roster_get_widget(ex_roster_new(editor, &roster_class, self)));
    return section;
}
