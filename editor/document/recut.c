#include "document/recut.h"

#include "document/edits.h"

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
