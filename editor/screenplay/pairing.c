#include "screenplay/pairing.h"

#include "screenplay/alignment.h"
#include "screenplay/prose.h"
#include "screenplay/writing.h"

static void add_clip(const ExAlignment *lines, GArray *known, const ExCompany *speakers, ExOrigin origin)
{
    g_autofree char *text = ex_prose_escape(origin.clip->text);

    ex_alignment_add(lines->before, origin.clip->id, ex_company_find_for(speakers, origin.clip), text);
    ex_aligned_at(lines->before, known->len)->is_spare = origin.scene < 0;
    g_array_append_val(known, origin);
}

/* Returns the ExOrigin of each. */
static GArray *add_clips(const ExAlignment *lines, const ExCutscene *cutscene, const ExMerging *merging)
{
    GArray *known = g_array_new(FALSE, FALSE, sizeof(ExOrigin));
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < cutscene->scenes->len; i++) {
        const ExScene *scene = ex_cutscene_get_scene(cutscene, i);

        g_hash_table_add(ids, GINT_TO_POINTER(scene->id));
        for (guint n = 0; n < scene->clips->len; n++) {
            const ExSceneClip *clip = ex_scene_get_clip(scene, n);

            g_hash_table_add(ids, GINT_TO_POINTER(clip->id));
            if (ex_scene_clip_is_spoken(clip))
                add_clip(lines, known, merging->speakers, (ExOrigin){clip, (int)i});
        }
    }
    /* Undo may have brought one back already. */
    for (guint i = 0; merging->spares && i < merging->spares->len; i++) {
        const ExSceneClip *clip = g_ptr_array_index(merging->spares, i);

        if (g_hash_table_add(ids, GINT_TO_POINTER(clip->id)))
            add_clip(lines, known, merging->speakers, (ExOrigin){clip, -1});
    }
    return known;
}

static void pair_lines(const ExTextDraft *draft, const ExCutscene *cutscene, const ExMerging *merging,
                       ExOrigin *origins)
{
    g_auto(ExAlignment) lines = ex_alignment_start();
    g_autoptr(GArray) known = add_clips(&lines, cutscene, merging);

    for (guint i = 0; i < draft->entries->len; i++) {
        const ExDraftEntry *entry = ex_text_draft_get_entry(draft, i);

        if (!entry->is_heading)
            ex_alignment_add(lines.after, entry->tag, entry->speaker, entry->text);
    }
    ex_alignment_pair_by_id(&lines);
    if (!merging->is_excerpt) {
        ex_alignment_pair_unique(&lines);
        ex_alignment_pair_rest(&lines);
    }
    for (guint i = 0, n = 0; i < draft->entries->len; i++) {
        const int partner = ex_text_draft_get_entry(draft, i)->is_heading
                                ? EX_UNPAIRED
                                : ex_aligned_at(lines.after, n++)->partner;

        origins[i] = partner == EX_UNPAIRED ? (ExOrigin){NULL, -1} : g_array_index(known, ExOrigin, partner);
    }
}

/* The scene that most of the lines under a heading were in, or -1. */
static int find_commonest_scene(const ExTextDraft *draft, const ExOrigin *origins, guint heading,
                                guint n_scenes)
{
    g_autofree guint *votes = g_new0(guint, n_scenes + 1);
    int best = -1;

    for (guint i = heading + 1; i < draft->entries->len && !ex_text_draft_get_entry(draft, i)->is_heading;
         i++) {
        const int scene = origins[i].scene;

        if (scene < 0)
            continue;
        votes[scene]++;
        if (best < 0 || votes[scene] > votes[best])
            best = scene;
    }
    return best;
}

/* The number of a scene without a name changes as others come and go, so it is no guide. */
static void add_heading(GArray *list, int32_t id, const char *heading)
{
    ex_alignment_add(list, id, NULL, ex_heading_is_numbered(heading) ? "" : heading);
}

static void pair_scenes(const ExTextDraft *draft, const ExCutscene *cutscene, ExOrigin *origins)
{
    g_auto(ExAlignment) scenes = ex_alignment_start();
    g_autoptr(GArray) headings = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = 0; i < cutscene->scenes->len; i++) {
        g_autofree char *heading = ex_scene_write_heading(cutscene, i);

        add_heading(scenes.before, ex_cutscene_get_scene(cutscene, i)->id, heading);
    }
    for (guint i = 0; i < draft->entries->len; i++) {
        const ExDraftEntry *entry = ex_text_draft_get_entry(draft, i);

        if (entry->is_heading) {
            add_heading(scenes.after, entry->tag, entry->text);
            g_array_append_val(headings, i);
        }
    }
    ex_alignment_pair_by_id(&scenes);
    ex_alignment_pair_unique(&scenes);
    for (guint i = 0; i < headings->len; i++) {
        const int scene =
            find_commonest_scene(draft, origins, g_array_index(headings, guint, i), cutscene->scenes->len);

        if (scene >= 0)
            ex_alignment_pair(&scenes, (guint)scene, i);
    }
    ex_alignment_pair_rest(&scenes);
    for (guint i = 0; i < headings->len; i++)
        origins[g_array_index(headings, guint, i)].scene = ex_aligned_at(scenes.after, i)->partner;
}

ExOrigin *ex_text_draft_find_origins(const ExTextDraft *draft, const ExCutscene *cutscene,
                                     const ExMerging *merging)
{
    ExOrigin *origins = g_new0(ExOrigin, draft->entries->len + 1);

    pair_lines(draft, cutscene, merging, origins);
    pair_scenes(draft, cutscene, origins);
    return origins;
}
