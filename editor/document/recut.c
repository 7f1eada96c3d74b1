#include "document/recut.h"

#include "document/edits.h"

#include <string.h>

ExRecut *ex_recut_new(const ExCutscene *cutscene)
{
    ExRecut *recut = ex_record_copy(&ex_cutscene_record, cutscene);

    recut->last_id = ex_cutscene_get_next_id(cutscene) - 1;
    return recut;
}

void ex_recut_free(ExRecut *recut)
{
    ex_record_free(&ex_cutscene_record, recut);
}

/* The number of scenes, if none has @id. */
static guint index_of(const ExCutscene *cutscene, int32_t id)
{
    guint index = 0;

    while (index < cutscene->scenes->len && ex_cutscene_get_scene(cutscene, index)->id != id)
        index++;
    return index;
}

ExScene *ex_recut_find_scene(const ExRecut *recut, int32_t id)
{
    const guint index = index_of(recut, id);

    return index < recut->scenes->len ? ex_cutscene_get_scene(recut, index) : NULL;
}

ExSceneClip *ex_recut_find_clip(const ExRecut *recut, int32_t id)
{
    for (guint s = 0; s < recut->scenes->len; s++) {
        const ExScene *scene = ex_cutscene_get_scene(recut, s);

        for (guint i = 0; i < scene->clips->len; i++) {
            if (ex_scene_get_clip(scene, i)->id == id)
                return ex_scene_get_clip(scene, i);
        }
    }
    return NULL;
}

static bool replace_scenes(ExDocument *document, const char *address, const ExCutscene *cutscene,
                           const ExRecut *recut, GError **error)
{
    for (guint i = cutscene->scenes->len; i-- > 0;) {
        const ExScene *scene = ex_cutscene_get_scene(cutscene, i);
        const ExScene *wanted = ex_recut_find_scene(recut, scene->id);
        g_autofree char *inner = g_strdup_printf("%s/scenes/%d", address, scene->id);

        if (!(wanted && ex_record_equal(&ex_scene_record, scene, wanted)) &&
            !ex_document_remove(document, inner, error))
            return false;
    }
    for (guint i = 0; i < recut->scenes->len; i++) {
        const ExScene *wanted = ex_cutscene_get_scene(recut, i);
        g_autofree char *inner = g_strdup_printf("%s/scenes/%d", address, wanted->id);

        if (!ex_recut_find_scene(cutscene, wanted->id) &&
            !ex_document_insert_copy(document, address, "scenes", wanted, error))
            return false;
        if (!ex_document_move(document, inner, i, error))
            return false;
    }
    return true;
}

bool ex_edit_recut(ExDocument *document, const char *address, const ExRecut *recut, const char *label,
                   GError **error)
{
    ExLocation location;

    if (!ex_address_resolve(ex_document_get_campaign(document), address, &location, error))
        return false;
    ex_document_begin(document, label);
    return ex_document_finish(document,
                              ex_edit_set_int(document, address, "last_id", recut->last_id, error) &&
                                  replace_scenes(document, address, location.data, recut, error));
}

static int32_t insert_scene(ExRecut *recut, ExScene *scene, guint index)
{
    scene->id = ++recut->last_id;
    g_ptr_array_insert(recut->scenes, (int)MIN(index, recut->scenes->len), scene);
    return scene->id;
}

int32_t ex_recut_add_scene(ExRecut *recut, guint index)
{
    return insert_scene(recut, ex_record_new(&ex_scene_record), index);
}

int32_t ex_recut_duplicate_scene(ExRecut *recut, int32_t id)
{
    ExScene *copy = ex_record_copy(&ex_scene_record, ex_recut_find_scene(recut, id));

    for (guint i = 0; i < copy->clips->len; i++)
        ex_scene_get_clip(copy, i)->id = ++recut->last_id;
    return insert_scene(recut, copy, index_of(recut, id) + 1);
}

