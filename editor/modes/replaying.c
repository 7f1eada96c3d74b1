#include "modes/replaying.h"

#include "modes/aside.h"
#include "modes/failures.h"
#include "modes/job.h"
#include "modes/log.h"
#include "modes/play-test.h"
#include "modes/revising.h"
#include "player/play-outlook.h"
#include "player/play-transport.h"
#include "script/silence.h"
#include "session/replay.h"
#include "trace/trace.h"

#define REPORT_KEY "ex-replay-report"

/* It owns all that the thread reads, for the old run may end meanwhile. */
typedef struct {
    ExReplay replay;
    ExOrigin *origin;
    GPtrArray *orders;
    ExCampaign *campaign;
    ExReplayReport *report;
    ExHistory *history;
    GError *failure; /* of the start */
} Replaying;

static void report_free(gpointer data)
{
    ExReplayReport *report = data;

    g_ptr_array_unref(report->lapses);
    g_free(report);
}

static void replaying_free(gpointer data)
{
    Replaying *self = data;

    g_clear_pointer(&self->history, ex_history_free);
    g_clear_pointer(&self->report, report_free);
    g_clear_error(&self->failure);
    ex_campaign_free(self->campaign);
    g_hash_table_unref(self->replay.names);
    g_ptr_array_unref(self->orders);
    ex_origin_free(self->origin);
    g_free(self);
}

static bool work(gpointer data, ExProgress *progress, GError **error)
{
    Replaying *self = data;

    self->history =
        ex_replay_run(&self->replay, self->campaign, self->report->lapses, progress, &self->failure);
    if (self->history) {
        self->report->goal += ex_history_get_start(self->history) - self->origin->tick;
        self->report->end = ex_history_get_end(self->history);
        self->report->has_failed =
            !ex_world_check_handlers(ex_history_get_session(self->history)->world, NULL);
    }
    if (self->history && self->report->goal < self->report->end)
        return ex_history_seek(self->history, self->report->goal, progress, error);
    return true;
}

static void show_new_run(ExEditor *editor, Replaying *self)
{
    ExSession *session = ex_history_get_session(self->history);
    ExOutlook *outlook = ex_record_new(&ex_outlook_record);
    const double speed = ex_play_get_speed(ex_editor_get_test_play(editor));

    session->print = ex_log_print;
    session->print_data = ex_editor_get_log(editor);
    ex_play_note_outlook(ex_editor_get_test_play(editor), outlook);
    ex_editor_play_history(editor, g_steal_pointer(&self->history));
    ex_play_restore_outlook(editor->play, outlook);
    ex_play_set_speed(editor->play, speed);
    ex_record_free(&ex_outlook_record, outlook);
}

static void finish(ExEditor *editor, gpointer data)
{
    Replaying *self = data;

    if (self->failure &&
        !ex_editor_show_failure(editor, self->failure, self->campaign, self->replay.witness.culprit))
        ex_editor_report(editor, self->failure);
    if (!self->history || !editor->history)
        return;

    g_autofree char *summary = ex_replay_report_summarize(self->report);
    show_new_run(editor, self);
    g_object_set_data_full(G_OBJECT(editor->play), REPORT_KEY, g_steal_pointer(&self->report), report_free);
    ex_editor_announce(editor, EX_CHANGED_PLAYING | EX_CHANGED_MOMENT);
    ex_editor_tell(editor, summary);
}

void ex_editor_replay(ExEditor *editor)
{
    static const ExJobClass job = {N_("Replaying from the Start"), work, finish, replaying_free};
    ExHistory *history = editor->history;

    if (!ex_history_get_origin(history)) {
        ex_editor_tell(editor, _("This test comes from a saved game, so it has no start to replay from"));
        return;
    }
    ex_editor_set_test_aside(editor);
    ex_editor_settle(editor);

    const ExRevisionReport *edits = ex_editor_get_revision_report(editor);
    Replaying *self = g_new(Replaying, 1);
    *self = (Replaying){.origin = ex_record_copy(&ex_origin_record, ex_history_get_origin(history)),
                        .orders = edits->former_orders ? g_ptr_array_ref(edits->former_orders)
                                                       : ex_history_recall_orders(history),
                        .campaign = ex_editor_snapshot_for_play(editor),
                        .report = g_new(ExReplayReport, 1)};
    *self->report =
        (ExReplayReport){ex_lapses_new(), self->orders->len, ex_editor_get_test_world(editor)->tick};
    self->replay = (ExReplay){editor->registry,
                              self->origin,
                              self->orders,
                              edits->former_orders ? edits->former_end : ex_history_get_end(history),
                              {ex_print_nothing, .make_tracer = ex_trace_new},
                              ex_history_recall_names(history)};
    ex_job_start(editor, &job, self);
}

const ExReplayReport *ex_editor_get_replay_report(ExEditor *editor)
{
    ExPlay *play = ex_editor_get_test_play(editor);

    return play ? g_object_get_data(G_OBJECT(play), REPORT_KEY) : NULL;
}

void ex_editor_dismiss_replay_report(ExEditor *editor)
{
    g_object_set_data(G_OBJECT(ex_editor_get_test_play(editor)), REPORT_KEY, NULL);
    ex_editor_announce(editor, EX_CHANGED_MOMENT);
}

char *ex_replay_report_summarize(const ExReplayReport *report)
{
    const guint n_lapses = report->lapses->len;

    if (n_lapses > 0)
        return g_strdup_printf(
            ngettext("%'u order no longer applies.", "%'u orders no longer apply.", n_lapses), n_lapses);
    if (report->n_orders == 0)
        return g_strdup(_("Replayed. No orders had been given."));
    return g_strdup(_("Every order still applies."));
}
