#include "player/play-recording.h"

#include "player/play-outlook.h"
#include "player/recording-screen.h"
#include "session/recorder.h"

#define RECORDER_KEY "ex-recorder"

static void on_tick(ExPlay *self, ExRecorder *recorder)
{
    ExOutlook *outlook = ex_recorder_note_tick(recorder);

    if (outlook)
        ex_play_note_outlook(self, outlook);
}

void ex_play_start_recording(ExPlay *self)
{
    ExRecorder *recorder = ex_recorder_new(ex_play_get_session(self));

    g_object_set_data_full(G_OBJECT(self), RECORDER_KEY, recorder, (GDestroyNotify)ex_recorder_free);
    g_signal_connect(self, "after-tick", G_CALLBACK(on_tick), recorder);
}

static ExRecording *take(gpointer self, const char *note, GError **error)
{
    ExRecording *recording = ex_recorder_take(g_object_get_data(self, RECORDER_KEY), note, error);

    if (recording)
        ex_play_note_outlook(self, &ex_recording_get_last_keyframe(recording)->outlook);
    return recording;
}

GtkWidget *ex_play_new_recording_screen(ExPlay *self)
{
    return ex_recording_screen_new(ex_play_get_world(self), take, self);
}
