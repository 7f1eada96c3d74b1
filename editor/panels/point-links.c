#include "panels/point-links.h"

#include "document/routines.h"
#include "modes/cohorts.h"
#include "modes/routine-edits.h"
#include "modes/routines.h"
#include "panels/drop-down.h"
#include "panels/panel.h"
#include "panels/roster.h"

/* In both lists the first row is "Nobody". */
typedef struct {
    ExPanel panel;
    GtkLabel *summary;
    char *(*describe)(ExEditor *editor, const ExRoutinePoint *point);
    const ExRosterClass *class;
    ExRoster *roster;
    GArray *partners; /* as they were when their list was opened */
} LinkButton;

typedef struct {
    guint routine, index;
    int32_t follower;
} Partner;

static char *describe_character(ExEditor *editor, int64_t id)
{
    const ExPlacement *placement = ex_mission_find_character(ex_editor_get_mission(editor), id);

    if (id == EX_CAMERA_ID)
        return g_strdup(_("The camera"));
    return placement ? ex_placement_describe(editor->campaign, placement)
                     : g_strdup_printf("%lld", (long long)id);
}

static char *describe_pile(ExEditor *editor, const ExPile *pile)
{
    const ExType *item = ex_campaign_find(editor->campaign, &ex_item_record, pile->item, NULL);

    return g_strdup_printf(_("%s at %d, %d"), item ? ex_type_get_label(item) : pile->item, pile->x, pile->y);
}

static bool wants_pile(ExEditor *editor)
{
    const ExRoutinePoint *point = ex_routines_get_chosen_point(editor);

    return point && ex_routine_point_takes_pile(editor->campaign, point);
}

static const GPtrArray *get_targets(ExEditor *editor)
{
    return wants_pile(editor) ? ex_editor_get_mission(editor)->items
                              : ex_editor_get_mission(editor)->characters;
}

char *ex_point_describe_target(ExEditor *editor, const ExRoutinePoint *point)
{
    const GPtrArray *piles = ex_editor_get_mission(editor)->items;

    if (point->target == 0)
        return g_strdup(_("Nobody"));
    for (guint i = 0; ex_routine_point_takes_pile(editor->campaign, point) && i < piles->len; i++) {
        if (((const ExPile *)g_ptr_array_index(piles, i))->id == point->target)
            return describe_pile(editor, g_ptr_array_index(piles, i));
    }
    return describe_character(editor, point->target);
}

static guint count_targets(ExEditor *editor, gpointer data)
{
    return editor->terrain ? 1 + get_targets(editor)->len : 0;
}

static void fill_target(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const void *target = index > 0 ? g_ptr_array_index(get_targets(editor), index - 1) : NULL;

    if (!target)
        row->title = g_strdup(_("Nobody"));
    else if (wants_pile(editor))
        *row = (ExRosterRow){describe_pile(editor, target), .record = &ex_item_record,
                             .type = ((const ExPile *)target)->item};
    else
        *row =
            (ExRosterRow){ex_placement_describe(editor->campaign, target),
                          .record = &ex_character_type_record, .type = ((const ExPlacement *)target)->type};
}

/* Of a crowd, it is the first member. */
static int64_t get_target_id(ExEditor *editor, guint index)
{
    const void *target = g_ptr_array_index(get_targets(editor), index);
    const ExPlacement *placement = target;

    if (wants_pile(editor))
        return ((const ExPile *)target)->id;
    return ex_placement_is_crowd(placement) ? (int64_t)placement->id * EX_CROWD_IDS + 1 : placement->id;
}

static void pick_target(ExEditor *editor, guint index, gpointer data)
{
    gtk_menu_button_popdown(GTK_MENU_BUTTON(((LinkButton *)data)->panel.widget));
    ex_routines_set_target(editor, index > 0 ? get_target_id(editor, index - 1) : 0);
}

static const ExRosterClass targets_class = {
    N_("List of Targets"),  N_("Search the Targets"), N_("Nobody"),
    .count = count_targets, .fill = fill_target,      .activate = pick_target,
};

static char *describe_wait(ExEditor *editor, int64_t character, int32_t point)
{
    g_autofree char *who = describe_character(editor, character);

    return g_strdup_printf(_("%s at point %d"), who, point);
}

static char *describe_partner(ExEditor *editor, const ExRoutinePoint *point)
{
    return point->sync_point == EX_UNSET ? g_strdup(_("Nobody"))
                                         : describe_wait(editor, point->sync_character, point->sync_point);
}

