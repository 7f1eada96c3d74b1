/* The edits of a recut that give clips their times. */
#include "document/recut.h"

#include <string.h>

static bool share_queue(const ExSceneClip *a, const ExSceneClip *b)
{
    const ExTrack track = ex_scene_clip_get_track(a);

    return ex_track_is_queue(track) && track == ex_scene_clip_get_track(b) &&
           (track != EX_TRACK_ACTOR || ex_scene_clips_share_actor(a, b));
}

typedef struct {
    const ExSchedule *schedule;
    GHashTable *ends; /* of those that have been put in, by their ids */
    bool displaces;
} Putting;

/* Returns the index in @scene for a clip, and sets @free_from to where the one before it on its track ends.
 */
static guint find_turn(const Putting *putting, const ExScene *scene, const ExLooseClip *loose,
                       int32_t *free_from)
{
    guint turn = scene->clips->len;

    for (guint i = 0; i < scene->clips->len; i++) {
        const ExSceneClip *other = ex_scene_get_clip(scene, i);
        const ExClipSlot *slot = ex_schedule_find_clip(putting->schedule, other->id);
        gpointer end = NULL;

        if (!share_queue(loose->clip, other))
            continue;
        if (g_hash_table_lookup_extended(putting->ends, GINT_TO_POINTER(other->id), NULL, &end)) {
            *free_from = GPOINTER_TO_INT(end);
        } else if (loose->start < (putting->displaces ? (slot->start + slot->end + 1) / 2 : slot->start)) {
            turn = MIN(turn, i);
            continue;
        } else {
            *free_from = slot->end;
        }
        turn = scene->clips->len;
    }
    return turn;
}

/* A clip from another cutscene may lead to scenes that this one lacks. */
static void drop_lost_scenes(const ExRecut *recut, const ExSceneClip *clip)
{
    for (guint i = 0; i < clip->answers->len; i++) {
        ExReply *reply = g_ptr_array_index(clip->answers, i);

        if (!ex_recut_find_scene(recut, reply->scene))
            reply->scene = 0;
    }
}

/* A change of map waits only for what is before it in the list. Returns the index of the first that starts
 * after @position, or else the end. */
static guint find_next_visit(const ExSchedule *schedule, const ExScene *scene, int32_t position)
{
    for (guint i = 0; i < scene->clips->len; i++) {
        const ExSceneClip *clip = ex_scene_get_clip(scene, i);
        const ExClipSlot *visit =
            clip->kind == EX_CLIP_VISIT ? ex_schedule_find_clip(schedule, clip->id) : NULL;

        if (visit && position < visit->start)
            return i;
    }
    return scene->clips->len;
}

/* Has a change of map that is last in its scene's list start once what is under way at @position is over,
 * and what is yet to come wait for it. */
static void settle_visit(const ExSchedule *schedule, const ExScene *scene, int32_t position)
{
    ExSceneClip *visit = ex_scene_get_clip(scene, scene->clips->len - 1);
    int32_t start = position;

    for (guint i = 0; i + 1 < scene->clips->len; i++) {
        const ExClipSlot *slot = ex_schedule_find_clip(schedule, ex_scene_get_clip(scene, i)->id);

        if (slot && slot->start < position)
            start = MAX(start, slot->end);
    }
    visit->start_ms = MIN(visit->start_ms + ex_schedule_to_ms(start - position), EX_LONGEST_CLIP_MS);
    for (guint i = 0; ex_scene_get_clip(scene, i) != visit;) {
        ExSceneClip *clip = ex_scene_get_clip(scene, i);
        const ExClipSlot *slot = ex_schedule_find_clip(schedule, clip->id);

        /* One may start in the tick in which another ends. */
        if (slot && slot->start >= position && slot->start + 1 >= start) {
            clip->start_ms = MAX(clip->start_ms, visit->start_ms);
            g_ptr_array_add(scene->clips, g_ptr_array_steal_index(scene->clips, i));
        } else {
            i++;
        }
    }
}

GArray *ex_recut_put_clips(ExRecut *recut, const ExSchedule *schedule, const GArray *loose, bool displaces)
{
    g_autoptr(GHashTable) ends = g_hash_table_new(NULL, NULL);
    const Putting putting = {schedule, ends, displaces};
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(int32_t));

    if (recut->scenes->len == 0)
        ex_recut_add_scene(recut, 0);
    for (guint i = 0; i < loose->len; i++) {
        const ExLooseClip *next = &g_array_index(loose, ExLooseClip, i);
        const ExSceneSlot *slot = next->scene != 0 ? ex_schedule_find_scene(schedule, next->scene)
                                                   : ex_schedule_find_scene_at(schedule, next->start);
        ExScene *scene = slot ? ex_recut_find_scene(recut, slot->scene->id) : ex_cutscene_get_scene(recut, 0);
        ExSceneClip *clip = ex_record_copy(&ex_scene_clip_record, next->clip);
        int32_t free_from = INT32_MIN;
        const guint turn = find_turn(&putting, scene, next, &free_from);
        const guint visit = find_next_visit(schedule, scene, next->start);

        if (clip->id == 0)
            clip->id = ++recut->last_id;
        clip->start_ms =
            next->start <= free_from + 1 ? 0 : ex_schedule_to_ms(next->start - (slot ? slot->start : 0));
        drop_lost_scenes(recut, clip);
        g_ptr_array_insert(scene->clips, clip->kind == EX_CLIP_VISIT ? -1 : (int)MIN(turn, visit), clip);
        if (clip->kind == EX_CLIP_VISIT)
            settle_visit(schedule, scene, next->start);
        g_hash_table_insert(ends, GINT_TO_POINTER(clip->id), GINT_TO_POINTER(next->start + next->length));
        g_array_append_val(ids, clip->id);
    }
    return ids;
}

bool ex_clip_kind_has_duration(ExClipKind kind)
{
    return strstr(ex_clip_kind_get_keys(kind), "duration_ms") != NULL;
}

void ex_recut_trim_clip(ExRecut *recut, const ExSchedule *schedule, int32_t id, int32_t start, int32_t end)
{
    const ExClipSlot *slot = ex_schedule_find_clip(schedule, id);
    ExSceneClip *clip = ex_recut_find_clip(recut, id);
    int32_t earliest = ex_schedule_get_scene(schedule, slot->scene)->start;

    for (const ExClipSlot *other = ex_schedule_get_clip(schedule, 0); other < slot; other++) {
        if (other->scene == slot->scene && share_queue(other->clip, clip))
            earliest = MAX(earliest, other->end);
    }
    if (start != slot->start) {
        start = MAX(start, earliest);
        clip->start_ms = ex_schedule_to_ms(start - ex_schedule_get_scene(schedule, slot->scene)->start);
    }
    clip->duration_ms = ex_schedule_to_ms(end - start);
}
