/* Keeps the Scenes mode's rehearsal and schedule up with the edits, and moves its playhead. */
#include "document/snapshots.h"
#include "modes/scenes-private.h"

enum {
    /* A slow machine plays more slowly, rather than falling ever further behind. */
    MOST_TICKS_A_FRAME = 8,
    /* How far past the end the playhead can be put, to add a clip there. */
    OVERRUN = 60 * EX_TICKS_A_SECOND
};

ExRehearsal *ex_scenes_get_rehearsal(ExEditor *editor)
{
    const ExRunThrough *run = ex_scenes_get_state(editor)->run;

    return run ? run->rehearsal : NULL;
}

const GError *ex_scenes_get_failure(ExEditor *editor)
{
    const ExRunThrough *run = ex_scenes_get_state(editor)->run;

    if (!run)
        return NULL;
    return run->rehearsal ? ex_rehearsal_get_failure(run->rehearsal) : run->error;
}

bool ex_scenes_is_rehearsing(ExEditor *editor)
{
    return ex_scenes_get_state(editor)->next_run != NULL;
}

const ExSchedule *ex_scenes_get_schedule(ExEditor *editor)
{
    ExScenesState *state = ex_scenes_get_state(editor);
    const ExCutscene *cutscene = ex_scenes_get_cutscene(editor);

    if (cutscene && !state->schedule)
        state->schedule =
            ex_schedule_new(editor->campaign, cutscene, ex_scenes_get_rehearsal(editor), state->is_current);
    return cutscene ? state->schedule : NULL;
}

void ex_scenes_outdate(ExEditor *editor)
{
    ExScenesState *state = ex_scenes_get_state(editor);

    state->is_current = false;
    g_clear_pointer(&state->schedule, ex_schedule_free);
    if (state->next_run)
        ex_progress_cancel(&state->next_run->progress);
}

static void stop_playback(ExEditor *editor)
{
    ExPlayback *playback = &ex_scenes_get_state(editor)->playback;

    if (playback->clock)
        gtk_widget_remove_tick_callback(GTK_WIDGET(editor->view), playback->clock);
    g_clear_pointer(&playback->audio, ex_audio_free);
    *playback = (ExPlayback){0};
}

void ex_scenes_drop_run(ExEditor *editor)
{
    stop_playback(editor);
    ex_projection_stop(editor);
    ex_scenes_outdate(editor);
    g_clear_pointer(&ex_scenes_get_state(editor)->run, ex_run_through_free);
}

static void keep_to_anchor(ExScenesState *state, const ExSchedule *schedule)
{
    const ExClipSlot *clip = ex_schedule_find_clip(schedule, state->anchor);
    const ExSceneSlot *scene = ex_schedule_find_scene(schedule, state->anchor);

    if (clip || scene)
        state->playhead = clip ? clip->start : scene->start;
}

static gboolean on_rehearsed(gpointer data)
{
    ExEditor *editor = data;
    ExScenesState *state = ex_scenes_get_state(editor);
    ExRunThrough *unwanted = g_steal_pointer(&state->next_run);

    if (!ex_progress_is_cancelled(&unwanted->progress)) {
        ExRunThrough *fresh = unwanted;

        stop_playback(editor);
        g_clear_pointer(&state->schedule, ex_schedule_free);
        unwanted = state->run;
        state->run = fresh;
        state->is_current = true;
        state->projection.world = NULL;
        keep_to_anchor(state, ex_scenes_get_schedule(editor));
        ex_projection_renew(editor);
    }
    g_clear_pointer(&unwanted, ex_run_through_free);
    ex_scenes_rehearse(editor);
    ex_editor_announce(editor, EX_CHANGED_WORLD);
    return G_SOURCE_REMOVE;
}

/* Whatever holds it up now calls it again as it ends. */
void ex_scenes_rehearse(ExEditor *editor)
{
    ExScenesState *state = ex_scenes_get_state(editor);
    const ExCutscene *cutscene = ex_scenes_get_cutscene(editor);

    if (cutscene && !state->is_closed && !state->is_current && !state->next_run &&
        editor->current->mode == &ex_scenes_mode && !editor->play &&
        !ex_document_is_mid_step(editor->document))
        state->next_run = ex_run_through_start(editor, cutscene->id, state->presumptions, on_rehearsed);
}