/* Each point of each other routine that someone starts on. */
static void list_partners(LinkButton *self)
{
    ExEditor *editor = self->panel.editor;
    const ExMission *mission = ex_editor_get_mission(editor);
    g_autoptr(GArray) cohorts = ex_cohorts_list(editor, mission->characters, EX_COHORT_ROUTINE);

    for (guint r = 0; r < mission->routines->len; r++) {
        const ExRoutine *routine = g_ptr_array_index(mission->routines, r);
        const ExCohort *cohort = ex_cohorts_find(cohorts, routine->id);
        const bool is_offered = routine != ex_routines_get_current(editor) &&
                                (cohort || g_strcmp0(mission->camera, routine->id) == 0);

        for (guint i = 0; is_offered && i < routine->points->len; i++)
            g_array_append_vals(self->partners, &(Partner){r, i, cohort ? cohort->first : EX_CAMERA_ID}, 1);
    }
}

static guint count_partners(ExEditor *editor, gpointer data)
{
    return 1 + ((const LinkButton *)data)->partners->len;
}

static void fill_partner(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const Partner *partner =
        index > 0 ? &g_array_index(((const LinkButton *)data)->partners, Partner, index - 1) : NULL;
    const ExRoutine *routine =
        partner ? g_ptr_array_index(ex_editor_get_mission(editor)->routines, partner->routine) : NULL;

    row->title =
        routine ? describe_wait(editor, partner->follower, ex_routine_get_point_id(routine, partner->index))
                : g_strdup(_("Nobody"));
    row->detail = routine ? g_strdup(routine->id) : NULL;
}

static void pick_partner(ExEditor *editor, guint index, gpointer data)
{
    const LinkButton *self = data;
    const Partner *partner = index > 0 ? &g_array_index(self->partners, Partner, index - 1) : NULL;

    gtk_menu_button_popdown(GTK_MENU_BUTTON(self->panel.widget));
    ex_routines_link_point(
        editor, partner ? g_ptr_array_index(ex_editor_get_mission(editor)->routines, partner->routine) : NULL,
        partner ? partner->index : 0);
}

static const ExRosterClass partners_class = {
    N_("List of Partners"),  N_("Search the Partners"), N_("Nobody"),
    .count = count_partners, .fill = fill_partner,      .activate = pick_partner,
};

static void open_list(GtkMenuButton *button, gpointer data)
{
    LinkButton *self = data;

    g_array_set_size(self->partners, 0);
    if (self->class == &partners_class)
        list_partners(self);
    if (!self->roster) {
        self->roster = ex_roster_new(self->panel.editor, self->class, self);
        gtk_menu_button_set_popover(button, ex_roster_make_popover(self->roster));
    }
    ex_roster_refresh(self->roster);
    ex_roster_set_search(self->roster, "");
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    const LinkButton *self = (LinkButton *)panel;

    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_SELECTION)))
        return;

    const ExRoutinePoint *point = ex_routines_get_chosen_point(panel->editor);
    g_autofree char *summary = point ? self->describe(panel->editor, point) : NULL;
    g_array_set_size(self->partners, 0);
    ex_label_set_text(self->summary, summary);
}

static void clear(ExPanel *panel)
{
    g_array_unref(((LinkButton *)panel)->partners);
}

static GtkWidget *make_button(ExEditor *editor, const char *label, LinkButton kind)
{
    GtkLabel *summary = NULL;
    GtkWidget *button = ex_drop_down_button_new(&summary);
    LinkButton *self = ex_panel_new(sizeof *self, (ExPanel){button, editor, update, clear});

    g_object_set(summary, "wrap", TRUE, "lines", 2, NULL);
    self->summary = summary;
    self->describe = kind.describe;
    self->class = kind.class;
    self->partners = g_array_new(FALSE, FALSE, sizeof(Partner));
    ex_widget_set_label(button, label);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), open_list, self, NULL);
    return ex_panel_start(&self->panel);
}

GtkWidget *ex_target_button_new(ExEditor *editor)
{
    return make_button(editor, _("Choose the Target"),
                       (LinkButton){.describe = ex_point_describe_target, .class = &targets_class});
}

GtkWidget *ex_partner_button_new(ExEditor *editor)
{
    return make_button(editor, _("Choose Whom to Wait For"),
                       (LinkButton){.describe = describe_partner, .class = &partners_class});
}
