#include "document/schedule.h"

#include "document/billing.h"
#include "sim/speech.h"

enum {
    GUESSED_WALK_MS = 3000,
    GUESSED_MS = 1000,
    /* No timeline is longer, so that sums of positions cannot overflow. */
    FARTHEST = INT32_MAX / 4
};

typedef struct {
    ExSchedule *schedule;
    const ExCampaign *campaign;
    const ExRehearsal *rehearsal;
    bool is_current;
    GHashTable *actor_rows;
} Planner;

static void clear_row(gpointer row)
{
    g_free(((ExScheduleRow *)row)->billing);
}

static int compare_rows(gconstpointer a, gconstpointer b)
{
    const ExScheduleRow *first = a;
    const ExScheduleRow *second = b;

    return first->track != second->track ? (int)first->track - (int)second->track
                                         : g_strcmp0(first->billing, second->billing);
}

static void add_rows(const Planner *planner)
{
    const ExCutscene *cutscene = planner->schedule->cutscene;
    GArray *rows = planner->schedule->rows;

    for (ExTrack track = 0; track <= EX_TRACK_STAGE; track++) {
        if (track != EX_TRACK_ACTOR)
            g_array_append_vals(rows, &(ExScheduleRow){track}, 1);
    }
    for (guint s = 0; s < cutscene->scenes->len; s++) {
        const ExScene *scene = ex_cutscene_get_scene(cutscene, s);

        for (guint i = 0; i < scene->clips->len; i++) {
            const ExSceneClip *clip = ex_scene_get_clip(scene, i);
            g_autofree char *billing = ex_billing_of_clip(clip);

            if (ex_scene_clip_get_track(clip) != EX_TRACK_ACTOR ||
                g_hash_table_contains(planner->actor_rows, billing))
                continue;
            g_hash_table_add(planner->actor_rows, billing);
            g_array_append_vals(rows, &(ExScheduleRow){EX_TRACK_ACTOR, g_steal_pointer(&billing)}, 1);
        }
    }
    g_array_sort(rows, compare_rows);
    for (guint i = 0; i < rows->len; i++) {
        char *billing = g_array_index(rows, ExScheduleRow, i).billing;

        if (billing)
            g_hash_table_insert(planner->actor_rows, billing, GUINT_TO_POINTER(i));
    }
}

static guint find_row(const Planner *planner, const ExSceneClip *clip)
{
    const ExTrack track = ex_scene_clip_get_track(clip);

    if (track != EX_TRACK_ACTOR)
        return track < EX_TRACK_ACTOR ? track : planner->schedule->rows->len - 1 - (EX_TRACK_STAGE - track);

    g_autofree char *billing = ex_billing_of_clip(clip);
    return GPOINTER_TO_UINT(g_hash_table_lookup(planner->actor_rows, billing));
}

static const ExTiming *find_timing(const Planner *planner, int32_t id)
{
    return planner->rehearsal ? ex_rehearsal_find_timing(planner->rehearsal, id) : NULL;
}

static int32_t measure(const ExTiming *timing)
{
    return timing->end > timing->start ? (int32_t)(timing->end - timing->start) : 0;
}

static int32_t guess_length(const Planner *planner, const ExSceneClip *clip, const ExTiming *former)
{
    if (clip->kind == EX_CLIP_PLACE)
        return 0;
    if (clip->duration_ms != EX_UNSET)
        return (int32_t)ex_ticks_from_ms(clip->duration_ms);
    if (former)
        return measure(former);
    if (ex_scene_clip_is_spoken(clip))
        return (int32_t)ex_ticks_from_ms(
            ex_speech_get_reading_ms(planner->campaign, clip->text ? clip->text : ""));
    if (clip->kind == EX_CLIP_DO)
        return 0;
    return (int32_t)ex_ticks_from_ms(clip->kind == EX_CLIP_WALK ? GUESSED_WALK_MS : GUESSED_MS);
}

