#include "modes/play-test.h"

#include "content/translation.h"
#include "document/snapshots.h"
#include "front/theme.h"
#include "modes/aside.h"
#include "modes/canvas.h"
#include "modes/failures.h"
#include "modes/job.h"
#include "modes/last-run.h"
#include "modes/log.h"
#include "modes/moment.h"
#include "modes/play-from.h"
#include "modes/play-screens.h"
#include "modes/preview-language.h"
#include "modes/revising.h"
#include "player/play-recording.h"
#include "schema/position.h"
#include "trace/trace.h"

const ExExtensionPoint ex_play_test_point = {"play test"};

static void on_ticked(ExEditor *self)
{
    ex_editor_share_language(self);
    ex_editor_announce(self, EX_CHANGED_WORLD);
}

static void on_moment_changed(ExEditor *self)
{
    ex_editor_announce(self, EX_CHANGED_MOMENT | EX_CHANGED_WORLD);
}

static void on_concluded(gpointer data, ExConclusion conclusion)
{
    ExEditor *self = data;
    g_autoptr(GError) error = NULL;

    ex_editor_stop_playing(self);
    if (conclusion == EX_CONCLUSION_RETRY)
        ex_editor_play_again(self, &error);
    ex_editor_report(self, error);
}

typedef struct {
    const ExEditor *editor;
    const ExOrigin *origin;
    const ExCampaign *campaign;
    ExOriginWitness witness;
    ExSession *session;
} Start;

/* Charting a large map for each kind of walker takes a while. */
static bool start_session(gpointer data, ExProgress *progress, GError **error)
{
    Start *start = data;
    g_autoptr(ExSession) session = ex_origin_start_with_progress(
        start->origin, start->editor->registry, start->campaign, &start->witness, progress, error);

    if (session && ex_progress_report(progress, 1, error))
        start->session = g_steal_pointer(&session);
    return start->session != NULL;
}

ExHistory *ex_editor_begin_history(ExEditor *self, const ExOrigin *origin, GError **error)
{
    ex_editor_settle(self);
    ex_editor_renew_language(self);

    g_autoptr(ExCampaign) campaign = ex_editor_snapshot_for_play(self);
    Start start = {
        self, origin, campaign, {ex_log_print, ex_editor_get_log(self), .make_tracer = ex_trace_new}};
    g_autoptr(GError) failure = NULL;

    if (ex_job_run(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self->view))), N_("Starting the Game"),
                   start_session, &start, &failure))
        return ex_history_new(start.session, g_steal_pointer(&campaign));
    if (failure && !ex_editor_show_failure(self, failure, campaign, start.witness.culprit))
        g_propagate_error(error, g_steal_pointer(&failure));
    return NULL;
}

ExCampaign *ex_editor_snapshot_for_play(ExEditor *self)
{
    ExCampaign *campaign = ex_document_snapshot(self->document);

    ex_campaign_share_language(campaign, self->campaign);
    return campaign;
}

bool ex_editor_start_playing(ExEditor *self, GError **error)
{
    g_autoptr(ExOrigin) origin = ex_origin_new(self->chapter, self->difficulty);
    ExHistory *history = ex_editor_begin_history(self, origin, error);

    if (history)
        ex_editor_play_history(self, history);
    return history != NULL;
}

void ex_play_test_enter_view(ExEditor *self)
{
    self->has_pointer = false;
    ex_editor_share_language(self);
    ex_theme_apply(GTK_WIDGET(self->view), &self->campaign->manifest->front.theme);
    g_signal_connect_swapped(self->play, "ticked", G_CALLBACK(on_ticked), self);
    g_signal_connect_swapped(self->play, "moment-changed", G_CALLBACK(on_moment_changed), self);
    ex_editor_watch_for_failures(self);
    ex_play_screens_attach(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    ex_editor_announce(self, EX_CHANGED_PLAYING | EX_CHANGED_WORLD);
}

void ex_play_test_leave_view(ExEditor *self)
{
    g_signal_handlers_disconnect_by_func(self->play, on_ticked, self);
    g_signal_handlers_disconnect_by_func(self->play, on_moment_changed, self);
    ex_editor_stop_watching_for_failures(self);
    ex_play_screens_detach(self);
}

void ex_play_test_show_canvas(ExEditor *self)
{
    ex_theme_apply(GTK_WIDGET(self->view), NULL);
    ex_view_set_terrain(self->view, self->terrain, EX_FORGET_TERRAIN);
    ex_view_set_driver(self->view, &ex_canvas_driver, self);
    ex_editor_update_cursor(self);
}

static void tell_plugins(ExEditor *self)
{
    g_autoptr(GPtrArray) extensions =
        ex_extensions_list(&ex_play_test_point, self->campaign->manifest->plugins);

    for (guint i = 0; i < extensions->len; i++)
        ((const ExPlayTestExtension *)g_ptr_array_index(extensions, i))->begin(self);
}

void ex_editor_play_history(ExEditor *self, ExHistory *history)
{
    const ExSession *session = ex_history_get_session(history);

    ex_editor_stop_playing(self);
    if (g_strcmp0(self->chapter, session->world->chapter) != 0)
        ex_editor_open_chapter(self, session->world->chapter);
    if (!session->world->tracer) {
        session->world->tracer = ex_trace_new();
        ex_tracer_end_tick(session->world);
    }
    self->history = history;
    tell_plugins(self);
    self->editing_camera = *ex_view_get_camera(self->view);
    self->play = ex_play_new_with_history(self->view, history);
    /* Without an opening view, a test starts where the designer is looking. */
    if (!ex_rect_is_empty(
            ex_record_get_area(&ex_opening_view_record, &ex_editor_get_mission(self)->opening_view)))
        ex_play_show_opening_view(self->view, session->world);
    ex_play_set_sequel(self->play, EX_SEQUEL_EDITING, on_concluded, self);
    ex_play_offer_at_victory(self->play, _("Save as Playthrough…"), "win.save-playthrough");
    ex_revising_start(self);
    ex_play_test_enter_view(self);
}

void ex_editor_stop_playing(ExEditor *self)
{
    const bool was_played = self->play != NULL;

    if (!self->history)
        return;
    if (was_played) {
        ex_play_test_leave_view(self);
        g_clear_object(&self->play);
        ex_play_test_show_canvas(self);
        ex_view_look_at(self->view, self->editing_camera.centre, self->editing_camera.zoom);
    }
    ex_revising_stop(self);
    ex_aside_clear(self);
    ex_last_run_keep(self);
    g_clear_pointer(&self->history, ex_history_free);
    ex_moment_renew(self);
    ex_editor_announce(self, EX_CHANGED_PLAYING | EX_CHANGED_WORLD);
}
