#include "screenplay/merge.h"

#include "screenplay/lines.h"
#include "screenplay/pairing.h"
#include "screenplay/prose.h"
#include "screenplay/writing.h"

/* A scene of the result. */
typedef struct {
    ExScene *scene;
    GPtrArray *lines; /* the spoken clips that it is to have */
    int index;        /* in the old cutscene, or -1 */
} Act;

typedef struct {
    const ExCutscene *old;
    ExCutscene *cutscene;
    ExTextDraft *draft;
    const ExMerging *merging;
    const ExOrigin *origins;
    ExSceneClip **clips; /* for each entry, or NULL */
    bool *changes;       /* likewise */
    GArray *acts;
    char *notes; /* that wait for the next line */
    int32_t next_id;
} Merge;

static void clip_free(gpointer clip)
{
    ex_record_free(&ex_scene_clip_record, clip);
}

GPtrArray *ex_spares_new(void)
{
    return g_ptr_array_new_with_free_func(clip_free);
}

static Act *get_act(const Merge *merge, guint index)
{
    return &g_array_index(merge->acts, Act, index);
}

static Act make_act(Merge *merge, int index)
{
    ExScene *scene = index < 0
                         ? ex_record_new(&ex_scene_record)
                         : ex_record_copy(&ex_scene_record, ex_cutscene_get_scene(merge->old, (guint)index));

    if (index < 0)
        scene->id = merge->next_id++;
    g_clear_pointer(&scene->notes, g_free);
    return (Act){scene, g_ptr_array_new(), index};
}

/* The notes that wait go to the end of the scene before. */
static void end_act(Merge *merge)
{
    char **notes =
        merge->acts->len > 0 ? &get_act(merge, merge->acts->len - 1)->scene->notes : &merge->cutscene->notes;

    ex_prose_append(notes, "\n", merge->notes);
    g_clear_pointer(&merge->notes, g_free);
}

static ExScene *start_act(Merge *merge, int index)
{
    const Act act = make_act(merge, index);

    g_array_append_val(merge->acts, act);
    return act.scene;
}

static void take_heading(Merge *merge, ExDraftEntry *heading, int index)
{
    g_autofree char *written = index < 0 ? NULL : ex_scene_write_heading(merge->old, (guint)index);

    end_act(merge);

    ExScene *scene = start_act(merge, index);
    heading->id = scene->id;
    if (g_strcmp0(written, heading->text) != 0) {
        g_free(scene->name);
        scene->name = ex_heading_is_numbered(heading->text) ? NULL : ex_prose_unescape(heading->text);
    }
}

static bool has_heading_for(const Merge *merge, int scene)
{
    for (guint i = 0; i < merge->draft->entries->len; i++) {
        if (ex_text_draft_get_entry(merge->draft, i)->is_heading && merge->origins[i].scene == scene)
            return true;
    }
    return false;
}

/* Lines that are under no heading stay in the scenes that they were in, as far as their order allows. */
static void follow_old_scenes(Merge *merge, guint entry)
{
    const int present = merge->acts->len > 0 ? get_act(merge, merge->acts->len - 1)->index : -1;
    int wanted = merge->origins[entry].scene;

    if (merge->acts->len > 0 && (present < 0 || wanted <= present))
        return;
    for (guint i = entry + 1;
         i < merge->draft->entries->len && !ex_text_draft_get_entry(merge->draft, i)->is_heading; i++) {
        const int next = merge->origins[i].scene;

        wanted = next >= 0 && next < wanted ? next : wanted;
        if (next >= 0)
            break;
    }
    if (merge->acts->len == 0 && wanted < 0 && merge->old->scenes->len > 0)
        wanted = 0;
    if (wanted > present && !has_heading_for(merge, wanted))
        start_act(merge, wanted);
    else if (merge->acts->len == 0)
        start_act(merge, -1);
}

static void take_speech(Merge *merge, guint index, bool is_under_heading)
{
    ExDraftEntry *speech = ex_text_draft_get_entry(merge->draft, index);
    const ExOrigin *origin = &merge->origins[index];

    if (!speech->speaker && !origin->clip) {
        g_autofree char *written = ex_text_draft_entry_write(speech);

        ex_prose_append(&merge->notes, "\n", written);
        return;
    }
    if (!is_under_heading)
        follow_old_scenes(merge, index);

    ExSceneClip *clip = origin->clip ? ex_record_copy(&ex_scene_clip_record, origin->clip)
                                     : ex_record_new(&ex_scene_clip_record);
    if (!origin->clip)
        clip->id = merge->next_id++;
    g_free(clip->notes);
    clip->notes = g_steal_pointer(&merge->notes);
    speech->id = clip->id;
    merge->clips[index] = clip;
    merge->changes[index] = ex_clip_revise(clip, speech, merge->merging);
    g_ptr_array_add(get_act(merge, merge->acts->len - 1)->lines, clip);
}