static bool is_awaited(const ExScene *scene, const ExSceneClip *clip)
{
    switch (scene->ends) {
    case EX_ENDS_WITH_DIALOGUE:
        return ex_scene_clip_is_spoken(clip);
    case EX_ENDS_WITH_MOVEMENT:
        return clip->kind == EX_CLIP_WALK || clip->kind == EX_CLIP_PLACE;
    case EX_ENDS_WITH_ACTION:
        return clip->kind == EX_CLIP_ACT;
    case EX_ENDS_WITH_CAMERA:
        return clip->kind == EX_CLIP_SHOT;
    default:
        return scene->ends == EX_ENDS_WITH_ALL;
    }
}

static void add_scene(const Planner *planner, guint index, uint32_t *clock)
{
    ExSchedule *schedule = planner->schedule;
    const ExScene *scene = ex_cutscene_get_scene(schedule->cutscene, index);
    const ExTiming *played = find_timing(planner, scene->id);
    g_autofree int32_t *busy_until = g_new0(int32_t, schedule->rows->len);
    const int32_t start = schedule->length;
    int32_t length = (int32_t)ex_ticks_from_ms(scene->duration_ms);
    int32_t room = EX_LEAST_SCENE_ROOM;

    for (guint i = 0; i < scene->clips->len; i++) {
        const ExSceneClip *clip = ex_scene_get_clip(scene, i);
        const ExTiming *timing = find_timing(planner, clip->id);
        const guint row = find_row(planner, clip);
        const bool is_timed = planner->is_current && played && timing && timing->start >= played->start &&
                              timing->start <= played->end;
        const int32_t from = is_timed ? (int32_t)(timing->start - played->start)
                                      : MAX((int32_t)ex_ticks_from_ms(clip->start_ms), busy_until[row]);
        const int32_t to =
            MIN(from + (is_timed ? measure(timing) : guess_length(planner, clip, timing)), FARTHEST);
        const ExClipSlot slot = {.clip = clip,
                                 .start = start + from,
                                 .end = start + to,
                                 .scene = index,
                                 .row = row,
                                 .is_reached = timing || !planner->is_current,
                                 .trouble = timing ? timing->trouble : NULL};

        if (ex_track_is_queue(ex_scene_clip_get_track(clip)))
            busy_until[row] = to;
        if (is_awaited(scene, clip))
            length = MAX(length, to);
        /* A clip always starts within the room of its own scene, though the scene may end without it. */
        room = MAX(room, ex_clip_slot_is_instant(&slot) ? from + EX_INSTANT_ROOM : from + 1);
        g_array_append_val(schedule->clips, slot);
    }
    if (played && planner->is_current)
        length = measure(played);
    schedule->length = MIN(start + MAX(length, room), FARTHEST);

    const ExSceneSlot slot = {.scene = scene,
                              .start = start,
                              .end = schedule->length,
                              .length = length,
                              .tick = played ? played->start : *clock,
                              .is_reached = played || !planner->is_current,
                              .trouble = played ? played->trouble : NULL};
    g_array_append_val(schedule->scenes, slot);
    *clock = slot.tick + (slot.is_reached ? (uint32_t)length : 0);
}

static int compare_starts(gconstpointer a, gconstpointer b)
{
    return ((const ExClipSlot *)a)->start - ((const ExClipSlot *)b)->start;
}

static void share_out_lanes(ExSchedule *schedule)
{
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);

    for (guint i = 0; i < schedule->rows->len; i++)
        g_ptr_array_add(rows, g_array_new(FALSE, TRUE, sizeof(int32_t)));
    for (guint i = 0; i < schedule->clips->len; i++) {
        ExClipSlot *slot = &g_array_index(schedule->clips, ExClipSlot, i);
        GArray *taken_until = g_ptr_array_index(rows, slot->row);

        /* One may start in the tick in which another ends. */
        while (slot->lane < taken_until->len &&
               g_array_index(taken_until, int32_t, slot->lane) > slot->start + 1)
            slot->lane++;
        g_array_set_size(taken_until, MAX(taken_until->len, slot->lane + 1));
        g_array_index(taken_until, int32_t, slot->lane) = ex_clip_slot_get_reach(slot);
        g_hash_table_insert(schedule->index, GINT_TO_POINTER(slot->clip->id), slot);
    }
    for (guint i = 0; i < schedule->rows->len; i++) {
        ExScheduleRow *row = &g_array_index(schedule->rows, ExScheduleRow, i);

        row->first_lane = schedule->n_lanes;
        row->n_lanes = MAX(((const GArray *)g_ptr_array_index(rows, i))->len, 1);
        schedule->n_lanes += row->n_lanes;
    }
}

