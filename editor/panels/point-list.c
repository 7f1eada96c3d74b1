/* The points of the current routine, with or without a tile. */
#include "content/action.h"
#include "modes/choice.h"
#include "modes/course.h"
#include "modes/probe.h"
#include "modes/routine-edits.h"
#include "modes/routines.h"
#include "panels/panel.h"
#include "panels/point-links.h"
#include "panels/roster.h"

typedef struct {
    ExPanel panel;
    ExRoster *roster;
    GtkWidget *earlier_button, *later_button, *delete_button;
} PointList;

static guint count_points(ExEditor *editor, gpointer data)
{
    const ExRoutine *routine = ex_routines_get_current(editor);

    return routine ? routine->points->len : 0;
}

/* Takes @text. */
static void add_detail(GString *details, char *text)
{
    g_string_append_printf(details, "%s%s", details->len > 0 ? " · " : "", text);
    g_free(text);
}

static void fill_point(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const ExRoutine *routine = ex_routines_get_current(editor);
    const ExRoutinePoint *point = ex_routine_get_point(routine, index);
    const ExType *action = ex_campaign_find(editor->campaign, &ex_action_record, point->action, NULL);
    const int32_t id = ex_routine_get_point_id(routine, index);
    GString *details = g_string_new(NULL);

    if (action)
        add_detail(details, g_strdup(ex_type_get_label(action)));
    if (point->camera != EX_CAMERA_WAIT)
        add_detail(details, g_strdup(_(ex_camera_action_choices[point->camera].label)));
    if (point->target != 0) {
        g_autofree char *target = ex_point_describe_target(editor, point);

        add_detail(details, g_strdup_printf(_("target: %s"), target));
    }
    if (point->duration_ms > 0)
        add_detail(details, ex_describe_time(point->duration_ms));
    if (point->sync_point != EX_UNSET)
        add_detail(details, g_strdup(_("waits")));
    if (point->call)
        add_detail(details, g_strdup_printf("%s()", point->call));
    if (point->text)
        add_detail(details, g_strdup_printf(_("“%s”"), point->text));
    row->title = ex_routine_point_has_tile(point)
                     ? g_strdup_printf(_("%d. Go to %d, %d"), id, point->x, point->y)
                     : g_strdup_printf(_("%d. On the spot"), id);
    row->detail = g_string_free(details, FALSE);
}

static bool is_chosen(ExEditor *editor, guint index, gpointer data)
{
    return (int)index == ex_routines_get_chosen_index(editor);
}

static void show_point(ExEditor *editor, guint index)
{
    const ExRoutine *routine = ex_routines_get_current(editor);
    ExPoint tile = {0};

    if (ex_routine_locate_point(routine, index, ex_routines_find_walker(editor, routine), &tile))
        ex_editor_bring_into_view(editor, ex_rect_of_point(tile));
}

static void select_point(ExEditor *editor, const guint *indexes, guint count, gpointer data)
{
    ex_routines_choose(editor, ex_routines_get_current(editor)->id, (int)*indexes);
    show_point(editor, *indexes);
}

static void go_to_point(ExEditor *editor, guint index, gpointer data)
{
    show_point(editor, index);
    gtk_widget_grab_focus(GTK_WIDGET(editor->view));
}

static const ExRosterClass roster_class = {
    N_("List of Points"),
    NULL,
    N_("Click the map with Draw Route to add points."),
    .count = count_points,
    .fill = fill_point,
    .is_selected = is_chosen,
    .select = select_point,
    .activate = go_to_point,
};

static void update(ExPanel *panel, ExEditorChanges changes)
{
    PointList *self = (PointList *)panel;
    ExEditor *editor = panel->editor;
    const int index = ex_routines_get_chosen_index(editor);

    gtk_widget_set_sensitive(panel->widget, !editor->play && ex_routines_get_current(editor));
    gtk_widget_set_sensitive(self->earlier_button, index > 0);
    gtk_widget_set_sensitive(self->later_button,
                             index != EX_NO_POINT && (guint)index + 1 < count_points(editor, NULL));
    gtk_widget_set_sensitive(self->delete_button, index != EX_NO_POINT);
    if (changes & (EX_CHANGED_SELECTION | EX_CHANGED_TOOL) && self->roster)
        ex_roster_refresh(self->roster);
}

static void move_earlier(ExEditor *editor)
{
    ex_routines_reorder_point(editor, -1);
}

static void move_later(ExEditor *editor)
{
    ex_routines_reorder_point(editor, 1);
}

static void add_pause(ExEditor *editor)
{
    const int index = ex_routines_get_chosen_index(editor);

    ex_routines_add_point(editor, index == EX_NO_POINT ? count_points(editor, NULL) : (guint)index + 1, NULL);
}

GtkWidget *ex_point_list_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section(_("Points"), &heading);
    PointList *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update});

    self->earlier_button = ex_roster_add_button(heading, "go-up-symbolic", _("Move Point Earlier"));
    self->later_button = ex_roster_add_button(heading, "go-down-symbolic", _("Move Point Later"));
    self->delete_button = ex_roster_add_button(heading, "list-remove-symbolic", _("Delete Point"));
    g_signal_connect_swapped(self->earlier_button, "clicked", G_CALLBACK(move_earlier), editor);
    g_signal_connect_swapped(self->later_button, "clicked", G_CALLBACK(move_later), editor);
    g_signal_connect_swapped(self->delete_button, "clicked", G_CALLBACK(ex_routines_delete_point), editor);
    g_signal_connect_swapped(ex_roster_add_button(heading, "list-add-symbolic", _("Add Point on the Spot")),
                             "clicked", G_CALLBACK(add_pause), editor);
    ex_panel_start(&self->panel);
    self->roster = ex_roster_new(editor, &roster_class, NULL);
    gtk_box_append(GTK_BOX(section), ex_roster_get_widget(self->roster));
    return section;
}