static void take_entries(Merge *merge)
{
    bool is_under_heading = false;

    g_clear_pointer(&merge->cutscene->notes, g_free);
    for (guint i = 0; i < merge->draft->entries->len; i++) {
        ExDraftEntry *entry = ex_text_draft_get_entry(merge->draft, i);

        ex_prose_append(&merge->notes, "\n", entry->notes);
        is_under_heading |= entry->is_heading;
        if (entry->is_heading)
            take_heading(merge, entry, merge->origins[i].scene);
        else
            take_speech(merge, i, is_under_heading);
    }
    ex_prose_append(&merge->notes, "\n", merge->draft->notes);
    end_act(merge);
}

/* Settles where answers lead, and counts what is new and what has changed. */
static void finish_lines(const Merge *merge)
{
    g_autoptr(GHashTable) headings = ex_text_draft_index_headings(merge->draft, merge->old);
    ExRevision *revision = merge->merging->revision;

    for (guint i = 0; i < merge->draft->entries->len; i++) {
        if (!merge->clips[i])
            continue;

        const bool is_redirected = ex_clip_redirect(merge->clips[i], ex_text_draft_get_entry(merge->draft, i),
                                                    headings, merge->draft->problems);
        const bool is_new = merge->origins[i].scene < 0;
        const bool is_changed = !is_new && (is_redirected || merge->changes[i]);
        revision->added += is_new;
        revision->changed += is_changed;
        if (is_new || is_changed)
            ex_clip_note_change(is_new ? NULL : merge->origins[i].clip, merge->clips[i], merge->merging);
    }
}

static bool is_led_to(const Merge *merge, int32_t id)
{
    for (guint i = 0; i < merge->draft->entries->len; i++) {
        for (guint n = 0; merge->clips[i] && n < merge->clips[i]->answers->len; n++) {
            if (((const ExReply *)merge->clips[i]->answers->pdata[n])->scene == id)
                return true;
        }
    }
    for (guint i = 0; i < merge->old->scenes->len; i++) {
        const GPtrArray *branches = ex_cutscene_get_scene(merge->old, i)->branches;

        for (guint n = 0; n < branches->len; n++) {
            if (((const ExBranch *)branches->pdata[n])->scene == id)
                return true;
        }
    }
    return false;
}

/* Whether removing it would lose something that the text does not show. */
static bool has_staging(const Merge *merge, const ExScene *scene)
{
    for (guint i = 0; i < scene->clips->len; i++) {
        if (!ex_scene_clip_is_spoken(ex_scene_get_clip(scene, i)))
            return true;
    }
    return scene->conditions->len > 0 || scene->branches->len > 0 || scene->duration_ms > 0 ||
           is_led_to(merge, scene->id);
}

/* Each goes after the one that it followed. */
static void keep_staged_scenes(Merge *merge)
{
    guint place = 0;

    for (guint index = 0; index < merge->old->scenes->len; index++) {
        guint found = 0;

        while (found < merge->acts->len && get_act(merge, found)->index != (int)index)
            found++;
        if (found < merge->acts->len) {
            place = found + 1;
        } else if (has_staging(merge, ex_cutscene_get_scene(merge->old, index))) {
            const Act act = make_act(merge, (int)index);

            g_array_insert_vals(merge->acts, place++, &act, 1);
            merge->merging->revision->kept_scenes++;
        }
    }
}

/* The new lines take the places of the old among the other clips. */
static void fill_scene(const Act *act)
{
    gsize count = 0;
    g_autofree ExSceneClip **old = (ExSceneClip **)g_ptr_array_steal(act->scene->clips, &count);
    guint next = 0;

    for (gsize i = 0; i < count; i++) {
        if (!ex_scene_clip_is_spoken(old[i])) {
            g_ptr_array_add(act->scene->clips, old[i]);
            continue;
        }
        clip_free(old[i]);
        if (next < act->lines->len)
            g_ptr_array_add(act->scene->clips, act->lines->pdata[next++]);
    }
    while (next < act->lines->len)
        g_ptr_array_add(act->scene->clips, act->lines->pdata[next++]);
    g_ptr_array_unref(act->lines);
}

