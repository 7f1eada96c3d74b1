/* The mission's routines, and who follows each. */
#include "document/routines.h"
#include "modes/choice.h"
#include "modes/cohorts.h"
#include "modes/routine-edits.h"
#include "modes/routines.h"
#include "panels/panel.h"
#include "panels/roster.h"
#include "schema/position.h"

typedef struct {
    ExPanel panel;
    GtkWidget *duplicate_button, *delete_button;
    GArray *cohorts;
} RoutineList;

static guint count_routines(ExEditor *editor, gpointer data)
{
    return editor->terrain ? ex_editor_get_mission(editor)->routines->len : 0;
}

static const ExRoutine *get_routine(ExEditor *editor, guint index)
{
    return g_ptr_array_index(ex_editor_get_mission(editor)->routines, index);
}

static char *describe_followers(const RoutineList *self, const ExMission *mission, const ExRoutine *routine)
{
    const ExCohort *cohort = self->cohorts ? ex_cohorts_find(self->cohorts, routine->id) : NULL;
    const ExPlacement *first = cohort ? ex_mission_find_placement(mission, cohort->first) : NULL;

    if (!first)
        return g_strdup(g_strcmp0(mission->camera, routine->id) == 0 ? _("The camera") : _("Nobody"));

    const guint n_others = cohort->n_placements - 1;
    g_autofree char *name = ex_placement_describe(self->panel.editor->campaign, first);
    return n_others == 0
               ? g_strdup(name)
               : g_strdup_printf(ngettext("%s and %u other", "%s and %u others", n_others), name, n_others);
}

static void fill_routine(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const ExMission *mission = ex_editor_get_mission(editor);
    const ExRoutine *routine = get_routine(editor, index);
    const guint count = routine->points->len;
    g_autofree char *followers = describe_followers(data, mission, routine);

    row->title = g_strdup(routine->id);
    /* Translators: who follows a routine, and its length. */
    row->detail = g_strdup_printf(ngettext("%s · %u point", "%s · %u points", count), followers, count);
    row->icon = ex_routine_is_for_camera(mission, routine) ? "ex-camera-symbolic" : "ex-routines-symbolic";
}

static bool is_current(ExEditor *editor, guint index, gpointer data)
{
    return get_routine(editor, index) == ex_routines_get_current(editor);
}

static void show_routine(ExEditor *editor, guint index)
{
    ex_editor_bring_into_view(editor, ex_record_get_bounds(&ex_routine_record, get_routine(editor, index)));
}

static void select_routine(ExEditor *editor, const guint *indexes, guint count, gpointer data)
{
    ex_routines_choose(editor, get_routine(editor, *indexes)->id, EX_NO_POINT);
    show_routine(editor, *indexes);
}

static void go_to_routine(ExEditor *editor, guint index, gpointer data)
{
    show_routine(editor, index);
    gtk_widget_grab_focus(GTK_WIDGET(editor->view));
}

static const ExRosterClass roster_class = {
    N_("List of Routines"),
    N_("Search the Routines"),
    N_("Click a character on the map, and then where it goes."),
    .count = count_routines,
    .fill = fill_routine,
    .is_selected = is_current,
    .select = select_routine,
    .activate = go_to_routine,
};

static void clear(ExPanel *panel)
{
    g_clear_pointer(&((RoutineList *)panel)->cohorts, g_array_unref);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    RoutineList *self = (RoutineList *)panel;
    ExEditor *editor = panel->editor;

    gtk_widget_set_sensitive(panel->widget, !editor->play && editor->terrain);
    gtk_widget_set_sensitive(self->duplicate_button, ex_routines_get_current(editor) != NULL);
    gtk_widget_set_sensitive(self->delete_button, ex_routines_get_current(editor) != NULL);
    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_CHAPTER)))
        return;
    clear(panel);
    if (editor->terrain)
        self->cohorts = ex_cohorts_list(editor, ex_editor_get_mission(editor)->characters, EX_COHORT_ROUTINE);
}

/* A new routine needs points next. */
static void start_routine(ExEditor *editor)
{
    ex_editor_set_tool(editor, &ex_routines_mode.tools[ex_routines_mode.first_tool]);
    ex_routines_add(editor);
}

static GtkWidget *add_button(GtkLabel *heading, const char *icon, const char *label,
                             void (*step)(ExEditor *editor), ExEditor *editor)
{
    GtkWidget *button = ex_roster_add_button(heading, icon, label);

    g_signal_connect_swapped(button, "clicked", G_CALLBACK(step), editor);
    return button;
}

GtkWidget *ex_routine_list_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section(_("All Routines"), &heading);
    RoutineList *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update, clear});

    self->duplicate_button =
        add_button(heading, "edit-copy-symbolic", _("Duplicate Routine"), ex_routines_duplicate, editor);
    self->delete_button =
        add_button(heading, "list-remove-symbolic", _("Delete Routine"), ex_routines_delete, editor);
    add_button(heading, "list-add-symbolic", _("Add Routine"), start_routine, editor);
    /* It counts the followers before the roster asks for them. */
    ex_panel_start(&self->panel);
    gtk_box_append(GTK_BOX(section), ex_roster_get_widget(ex_roster_new(editor, &roster_class, self)));
    return section;
}