ExSchedule *ex_schedule_new(const ExCampaign *campaign, const ExCutscene *cutscene,
                            const ExRehearsal *rehearsal, bool is_current)
{
    ExSchedule *schedule = g_new(ExSchedule, 1);
    g_autoptr(GHashTable) actor_rows = g_hash_table_new(g_str_hash, g_str_equal);
    const Planner planner = {schedule, campaign, rehearsal, rehearsal && is_current, actor_rows};
    uint32_t clock = 0;

    *schedule = (ExSchedule){.cutscene = cutscene,
                             .scenes = g_array_new(FALSE, FALSE, sizeof(ExSceneSlot)),
                             .rows = g_array_new(FALSE, FALSE, sizeof(ExScheduleRow)),
                             .clips = g_array_new(FALSE, FALSE, sizeof(ExClipSlot)),
                             .index = g_hash_table_new(NULL, NULL)};
    g_array_set_clear_func(schedule->rows, clear_row);
    add_rows(&planner);
    for (guint i = 0; i < cutscene->scenes->len; i++)
        add_scene(&planner, i, &clock);
    g_array_sort(schedule->clips, compare_starts);
    share_out_lanes(schedule);
    return schedule;
}

void ex_schedule_free(ExSchedule *schedule)
{
    g_array_unref(schedule->scenes);
    g_array_unref(schedule->rows);
    g_array_unref(schedule->clips);
    g_hash_table_unref(schedule->index);
    g_free(schedule);
}

const ExSceneSlot *ex_schedule_find_scene(const ExSchedule *schedule, int32_t id)
{
    for (guint i = 0; i < schedule->scenes->len; i++) {
        if (ex_schedule_get_scene(schedule, i)->scene->id == id)
            return ex_schedule_get_scene(schedule, i);
    }
    return NULL;
}

const ExClipSlot *ex_schedule_find_clip(const ExSchedule *schedule, int32_t id)
{
    return g_hash_table_lookup(schedule->index, GINT_TO_POINTER(id));
}

const ExSceneSlot *ex_schedule_find_scene_at(const ExSchedule *schedule, int32_t position)
{
    for (guint i = 0; i < schedule->scenes->len; i++) {
        if (position < ex_schedule_get_scene(schedule, i)->end || i + 1 == schedule->scenes->len)
            return ex_schedule_get_scene(schedule, i);
    }
    return NULL;
}

uint32_t ex_schedule_get_tick(const ExSchedule *schedule, int32_t position)
{
    const ExSceneSlot *slot = ex_schedule_find_scene_at(schedule, position);

    if (!slot)
        return 0;
    return slot->tick + (uint32_t)CLAMP(position - slot->start, 0, slot->is_reached ? slot->length : 0);
}

bool ex_schedule_find_position(const ExSchedule *schedule, uint32_t tick, int32_t *position)
{
    const ExSceneSlot *found = NULL;

    for (guint i = 0; i < schedule->scenes->len; i++) {
        const ExSceneSlot *slot = ex_schedule_get_scene(schedule, i);

        if (slot->is_reached && tick >= slot->tick && tick - slot->tick <= (uint32_t)slot->length &&
            (!found || slot->tick >= found->tick))
            found = slot;
    }
    if (found)
        *position = found->start + (int32_t)(tick - found->tick);
    return found != NULL;
}
