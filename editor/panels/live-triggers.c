/* The triggers of a play test, each with what says most about it. */
#include "document/triggers.h"
#include "panels/inquiry.h"
#include "panels/roster.h"
#include "trace/diagnosis.h"

enum {
    ROW_HEIGHT = 35,
    SEARCH_HEIGHT = 44,
    MOST_ROWS = 8
};

typedef struct {
    ExPanel panel;
    ExRoster *roster;
} LiveTriggers;

static const GPtrArray *get_triggers(ExEditor *editor)
{
    const ExSession *session = ex_inquiry_get_session(ex_editor_get_inquiry(editor));
    const ExMission *mission = session ? ex_world_get_venue_mission(session->world) : NULL;

    return mission ? mission->triggers : NULL;
}

static guint count(ExEditor *editor, gpointer data)
{
    return get_triggers(editor) ? get_triggers(editor)->len : 0;
}

/* NULL if the game has gone back to a time when there were fewer. */
static const ExTrigger *get_trigger(ExEditor *editor, guint index)
{
    return index < count(editor, NULL) ? g_ptr_array_index(get_triggers(editor), index) : NULL;
}

static void fill(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const ExInquiry *inquiry = ex_editor_get_inquiry(editor);
    const ExTrigger *trigger = get_trigger(editor, index);

    if (!trigger)
        return;

    g_autoptr(GArray) remarks = ex_diagnosis_make(ex_inquiry_get_session(inquiry), trigger->id);
    row->title = g_strdup(ex_trigger_get_title(trigger));
    row->words = g_strdup(trigger->folder);
    row->has_toggle = true;
    row->is_toggled = ex_inquiry_breaks_on(inquiry, trigger->id);
    if (remarks->len == 0)
        return;

    const ExRemark *first = &g_array_index(remarks, ExRemark, 0);
    row->detail = g_strdup(first->text);
    row->icon = ex_remark_get_icon(first->kind);
    row->icon_style = ex_remark_get_style(first->kind);
}

static bool is_selected(ExEditor *editor, guint index, gpointer data)
{
    const ExTrigger *trigger = get_trigger(editor, index);

    return trigger && g_strcmp0(trigger->id, ex_editor_get_inquiry(editor)->trigger) == 0;
}

static void select_trigger(ExEditor *editor, const guint *indexes, guint n_indexes, gpointer data)
{
    if (get_trigger(editor, *indexes))
        ex_inquiry_ask_about(ex_editor_get_inquiry(editor), get_trigger(editor, *indexes)->id);
}

static void toggle(ExEditor *editor, guint index, bool on, gpointer data)
{
    if (get_trigger(editor, index))
        ex_inquiry_set_break(ex_editor_get_inquiry(editor), get_trigger(editor, index)->id, on);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    ExRoster *roster = ((LiveTriggers *)panel)->roster;

    gtk_widget_set_size_request(ex_roster_get_widget(roster), -1,
                                SEARCH_HEIGHT + ROW_HEIGHT * (int)MIN(count(panel->editor, NULL), MOST_ROWS));
    ex_roster_refresh(roster);
}

/* The Triggers mode has a list of its own. */
static bool is_wanted(const ExInquiry *inquiry)
{
    ExEditor *editor = inquiry->editor;
    const ExMission *mission = ex_editor_get_mission(editor);

    return editor->play && editor->current->mode != &ex_triggers_mode && mission &&
           mission->triggers->len > 0;
}

GtkWidget *ex_live_triggers_new(ExEditor *editor)
{
    static const ExRosterClass class = {N_("Triggers in Play"),
                                        N_("Search the Triggers"),
                                        N_("None yet"),
                                        .count = count,
                                        .fill = fill,
                                        .is_selected = is_selected,
                                        .select = select_trigger,
                                        .toggle = toggle,
                                        .toggle_name = N_("Pause When “%s” Fires"),
                                        .toggle_icon = "ex-break-symbolic",
                                        .toggle_style = "break"};
    GtkWidget *section = ex_panel_make_section(_("Triggers"), NULL);
    LiveTriggers *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update});

    self->roster = ex_roster_new(editor, &class, self);
    gtk_widget_set_vexpand(ex_roster_get_widget(self->roster), FALSE);
    gtk_box_append(GTK_BOX(section), ex_roster_get_widget(self->roster));
    return ex_inquiry_panel_start(&self->panel, is_wanted);
}