static ExPresumption *find_presumption(ExEditor *editor, int32_t clip)
{
    const GArray *presumptions = ex_scenes_get_state(editor)->presumptions;

    for (guint i = 0; i < presumptions->len; i++) {
        if (g_array_index(presumptions, ExPresumption, i).clip == clip)
            return &g_array_index(presumptions, ExPresumption, i);
    }
    return NULL;
}

int32_t ex_scenes_get_answer(ExEditor *editor, int32_t clip)
{
    const ExPresumption *presumption = find_presumption(editor, clip);

    return presumption ? presumption->answer : 1;
}

void ex_scenes_set_answer(ExEditor *editor, int32_t clip, int32_t answer)
{
    ExPresumption *presumption = find_presumption(editor, clip);

    if (presumption)
        presumption->answer = answer;
    else
        g_array_append_vals(ex_scenes_get_state(editor)->presumptions, &(ExPresumption){clip, answer}, 1);
    ex_scenes_outdate(editor);
    ex_scenes_rehearse(editor);
    ex_editor_announce(editor, EX_CHANGED_WORLD);
}

int32_t ex_scenes_get_playhead(ExEditor *editor)
{
    return ex_scenes_get_state(editor)->playhead;
}

void ex_scenes_set_playhead(ExEditor *editor, int32_t position)
{
    ExScenesState *state = ex_scenes_get_state(editor);
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);

    stop_playback(editor);
    state->anchor = 0;
    state->playhead = CLAMP(position, 0, schedule ? schedule->length + OVERRUN : 0);
    ex_projection_renew(editor);
    ex_editor_announce(editor, EX_CHANGED_POINTER);
}

static gboolean on_frame(GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
    ExEditor *editor = data;
    ExScenesState *state = ex_scenes_get_state(editor);
    ExPlayback *playback = &state->playback;
    const ExProjection *projection = &state->projection;
    const ExCamera *camera = ex_view_get_camera(editor->view);
    const uint32_t length = ex_rehearsal_get_length(state->run->rehearsal);
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    const double seconds =
        playback->last_frame_us ? (double)(now - playback->last_frame_us) / G_USEC_PER_SEC : 0;

    playback->last_frame_us = now;
    playback->moment += MIN(seconds * EX_TICKS_A_SECOND, MOST_TICKS_A_FRAME);
    while (projection->tick < MIN(playback->moment, length) &&
           !ex_audio_holds_back(playback->audio, projection->world)) {
        ex_projection_seek(editor, projection->tick + 1);
        ex_audio_hear(playback->audio, projection->world, camera);
    }
    playback->moment = MIN(playback->moment, projection->tick);
    ex_audio_update(playback->audio, projection->world, camera, seconds);
    ex_schedule_find_position(ex_scenes_get_schedule(editor), projection->tick, &state->playhead);
    if (projection->tick >= length)
        stop_playback(editor);
    ex_editor_announce(editor, EX_CHANGED_POINTER);
    return G_SOURCE_CONTINUE;
}

/* A sound that cannot be played is in the list of problems. */
static void ignore_complaint(const GError *error, gpointer data)
{
}

bool ex_scenes_is_playing(ExEditor *editor)
{
    return ex_scenes_get_state(editor)->playback.clock != 0;
}

void ex_scenes_set_playing(ExEditor *editor, bool playing)
{
    ExScenesState *state = ex_scenes_get_state(editor);

    if (playing == ex_scenes_is_playing(editor))
        return;
    stop_playback(editor);
    if (playing && state->projection.world) {
        if (state->projection.tick >= ex_rehearsal_get_length(state->run->rehearsal))
            ex_projection_seek(editor, 0);
        state->anchor = 0;
        state->playback = (ExPlayback){
            .clock = gtk_widget_add_tick_callback(GTK_WIDGET(editor->view), on_frame, editor, NULL),
            .moment = state->projection.tick,
            .audio = ex_audio_new(ex_device_open(), state->run->snapshot, 0, ignore_complaint, NULL)};
    }
    ex_editor_announce(editor, EX_CHANGED_POINTER);
}