int32_t ex_recut_split_scene(ExRecut *recut, const ExSchedule *schedule, int32_t position)
{
    const ExSceneSlot *slot = ex_schedule_find_scene_at(schedule, position);
    const int32_t cut_ms = ex_schedule_to_ms(position - slot->start);
    ExScene *first = ex_recut_find_scene(recut, slot->scene->id);
    ExScene *second = ex_record_new(&ex_scene_record);

    second->ends = first->ends;
    second->duration_ms = MAX(first->duration_ms - cut_ms, 0);
    first->duration_ms -= second->duration_ms;
    for (guint i = 0; i < first->conditions->len; i++)
        g_ptr_array_add(second->conditions,
                        ex_record_copy(&ex_test_record, g_ptr_array_index(first->conditions, i)));
    while (first->branches->len > 0)
        g_ptr_array_add(second->branches, g_ptr_array_steal_index(first->branches, 0));
    for (guint i = first->clips->len; i-- > 0;) {
        ExSceneClip *clip = ex_scene_get_clip(first, i);

        if (ex_schedule_find_clip(schedule, clip->id)->start < position)
            continue;
        clip->start_ms = MAX(clip->start_ms - cut_ms, 0);
        g_ptr_array_insert(second->clips, 0, g_ptr_array_steal_index(first->clips, i));
    }
    return insert_scene(recut, second, index_of(recut, first->id) + 1);
}

void ex_recut_move_scene(ExRecut *recut, int32_t id, guint index)
{
    ExScene *scene = g_ptr_array_steal_index(recut->scenes, index_of(recut, id));

    g_ptr_array_insert(recut->scenes, (int)MIN(index, recut->scenes->len), scene);
}

static void redirect(const ExScene *scene, int32_t from, int32_t to)
{
    for (guint i = 0; i < scene->branches->len; i++) {
        ExBranch *branch = g_ptr_array_index(scene->branches, i);

        if (branch->scene == from)
            branch->scene = to;
    }
    for (guint i = 0; i < scene->clips->len; i++) {
        const GPtrArray *answers = ex_scene_get_clip(scene, i)->answers;

        for (guint n = 0; n < answers->len; n++) {
            ExReply *reply = g_ptr_array_index(answers, n);

            if (reply->scene == from)
                reply->scene = to;
        }
    }
}

void ex_recut_delete_scene(ExRecut *recut, int32_t id)
{
    const guint index = index_of(recut, id);

    ex_record_free(&ex_scene_record, g_ptr_array_steal_index(recut->scenes, index));

    const int32_t heir = index < recut->scenes->len ? ex_cutscene_get_scene(recut, index)->id : 0;
    for (guint i = 0; i < recut->scenes->len; i++)
        redirect(ex_cutscene_get_scene(recut, i), id, heir);
}

static void clear_loose(gpointer loose)
{
    ex_record_free(&ex_scene_clip_record, ((ExLooseClip *)loose)->clip);
}

GArray *ex_loose_clips_new(void)
{
    GArray *loose = g_array_new(FALSE, FALSE, sizeof(ExLooseClip));

    g_array_set_clear_func(loose, clear_loose);
    return loose;
}

static GHashTable *make_set(const GArray *ids)
{
    GHashTable *set = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < ids->len; i++)
        g_hash_table_add(set, GINT_TO_POINTER(g_array_index(ids, int32_t, i)));
    return set;
}

GArray *ex_loose_clips_copy(const ExSchedule *schedule, const GArray *ids)
{
    g_autoptr(GHashTable) wanted = make_set(ids);
    GArray *loose = ex_loose_clips_new();

    for (guint i = 0; i < schedule->clips->len; i++) {
        const ExClipSlot *slot = ex_schedule_get_clip(schedule, i);

        if (!g_hash_table_contains(wanted, GINT_TO_POINTER(slot->clip->id)))
            continue;

        const ExLooseClip copy = {ex_record_copy(&ex_scene_clip_record, slot->clip), slot->start,
                                  slot->end - slot->start};
        g_array_append_val(loose, copy);
    }
    return loose;
}

void ex_recut_delete_clips(ExRecut *recut, const GArray *ids)
{
    g_autoptr(GHashTable) doomed = make_set(ids);

    for (guint s = 0; s < recut->scenes->len; s++) {
        const ExScene *scene = ex_cutscene_get_scene(recut, s);

        for (guint i = scene->clips->len; i-- > 0;) {
            if (g_hash_table_contains(doomed, GINT_TO_POINTER(ex_scene_get_clip(scene, i)->id)))
                ex_record_free(&ex_scene_clip_record, g_ptr_array_steal_index(scene->clips, i));
        }
    }
}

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

        if (clip->id == 0)
            clip->id = ++recut->last_id;
        clip->start_ms =
            next->start <= free_from + 1 ? 0 : ex_schedule_to_ms(next->start - (slot ? slot->start : 0));
        drop_lost_scenes(recut, clip);
        g_ptr_array_insert(scene->clips, (int)turn, clip);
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
