#include "check/visits.h"

#include "base/hash.h"

/* Adds the files that a cutscene changes to, unless @files has them. */
static void add_visited(const ExCampaign *campaign, const ExCutscene *cutscene, GPtrArray *files)
{
    for (guint i = 0; cutscene && i < cutscene->scenes->len; i++) {
        const ExScene *scene = ex_cutscene_get_scene(cutscene, i);

        for (guint n = 0; n < scene->clips->len; n++) {
            const ExSceneClip *clip = ex_scene_get_clip(scene, n);
            ExFile *file = clip->kind == EX_CLIP_VISIT && clip->chapter
                               ? ex_campaign_find_file(campaign, &ex_mission_record, clip->chapter)
                               : NULL;

            if (file && !g_ptr_array_find(files, file, NULL))
                g_ptr_array_add(files, file);
        }
    }
}

static GPtrArray *list_visited(const ExCampaign *campaign, const ExFile *file)
{
    const ExMission *mission = file->record == &ex_mission_record ? file->data : NULL;
    GPtrArray *files = g_ptr_array_new();

    for (guint i = 0; mission && i < mission->cutscenes->len; i++)
        add_visited(campaign, g_ptr_array_index(mission->cutscenes, i), files);
    return files;
}

/* Adds all that those lead to in their turn. */
static void follow(const ExCampaign *campaign, GPtrArray *files)
{
    for (guint i = 0; i < files->len; i++) {
        const ExMission *mission = ((const ExFile *)g_ptr_array_index(files, i))->data;

        if (mission && mission->plays)
            add_visited(campaign, ex_cutscene_find(mission->cutscenes, mission->plays, NULL), files);
    }
}

bool ex_visits_lead_to(const ExCampaign *campaign, const char *chapter)
{
    const ExFile *wanted = ex_campaign_find_file(campaign, &ex_mission_record, chapter);

    for (guint i = 0; i < campaign->files->len; i++) {
        g_autoptr(GPtrArray) visited = list_visited(campaign, g_ptr_array_index(campaign->files, i));

        if (g_ptr_array_index(campaign->files, i) != wanted && g_ptr_array_find(visited, wanted, NULL))
            return true;
    }
    return false;
}

bool ex_visits_check(const ExCampaign *campaign, const char *home, const ExSceneClip *clip, GError **error)
{
    ExFile *file = ex_campaign_find_file(campaign, &ex_mission_record, clip->chapter);
    g_autoptr(GPtrArray) files = g_ptr_array_new();

    if (!file || !file->data)
        return true;
    g_ptr_array_add(files, file);
    follow(campaign, files);
    if (g_ptr_array_find(files, ex_campaign_find_file(campaign, &ex_mission_record, home), NULL))
        return ex_fail(error, EX_ERROR_INVALID, _("the changes of map go in a circle, back to “%s”"), home);
    return ((const ExMission *)file->data)->plays ||
           ex_fail(error, EX_ERROR_INVALID, _("“%s” is not a cutscene, so the map cannot change to it"),
                   clip->chapter);
}

uint64_t ex_visits_hash(const ExCampaign *campaign, const ExFile *mission_file, uint64_t hash)
{
    g_autoptr(GPtrArray) files = list_visited(campaign, mission_file);

    follow(campaign, files);
    for (guint i = 0; i < files->len; i++) {
        const ExFile *file = g_ptr_array_index(files, i);
        const char *id = file->data ? ((const ExMission *)file->data)->map : NULL;
        const ExFile *map = id ? ex_campaign_find_file(campaign, &ex_map_record, id) : NULL;

        hash = ex_hash_mix(ex_hash_mix(hash, file->revision), map ? map->revision : 0);
    }
    return ex_hash_mix(hash, mission_file->record == &ex_mission_record &&
                                 ex_visits_lead_to(campaign, mission_file->id));
}
