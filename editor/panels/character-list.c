/* All of the mission's placements, and a way to select those who have something in common. */
#include "modes/choice.h"
#include "modes/cohorts.h"
#include "modes/selection.h"
#include "panels/panel.h"
#include "panels/roster.h"

enum {
    ROSTER_HEIGHT = 170,
    ROOMY_WINDOW_HEIGHT = 1100
};

typedef struct {
    ExPanel panel;
    GtkMenuButton *button;
    ExRoster *roster, *cohort_roster;
    GArray *cohorts; /* as they were when their list was opened */
} CharacterList;

static guint count_placements(ExEditor *editor, gpointer data)
{
    return editor->terrain ? ex_editor_get_mission(editor)->characters->len : 0;
}

static ExPlacement *get_placement(ExEditor *editor, guint index)
{
    return g_ptr_array_index(ex_editor_get_mission(editor)->characters, index);
}

static void add_detail(GString *details, const char *text)
{
    if (text)
        g_string_append_printf(details, "%s%s", details->len > 0 ? " · " : "", text);
}

static void fill_placement(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const ExPlacement *placement = get_placement(editor, index);
    const ExType *type = ex_campaign_find(editor->campaign, &ex_character_type_record, placement->type, NULL);
    const ExTeam *team = ex_placement_find_team(editor, placement);
    GString *details = g_string_new(NULL);

    add_detail(details, (placement->name || placement->cast) && type ? ex_type_get_label(type) : NULL);
    add_detail(details, team ? ex_type_get_label(&team->type) : NULL);
    for (guint i = 0; i < placement->groups->len; i++)
        add_detail(details, g_ptr_array_index(placement->groups, i));
    add_detail(details, placement->routine);
    add_detail(details, placement->carried_by != EX_UNSET ? _("carried") : NULL);
    *row = (ExRosterRow){ex_placement_describe(editor->campaign, placement), g_string_free(details, FALSE),
                         g_strdup_printf("%d %s %s", placement->id, placement->type, team ? team->id : ""),
                         &ex_character_type_record, placement->type};
}

static bool is_placement_selected(ExEditor *editor, guint index, gpointer data)
{
    return ex_selection_has(editor, get_placement(editor, index)->id);
}

static void select_placements(ExEditor *editor, const guint *indexes, guint count, gpointer data)
{
    g_autoptr(GPtrArray) placements = g_ptr_array_sized_new(count);

    for (guint i = 0; i < count; i++)
        g_ptr_array_add(placements, get_placement(editor, indexes[i]));
    ex_selection_take(editor, placements);
}

static void go_to_placement(ExEditor *editor, guint index, gpointer data)
{
    ex_editor_bring_into_view(editor, ex_selection_get_shown_area(editor, get_placement(editor, index)));
    gtk_widget_grab_focus(GTK_WIDGET(editor->view));
}

static const ExRosterClass placements_class = {
    N_("List of Characters"),
    N_("Search the Characters"),
    N_("Nobody is here yet. Pick someone in the palette, and click the map."),
    .selects_many = true,
    .count = count_placements,
    .fill = fill_placement,
    .is_selected = is_placement_selected,
    .select = select_placements,
    .activate = go_to_placement,
};

static guint count_cohorts(ExEditor *editor, gpointer data)
{
    return ((const CharacterList *)data)->cohorts->len;
}

static void fill_cohort(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    static const char *const kinds[EX_N_COHORT_KINDS] = {N_("Group"), N_("Team"), N_("Type"), N_("Routine")};
    const ExCohort *cohort = &g_array_index(((const CharacterList *)data)->cohorts, ExCohort, index);
    const ExTeam *team = cohort->kind == EX_COHORT_TEAM
                             ? ex_campaign_find(editor->campaign, &ex_team_record, cohort->id, NULL)
                             : NULL;
    const ExType *type = cohort->kind == EX_COHORT_TYPE
                             ? ex_campaign_find(editor->campaign, &ex_character_type_record, cohort->id, NULL)
                             : (const ExType *)team;

    row->title = g_strdup(type ? ex_type_get_label(type) : cohort->id);
    row->detail = g_strdup_printf("%s · %'u", _(kinds[cohort->kind]), cohort->n_placements);
    row->record = cohort->kind == EX_COHORT_TYPE ? &ex_character_type_record : NULL;
    row->type = cohort->id;
    row->color = team ? ex_rgba(team->color, UINT8_MAX) : 0;
    if (!team)
        row->icon = cohort->kind == EX_COHORT_ROUTINE ? "ex-routines-symbolic" : "ex-crowd-symbolic";
}

