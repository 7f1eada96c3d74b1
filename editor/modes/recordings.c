#include "modes/recordings.h"

#include "modes/job.h"
#include "modes/log.h"
#include "modes/play-test.h"
#include "modes/preview-language.h"
#include "player/play-outlook.h"
#include "player/play-transport.h"
#include "player/recording-screen.h"
#include "player/toolkit.h"
#include "session/retracing.h"
#include "trace/trace.h"

static GtkWindow *get_window(const ExEditor *self)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self->view)));
}

typedef struct {
    ExHistory *history;
    const char *note;
    ExRecording *recording;
} Retracing;

static bool retrace(gpointer data, ExProgress *progress, GError **error)
{
    Retracing *retracing = data;

    retracing->recording = ex_retracing_record(retracing->history, retracing->note, progress, error);
    return retracing->recording != NULL;
}

static ExRecording *take(gpointer data, const char *note, GError **error)
{
    ExEditor *self = data;
    Retracing retracing = {self->history, note};

    if (!ex_retracing_check(self->history, error) ||
        !ex_job_run(get_window(self), N_("Making the Recording"), retrace, &retracing, error))
        return NULL;
    if (!ex_history_has_future(self->history))
        ex_play_note_outlook(self->play, &ex_recording_get_last_keyframe(retracing.recording)->outlook);
    return retracing.recording;
}

GtkWidget *ex_editor_new_recording_screen(ExEditor *self)
{
    g_autoptr(GError) error = NULL;

    if (ex_retracing_check(self->history, &error))
        return ex_recording_screen_new(ex_play_get_world(self->play), take, self);
    ex_show_error(get_window(self), _("The Test Cannot Be Recorded"), error->message);
    return NULL;
}

typedef struct {
    const ExRecording *recording;
    const ExRegistry *registry;
    ExCampaign *campaign; /* the work takes it */
    ExOriginWitness witness;
    guint keyframe;
    ExPlayback *playback;
    ExHistory *history;
} Showing;

static Showing prepare(ExEditor *self, const ExRecording *recording, guint keyframe)
{
    ex_editor_settle(self);
    ex_editor_renew_language(self);
    if (self->play)
        ex_play_set_paused(self->play, true);
    return (Showing){recording,
                     self->registry,
                     ex_editor_snapshot_for_play(self),
                     {ex_log_print, ex_editor_get_log(self), .make_tracer = ex_trace_new},
                     keyframe};
}

static void show(ExEditor *self, ExHistory *history, const ExKeyframe *keyframe)
{
    ex_editor_play_history(self, history);
    ex_play_restore_outlook(self->play, &keyframe->outlook);
    ex_play_set_paused(self->play, true);
}

static bool play_back(gpointer data, ExProgress *progress, GError **error)
{
    Showing *showing = data;

    showing->playback = ex_playback_run(showing->recording, showing->registry, showing->campaign,
                                        &showing->witness, progress, error);
    return showing->playback != NULL;
}

ExPlayback *ex_editor_play_back(ExEditor *self, const ExRecording *recording, GError **error)
{
    Showing showing = prepare(self, recording, 0);

    if (ex_job_run(get_window(self), N_("Playing the Recording"), play_back, &showing, error) &&
        showing.playback->history)
        show(self, g_steal_pointer(&showing.playback->history), ex_recording_get_last_keyframe(recording));
    return showing.playback;
}

static bool resume(gpointer data, ExProgress *progress, GError **error)
{
    Showing *showing = data;
    g_autoptr(ExHistory) history =
        ex_playback_resume(showing->recording, showing->keyframe, showing->registry, showing->campaign,
                           &showing->witness, error);

    if (history && ex_progress_report(progress, 1, error))
        showing->history = g_steal_pointer(&history);
    return showing->history != NULL;
}

bool ex_editor_show_keyframe(ExEditor *self, const ExRecording *recording, guint keyframe, GError **error)
{
    Showing showing = prepare(self, recording, keyframe);

    if (ex_job_run(get_window(self), N_("Starting the Game"), resume, &showing, error))
        show(self, showing.history, ex_recording_get_keyframe(recording, keyframe));
    return showing.history != NULL;
}
