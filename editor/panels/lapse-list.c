#include "modes/aside.h"
#include "modes/replaying.h"
#include "panels/panel.h"
#include "panels/roster.h"
#include "panels/scenes.h"
#include "panels/test-banner.h"
#include "player/play-transport.h"

enum {
    ROW_HEIGHT = 44,
    MOST_ROWS_IN_VIEW = 5
};

typedef struct {
    ExPanel panel;
    GtkLabel *summary;
    ExRoster *roster;
    gconstpointer shown; /* the report, only for comparing */
} LapseList;

static guint count(ExEditor *editor, gpointer data)
{
    const ExReplayReport *report = ex_editor_get_replay_report(editor);

    return report ? report->lapses->len : 0;
}

static const ExLapse *get_lapse(ExEditor *editor, guint index)
{
    return g_ptr_array_index(ex_editor_get_replay_report(editor)->lapses, index);
}

static void fill(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const ExLapse *lapse = get_lapse(editor, index);
    g_autofree char *time = ex_scenes_format_time(lapse->tick);

    row->title = g_strjoin(" · ", time, lapse->order, NULL);
    /* TRANSLATORS: %s says why some of those who were given an order did not obey it. */
    row->detail =
        lapse->is_partial ? g_strdup_printf(_("In part: %s"), lapse->cause) : g_strdup(lapse->cause);
}

static void go_to(ExEditor *editor, guint index, gpointer data)
{
    const uint32_t tick = get_lapse(editor, index)->tick;

    if (ex_editor_take_test_up(editor))
        ex_play_seek(editor->play, tick);
}

static const ExRosterClass lapses_class = {
    .name = N_("Orders That No Longer Apply"),
    .empty = N_("Every order still applies."),
    .count = count,
    .fill = fill,
    .activate = go_to,
};

static char *describe(const ExReplayReport *report)
{
    g_autofree char *time = ex_scenes_format_time(report->end);
    g_autofree char *summary = ex_replay_report_summarize(report);
    g_autofree char *ending = report->has_failed ? g_strdup_printf(_("An error stops the game at %s."), time)
                              : report->end < report->goal
                                  ? g_strdup_printf(_("The game is now over at %s."), time)
                                  : NULL;

    return g_strjoin(" ", summary, ending, NULL);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    LapseList *self = (LapseList *)panel;

    if (!(changes & (EX_CHANGED_PLAYING | EX_CHANGED_MOMENT)))
        return;

    const ExReplayReport *report = ex_editor_get_replay_report(panel->editor);
    g_autofree char *text = report ? describe(report) : NULL;
    gtk_widget_set_visible(panel->widget, report != NULL);
    gtk_widget_set_visible(ex_roster_get_widget(self->roster), count(panel->editor, self) > 0);
    gtk_widget_set_size_request(ex_roster_get_widget(self->roster), -1,
                                ROW_HEIGHT * (int)MIN(count(panel->editor, self), MOST_ROWS_IN_VIEW));
    ex_label_set_text(self->summary, text);
    if (report != self->shown)
        ex_roster_refresh(self->roster);
    self->shown = report;
}

GtkWidget *ex_lapse_list_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section(C_("noun", "Replay"), &heading);
    LapseList *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update});

    self->summary = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 1, NULL);
    self->roster = ex_roster_new(editor, &lapses_class, self);
    gtk_widget_set_vexpand(section, FALSE);
    g_signal_connect_swapped(ex_roster_add_button(heading, "window-close-symbolic", _("Dismiss the Report")),
                             "clicked", G_CALLBACK(ex_editor_dismiss_replay_report), editor);
    gtk_box_append(GTK_BOX(section), GTK_WIDGET(self->summary));
    gtk_box_append(GTK_BOX(section), ex_roster_get_widget(self->roster));
    return ex_panel_start(&self->panel);
}
