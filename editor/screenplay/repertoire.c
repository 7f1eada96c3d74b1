#include "screenplay/repertoire.h"

#include "base/text.h"

typedef struct {
    const ExCampaign *campaign;
    GHashTable *seen; /* the missions */
    GArray *episodes;
} Listing;

static void add_chapter(const Listing *listing, const char *chapter);

static void add_episode(const Listing *listing, ExEpisode episode)
{
    g_array_append_val(listing->episodes, episode);
    for (guint i = 0; i < episode.cutscene->scenes->len; i++) {
        const ExScene *scene = ex_cutscene_get_scene(episode.cutscene, i);

        for (guint n = 0; n < scene->clips->len; n++) {
            if (ex_scene_get_clip(scene, n)->kind == EX_CLIP_VISIT && ex_scene_get_clip(scene, n)->chapter)
                add_chapter(listing, ex_scene_get_clip(scene, n)->chapter);
        }
    }
}

static void add_chapter(const Listing *listing, const char *chapter)
{
    const ExFile *file = ex_campaign_find_file(listing->campaign, &ex_mission_record, chapter);
    const ExMission *stage = file ? file->data : NULL;

    if (!stage || !g_hash_table_add(listing->seen, file->data))
        return;
    /* The one that the chapter plays comes first. */
    for (int round = 0; round < 2; round++) {
        for (guint i = 0; i < stage->cutscenes->len; i++) {
            const ExCutscene *cutscene = g_ptr_array_index(stage->cutscenes, i);

            if ((g_strcmp0(cutscene->id, stage->plays) == 0) == (round == 0))
                add_episode(listing, (ExEpisode){file->id, stage, cutscene});
        }
    }
}

GArray *ex_campaign_list_episodes(const ExCampaign *campaign, const char *chapter, const char *cutscene,
                                  GError **error)
{
    const ExMission *stage = chapter ? ex_campaign_find(campaign, &ex_mission_record, chapter, error) : NULL;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) episodes = g_array_new(FALSE, FALSE, sizeof(ExEpisode));
    const Listing listing = {campaign, seen, episodes};
    ExGuess guess = {.typed = cutscene};

    if (chapter && !stage)
        return NULL;
    for (guint i = 0; i < campaign->manifest->chapters->len; i++)
        add_chapter(&listing, g_ptr_array_index(campaign->manifest->chapters, i));
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (file->record == &ex_mission_record)
            add_chapter(&listing, file->id);
    }
    for (guint i = episodes->len; i > 0; i--) {
        const ExEpisode episode = g_array_index(episodes, ExEpisode, i - 1);
        const bool is_on_stage = !stage || episode.stage == stage;

        if (is_on_stage && cutscene)
            ex_guess_offer(&guess, episode.cutscene->id);
        if (!is_on_stage || (cutscene && g_ascii_strcasecmp(cutscene, episode.cutscene->id) != 0))
            g_array_remove_index(episodes, i - 1);
    }
    if (cutscene && episodes->len == 0) {
        g_autofree char *hint = ex_guess_hint(&guess);

        return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("there is no cutscene “%s”%s"), cutscene, hint);
    }
    return g_steal_pointer(&episodes);
}

bool ex_campaign_find_episode(const ExCampaign *campaign, const char *chapter, const char *cutscene,
                              ExEpisode *episode, GError **error)
{
    g_autoptr(GArray) episodes = ex_campaign_list_episodes(campaign, chapter, cutscene, error);

    if (!episodes)
        return false;
    if (episodes->len != 1)
        return ex_fail(
            error, EX_ERROR_NOT_FOUND, "%s",
            episodes->len == 0
                ? _("there is no cutscene to put the lines in")
                : _("the lines could be for several cutscenes; name the chapter and the cutscene"));
    *episode = g_array_index(episodes, ExEpisode, 0);
    return true;
}

char *ex_episode_describe(const ExEpisode *episode)
{
    const char *chapter = episode->stage->title ? episode->stage->title : episode->chapter;
    const char *name = episode->cutscene->name ? episode->cutscene->name : episode->cutscene->id;

    return ex_text_same_title(chapter, name) ? g_strdup(chapter) : g_strdup_printf("%s: %s", chapter, name);
}

char *ex_episode_name_voice(const ExEpisode *episode, const ExSceneClip *clip)
{
    return g_strdup_printf("%s_%s_%03d", episode->chapter, episode->cutscene->id, clip->id);
}

GPtrArray *ex_cutscene_list_lines(const ExCutscene *cutscene)
{
    GPtrArray *lines = g_ptr_array_new();

    for (guint i = 0; i < cutscene->scenes->len; i++) {
        const ExScene *scene = ex_cutscene_get_scene(cutscene, i);

        for (guint n = 0; n < scene->clips->len; n++) {
            if (ex_scene_clip_is_spoken(ex_scene_get_clip(scene, n)))
                g_ptr_array_add(lines, ex_scene_get_clip(scene, n));
        }
    }
    return lines;
}
