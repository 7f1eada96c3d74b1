#include "session/recorder.h"

#include "base/limits.h"
#include "content/translation.h"
#include "schema/weight.h"
#include "session/save-parts.h"

#include <string.h>

enum {
    FIRST_SPACING = 20 * EX_TICKS_A_SECOND,
    MOST_KEYFRAMES = 6, /* between the start and the end, as are the bytes */
    MOST_BYTES = 4 * EX_MIB
};

struct ExRecorder {
    const ExSession *session;
    uint32_t start;
    guint first_order;
    GArray *digests;
    /* Keyframes are counted references, so that a recording can go to a thread without copying them. */
    ExKeyframe *opening; /* NULL for a session with an origin */
    GPtrArray *keyframes;
    uint32_t spacing;
};

static ExKeyframe *keyframe_new(const ExWorld *world)
{
    ExKeyframe *keyframe = g_atomic_rc_box_new(ExKeyframe);

    ex_record_init(&ex_keyframe_record, keyframe);
    ex_record_copy_into(&ex_world_record, &keyframe->world, world);
    return keyframe;
}

static void keyframe_clear(gpointer keyframe)
{
    ex_record_clear(&ex_keyframe_record, keyframe);
}

static void keyframe_release(gpointer keyframe)
{
    g_atomic_rc_box_release_full(keyframe, keyframe_clear);
}

static void note_digest(ExRecorder *self)
{
    const uint16_t digest = ex_recording_digest(self->session->world);

    if (self->digests->len < EX_MOST_RECORDED_TICKS)
        g_array_append_val(self->digests, digest);
}

ExRecorder *ex_recorder_new(const ExSession *session)
{
    ExRecorder *self = g_new(ExRecorder, 1);

    *self = (ExRecorder){session,
                         session->world->tick,
                         session->orders->len,
                         g_array_new(FALSE, FALSE, sizeof(uint16_t)),
                         session->origin ? NULL : keyframe_new(session->world),
                         g_ptr_array_new_with_free_func(keyframe_release),
                         FIRST_SPACING};
    note_digest(self);
    return self;
}

void ex_recorder_free(ExRecorder *recorder)
{
    g_array_unref(recorder->digests);
    g_clear_pointer(&recorder->opening, keyframe_release);
    g_ptr_array_unref(recorder->keyframes);
    g_free(recorder);
}

/* How many keyframes of such a world there is room for. */
static guint count_room(const ExWorld *world)
{
    return (guint)MIN(MOST_BYTES / ex_weigh_record(&ex_world_record, world), MOST_KEYFRAMES);
}

static bool is_due(const ExRecorder *self, uint32_t tick)
{
    return (tick - self->start) % self->spacing == 0;
}

static void thin_out(ExRecorder *self)
{
    self->spacing *= 2;
    for (guint i = self->keyframes->len; i-- > 0;) {
        if (!is_due(self, ((const ExKeyframe *)g_ptr_array_index(self->keyframes, i))->world.tick))
            g_ptr_array_remove_index(self->keyframes, i);
    }
}

ExOutlook *ex_recorder_note_tick(ExRecorder *recorder)
{
    const ExWorld *world = recorder->session->world;
    const guint room = is_due(recorder, world->tick) ? count_room(world) : 0;

    note_digest(recorder);
    while (room > 0 && recorder->keyframes->len >= room && is_due(recorder, world->tick))
        thin_out(recorder);
    if (room == 0 || !is_due(recorder, world->tick))
        return NULL;

    ExKeyframe *keyframe = keyframe_new(world);
    g_ptr_array_add(recorder->keyframes, keyframe);
    return &keyframe->outlook;
}

static void note_origin(ExRecording *recording, const ExSession *session)
{
    ExOrigin *origin = &recording->origin;

    recording->resumes = !session->origin;
    if (session->origin)
        ex_record_copy_into(&ex_origin_record, origin, session->origin);
    else
        origin->chapter = g_strdup(session->world->chapter);
    /* The chapter may have another by the time it is played back. */
    origin->seed = session->world->seed;
    origin->difficulty = session->world->difficulty;
}

static void note_orders(ExRecording *recording, const ExRecorder *self)
{
    for (guint i = self->first_order; i < self->session->orders->len; i++) {
        ExOrder *order = ex_record_copy(&ex_order_record, g_ptr_array_index(self->session->orders, i));

        /* A script may go by its path, which tells of its author's machine. */
        if (order->script && strchr(order->name, G_DIR_SEPARATOR)) {
            g_autofree char *path = order->name;

            order->name = g_path_get_basename(path);
        }
        g_ptr_array_add(recording->orders, order);
    }
}

static void share(ExRecording *recording, ExKeyframe *keyframe)
{
    g_ptr_array_add(recording->shared, g_atomic_rc_box_acquire(keyframe));
    g_ptr_array_add(recording->keyframes, keyframe);
}

static void note_keyframes(ExRecording *recording, const ExRecorder *self)
{
    ExKeyframe *last = ex_record_new(&ex_keyframe_record);

    recording->shared = g_ptr_array_new_with_free_func(keyframe_release);
    if (self->opening)
        share(recording, self->opening);
    for (guint i = 0; i < self->keyframes->len; i++) {
        ExKeyframe *keyframe = g_ptr_array_index(self->keyframes, i);

        if (keyframe->world.tick < recording->end)
            share(recording, keyframe);
    }
    ex_record_copy_into(&ex_world_record, &last->world, self->session->world);
    g_ptr_array_add(recording->keyframes, last);
}

ExRecording *ex_recorder_take(const ExRecorder *recorder, const char *note, GError **error)
{
    const ExWorld *world = recorder->session->world;
    const ExCampaign *campaign = world->campaign;

    if (world->tick - recorder->start >= EX_MOST_RECORDED_TICKS)
        return ex_fail_null(error, EX_ERROR_LIMIT, _("the game is longer than the limit of %d hours"),
                            EX_LONGEST_RECORDING_HOURS);
    g_assert(recorder->digests->len == world->tick - recorder->start + 1);

    ExRecording *recording = ex_record_new(&ex_recording_record);
    recording->campaign = g_strdup(campaign->manifest->id);
    recording->version = g_strdup(campaign->manifest->version);
    recording->content = ex_save_parts_dup_content_hash(campaign);
    recording->rules = EX_RULES_VERSION;
    recording->note = note && *note ? g_strdup(note) : NULL;
    recording->language = g_strdup(ex_campaign_get_language(campaign));
    recording->failure = world->calls.failure ? g_utf8_make_valid(world->calls.failure->message, -1) : NULL;
    recording->start = recorder->start;
    recording->end = world->tick;
    note_origin(recording, recorder->session);
    ex_save_parts_gather(recording->parts, world);
    note_orders(recording, recorder);
    g_array_append_vals(recording->digests, recorder->digests->data, recorder->digests->len);
    note_keyframes(recording, recorder);
    return recording;
}
