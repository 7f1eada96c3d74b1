/* The current routine as a whole: how often it runs, who follows it, and how long it takes. */
#include "document/routines.h"
#include "modes/choice.h"
#include "modes/cohorts.h"
#include "modes/course.h"
#include "modes/requests.h"
#include "modes/routine-edits.h"
#include "modes/routines.h"
#include "panels/form.h"
#include "panels/panel.h"
#include "panels/roster.h"

enum {
    MOST_LAPS = 1000000
};

/* What its form shows. */
typedef struct {
    ExNode node;
    int32_t laps;
    bool loops;
    bool camera;
} Settings;

static const ExField settings_fields[] = {
    EX_BOOL(Settings, loops, N_("Loop for ever")),
    EX_INT(Settings, laps, N_("Laps"), .min = 1, .max = MOST_LAPS, .fallback = 1),
    EX_BOOL(Settings, camera, N_("Camera starts on it")),
};

static const ExRecord settings_record =
    EX_RECORD(Settings, "routine_settings", settings_fields, N_("Routine"));

typedef struct {
    ExPanel panel;
    GtkLabel *heading;
    GtkToggleButton *ghost;
    GtkLabel *time;
    ExForm *form, *laps_form, *camera_form;
    GtkWidget *assign_button, *followers_button;
} RoutineInspector;

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExEditor *editor = data;

    ex_editor_settle(editor);
    ex_document_begin_merging(editor->document, _("Change Routine"), burst);
    if (g_str_equal(field->key, "camera"))
        ex_routines_assign_camera(editor, value->integer);
    else if (g_str_equal(field->key, "loops"))
        ex_routines_set_repeats(editor, value->integer ? EX_FOR_EVER : 1);
    else
        ex_routines_set_repeats(editor, (int)value->integer);
    ex_document_end(editor->document);
}

static void show_settings(RoutineInspector *self, const ExRoutine *routine, const ExPlacement *walker)
{
    ExEditor *editor = self->panel.editor;
    const Settings settings = {.laps = MAX(routine->repeats, 1),
                               .loops = routine->repeats == EX_FOR_EVER,
                               .camera = g_strcmp0(ex_editor_get_mission(editor)->camera, routine->id) == 0};

    ex_label_set_text(self->heading, routine->id);
    ex_form_show(self->form, &settings_record, &settings, "loops");
    ex_form_show(self->laps_form, &settings_record, &settings, "laps");
    ex_form_show(self->camera_form, &settings_record, &settings, "camera");
    gtk_widget_set_visible(ex_form_get_widget(self->laps_form), !settings.loops);
    gtk_widget_set_visible(ex_form_get_widget(self->camera_form), !walker || settings.camera);
    gtk_widget_set_visible(self->assign_button, editor->selection->len > 0);
    gtk_widget_set_visible(self->followers_button, walker != NULL);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    RoutineInspector *self = (RoutineInspector *)panel;
    ExEditor *editor = panel->editor;
    const ExRoutine *routine =
        editor->current->mode == &ex_routines_mode ? ex_routines_get_current(editor) : NULL;

    gtk_widget_set_visible(panel->widget, routine != NULL);
    gtk_widget_set_sensitive(panel->widget, !editor->play);
    /* No flag is set in the middle of an edit. */
    if (!routine || editor->play || !changes)
        return;

    const ExPlacement *walker = ex_routines_find_walker(editor, routine);
    g_auto(ExCourse) course = ex_course_make(editor, routine, walker);
    g_autofree char *time = ex_course_describe(&course);
    ex_label_set_text(self->time, time);
    gtk_toggle_button_set_active(self->ghost, ex_routines_get_ghost(editor) != NULL);
    if (changes & (EX_CHANGED_CONTENT | EX_CHANGED_SELECTION | EX_CHANGED_TOOL))
        show_settings(self, routine, walker);
}

static void on_ghost_toggled(RoutineInspector *self)
{
    if (!self->panel.updating)
        ex_routines_set_ghost(self->panel.editor, gtk_toggle_button_get_active(self->ghost));
}

static void rename_routine(ExEditor *editor)
{
    g_autofree char *address =
        ex_address_of_routine(editor->chapter, ex_routines_get_current(editor)->id, EX_NO_POINT);

    /* It stays current only as long as it is chosen. */
    ex_editor_choose(editor, address);
    ex_editor_rename(editor, address);
}

static void assign_selection(ExEditor *editor)
{
    ex_routines_assign(editor, editor->selection, true);
}

static void select_followers(ExEditor *editor)
{
    ex_cohort_select(editor, EX_COHORT_ROUTINE, ex_routines_get_current(editor)->id);
}

static GtkWidget *add_button(RoutineInspector *self, const char *label, void (*step)(ExEditor *editor))
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, NULL);

    g_signal_connect_swapped(button, "clicked", G_CALLBACK(step), self->panel.editor);
    gtk_box_append(GTK_BOX(self->panel.widget), button);
    return button;
}

static ExForm *add_form(RoutineInspector *self)
{
    ExForm *form = ex_form_new(self->panel.editor->campaign, on_edited, self->panel.editor);

    gtk_box_append(GTK_BOX(self->panel.widget), ex_form_get_widget(form));
    return form;
}

GtkWidget *ex_routine_inspector_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section(NULL, &heading);
    RoutineInspector *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update});

    self->heading = heading;
    self->followers_button =
        ex_roster_add_button(heading, "ex-characters-symbolic", _("Select Its Followers"));
    g_signal_connect_swapped(self->followers_button, "clicked", G_CALLBACK(select_followers), editor);
    g_signal_connect_swapped(ex_roster_add_button(heading, "document-edit-symbolic", _("Rename Routine")),
                             "clicked", G_CALLBACK(rename_routine), editor);
    self->ghost = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", "ex-ghost-symbolic", "has-frame", FALSE,
                               "focus-on-click", FALSE, NULL);
    ex_widget_set_label(GTK_WIDGET(self->ghost), _("Have a Ghost Walk It (G)"));
    g_signal_connect_swapped(self->ghost, "toggled", G_CALLBACK(on_ghost_toggled), self);
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(heading))), GTK_WIDGET(self->ghost));

    /* It has room for two lines, so that what is below holds still while it changes. */
    self->time = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "yalign", 0.0F, "wrap", TRUE, "max-width-chars",
                              20, NULL);
    gtk_widget_set_css_classes(GTK_WIDGET(self->time), (const char *[]){"report", "dim-label", NULL});
    gtk_box_append(GTK_BOX(section), GTK_WIDGET(self->time));
    self->form = add_form(self);
    self->laps_form = add_form(self);
    self->camera_form = add_form(self);
    self->assign_button = add_button(self, _("Give to the Selected"), assign_selection);
    return ex_panel_start(&self->panel);
}