static void note_removals(const Merge *merge)
{
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    GPtrArray *spares = merge->merging->spares;

    for (guint i = 0; i < merge->draft->entries->len; i++)
        g_hash_table_add(ids, GINT_TO_POINTER(ex_text_draft_get_entry(merge->draft, i)->id));
    for (guint i = spares ? spares->len : 0; i > 0; i--) {
        if (g_hash_table_contains(ids, GINT_TO_POINTER(((const ExSceneClip *)spares->pdata[i - 1])->id)))
            g_ptr_array_remove_index(spares, i - 1);
    }
    for (guint i = 0; i < merge->old->scenes->len; i++) {
        const ExScene *scene = ex_cutscene_get_scene(merge->old, i);

        for (guint n = 0; n < scene->clips->len; n++) {
            const ExSceneClip *clip = ex_scene_get_clip(scene, n);

            if (!ex_scene_clip_is_spoken(clip) || g_hash_table_contains(ids, GINT_TO_POINTER(clip->id)))
                continue;
            merge->merging->revision->removed++;
            ex_clip_note_change(clip, NULL, merge->merging);
            if (spares)
                g_ptr_array_add(spares, ex_record_copy(&ex_scene_clip_record, clip));
        }
    }
}

static void merge_whole(Merge *merge)
{
    GPtrArray *scenes = merge->cutscene->scenes;
    const int32_t first_id = merge->next_id;

    while (scenes->len > 0)
        ex_record_free(&ex_scene_record, g_ptr_array_steal_index(scenes, scenes->len - 1));
    take_entries(merge);
    finish_lines(merge);
    keep_staged_scenes(merge);
    for (guint i = 0; i < merge->acts->len; i++) {
        fill_scene(get_act(merge, i));
        g_ptr_array_add(scenes, get_act(merge, i)->scene);
    }
    note_removals(merge);
    if (merge->next_id != first_id || ex_cutscene_get_next_id(merge->cutscene) != first_id)
        merge->cutscene->last_id = merge->next_id - 1;
}

static void merge_excerpt(Merge *merge)
{
    for (guint i = 0; i < merge->draft->entries->len; i++) {
        ExDraftEntry *entry = ex_text_draft_get_entry(merge->draft, i);
        const ExOrigin *origin = &merge->origins[i];
        guint place = 0;

        if (origin->clip && origin->scene >= 0 &&
            g_ptr_array_find(ex_cutscene_get_scene(merge->old, (guint)origin->scene)->clips, origin->clip,
                             &place)) {
            merge->clips[i] =
                ex_scene_get_clip(ex_cutscene_get_scene(merge->cutscene, (guint)origin->scene), place);
            merge->changes[i] = ex_clip_revise(merge->clips[i], entry, merge->merging);
            entry->id = origin->clip->id;
        } else if (!entry->is_heading) {
            ex_problems_add(merge->draft->problems, EX_SEVERITY_ERROR, NULL, entry->line, "%s",
                            _("this is one speaker’s part, so it can only reword lines that have their ids"));
        }
    }
    finish_lines(merge);
}

ExCutscene *ex_cutscene_merge(const ExCutscene *cutscene, ExTextDraft *draft, const ExMerging *merging)
{
    g_autofree ExOrigin *origins = ex_text_draft_find_origins(draft, cutscene, merging);
    g_autofree ExSceneClip **clips = g_new0(ExSceneClip *, draft->entries->len + 1);
    g_autofree bool *changes = g_new0(bool, draft->entries->len + 1);
    g_autoptr(GArray) acts = g_array_new(FALSE, FALSE, sizeof(Act));
    Merge merge = {
        cutscene, ex_record_copy(&ex_cutscene_record, cutscene), draft, merging, origins, clips, changes,
        acts,     .next_id = ex_cutscene_get_next_id(cutscene)};

    /* After an undo, a spare's id would be free again. */
    for (guint i = 0; merging->spares && i < merging->spares->len; i++)
        merge.next_id = MAX(merge.next_id, ((const ExSceneClip *)merging->spares->pdata[i])->id + 1);
    if (merging->is_excerpt)
        merge_excerpt(&merge);
    else
        merge_whole(&merge);
    return merge.cutscene;
}