static void select_cohort(ExEditor *editor, guint index, gpointer data)
{
    const CharacterList *self = data;
    const ExCohort *cohort = &g_array_index(self->cohorts, ExCohort, index);

    gtk_menu_button_popdown(self->button);
    ex_cohort_select(editor, cohort->kind, cohort->id);
    gtk_widget_grab_focus(GTK_WIDGET(editor->view));
}

static const ExRosterClass cohorts_class = {
    N_("Groups, Teams and Types"),
    N_("Search the Groups, Teams and Types"),
    N_("Place some characters first."),
    .count = count_cohorts,
    .fill = fill_cohort,
    .activate = select_cohort,
};

static void open_cohorts(GtkMenuButton *button, gpointer data)
{
    CharacterList *self = data;
    ExEditor *editor = self->panel.editor;

    g_clear_pointer(&self->cohorts, g_array_unref);
    self->cohorts = ex_cohorts_list(editor, ex_editor_get_mission(editor)->characters, EX_COHORT_GROUP);
    for (ExCohortKind kind = EX_COHORT_TEAM; kind < EX_N_COHORT_KINDS; kind++) {
        g_autoptr(GArray) more = ex_cohorts_list(editor, ex_editor_get_mission(editor)->characters, kind);

        g_array_set_clear_func(more, NULL);
        g_array_append_vals(self->cohorts, more->data, more->len);
    }
    if (!self->cohort_roster) {
        self->cohort_roster = ex_roster_new(editor, &cohorts_class, self);
        gtk_menu_button_set_popover(button, ex_roster_make_popover(self->cohort_roster));
    }
    ex_roster_refresh(self->cohort_roster);
    ex_roster_set_search(self->cohort_roster, "");
}

static void show_rows(CharacterList *self, bool shown)
{
    GtkWidget *search = gtk_widget_get_first_child(ex_roster_get_widget(self->roster));

    g_object_set(search, "placeholder-text", shown ? _("Search") : _("Find another character"), NULL);
    ex_roster_show_rows(self->roster, shown);
    gtk_widget_set_size_request(ex_roster_get_widget(self->roster), -1, shown ? ROSTER_HEIGHT : -1);
}

static void on_entered(CharacterList *self)
{
    show_rows(self, true);
}

/* The rows give way to the fields of those who are selected on the map. They never move from under the
 * pointer. */
static void update(ExPanel *panel, ExEditorChanges changes)
{
    CharacterList *self = (CharacterList *)panel;
    const ExEditor *editor = panel->editor;
    GtkWidget *view = GTK_WIDGET(editor->view);

    gtk_widget_set_sensitive(panel->widget, !editor->play && editor->terrain);
    if (!(changes & EX_CHANGED_SELECTION))
        return;
    if (editor->selection->len == 0)
        show_rows(self, true);
    else if (gtk_widget_get_state_flags(view) & GTK_STATE_FLAG_FOCUS_WITHIN &&
             gtk_widget_get_height(GTK_WIDGET(gtk_widget_get_root(view))) < ROOMY_WINDOW_HEIGHT)
        show_rows(self, false);
}

static void clear(ExPanel *panel)
{
    g_clear_pointer(&((CharacterList *)panel)->cohorts, g_array_unref);
}

GtkWidget *ex_character_list_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section(_("In This Mission"), &heading);
    CharacterList *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update, clear});
    GtkEventController *focus = gtk_event_controller_focus_new();

    self->button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "edit-select-all-symbolic", "has-frame", FALSE, NULL);
    ex_widget_set_label(GTK_WIDGET(self->button), _("Select a Group, a Team or a Type"));
    gtk_menu_button_set_create_popup_func(self->button, open_cohorts, self, NULL);
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(heading))), GTK_WIDGET(self->button));
    self->roster = ex_roster_new(editor, &placements_class, self);
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_entered), self);
    gtk_widget_add_controller(ex_roster_get_widget(self->roster), focus);
    gtk_box_append(GTK_BOX(section), ex_roster_get_widget(self->roster));
    gtk_widget_set_vexpand(section, FALSE);
    show_rows(self, true);
    return ex_panel_start(&self->panel);
}
