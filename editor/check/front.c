#include "check/front.h"

#include "base/hash.h"
#include "content/picture.h"
#include "document/front.h"
#include "document/themes.h"

enum {
    /* A larger picture only makes the menus slow to open. */
    LONGEST_USEFUL_SIDE = 4096
};

static const ExProblems *try_picture(const ExCampaign *campaign, const char *path, ExCheckCache *cache)
{
    const uint64_t key = ex_hash_mix(ex_hash_text(ex_hash_text(0, ex_front_record.name), path),
                                     ex_campaign_get_stamp(campaign, path));
    const ExProblems *known = ex_check_cache_find(cache, key);

    if (known)
        return known;

    ExProblems *found = ex_problems_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkPixbuf) picture = ex_picture_load(campaign, path, &error);
    if (!picture)
        ex_problems_add(found, EX_SEVERITY_ERROR, NULL, 0, "%s", error->message);
    else if (MAX(gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture)) > LONGEST_USEFUL_SIDE)
        ex_problems_add(found, EX_SEVERITY_WARNING, NULL, 0,
                        _("%s: %d × %d pixels make the menus slow to open; %d on a side are enough"), path,
                        gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture), LONGEST_USEFUL_SIDE);
    return ex_check_cache_add(cache, key, found);
}

void ex_check_front(const ExCampaign *campaign, const ExFile *manifest_file, ExCheckCache *cache,
                    ExProblems *problems)
{
    const ExFront *front = &campaign->manifest->front;
    const char *const pictures[][2] = {{"title_picture", front->title_picture},
                                       {"journey_map", front->journey_map}};
    g_auto(GStrv) faults = ex_theme_list_faults(&front->theme);

    for (size_t i = 0; i < G_N_ELEMENTS(pictures); i++) {
        const ExProblems *found = pictures[i][1] ? try_picture(campaign, pictures[i][1], cache) : NULL;
        const ExProblem *problem = found && found->len > 0 ? g_ptr_array_index(found, 0) : NULL;

        if (problem)
            ex_file_report(manifest_file, problems, problem->severity, front, "%s: %s", pictures[i][0],
                           problem->cause);
    }
    for (char **fault = faults; *fault; fault++)
        ex_file_report(manifest_file, problems, EX_SEVERITY_WARNING, &front->theme, "%s", *fault);
}

static void check_camp(const ExFile *file, ExProblems *problems)
{
    const ExMission *camp = file->data;

    if (camp->objectives->len > 0)
        ex_file_report(file, problems, EX_SEVERITY_WARNING, g_ptr_array_index(camp->objectives, 0), "%s",
                       _("this is a camp, which is only watched, so the player never sees its objectives"));
}

void ex_check_station(const ExCampaign *campaign, const ExFile *mission_file, ExProblems *problems)
{
    const ExStation *station = &((const ExMission *)mission_file->data)->station;
    const ExMission *camp = ex_campaign_find(campaign, &ex_mission_record, station->camp, NULL);

    if ((station->x == EX_UNSET) != (station->y == EX_UNSET))
        ex_file_report(mission_file, problems, EX_SEVERITY_WARNING, station, "%s: %s",
                       station->x == EX_UNSET ? "x" : "y",
                       _("a pin needs both coordinates, or the journey map leaves it out"));
    if (camp && !ex_campaign_is_camp(campaign, station->camp))
        ex_file_report(mission_file, problems, EX_SEVERITY_WARNING, station,
                       camp->plays ? _("the camp “%s” is a cutscene; a camp is a mission of its own")
                                   : _("the camp “%s” is also a chapter; a camp is a mission of its own"),
                       station->camp);
    if (ex_campaign_is_camp(campaign, mission_file->id) &&
        ex_campaign_find_chapter_before(campaign, mission_file->id))
        check_camp(mission_file, problems);
}

uint64_t ex_check_hash_station(const ExCampaign *campaign, const ExFile *file, uint64_t hash)
{
    const ExMission *mission = file->record == &ex_mission_record ? file->data : NULL;

    if (!mission)
        return hash;
    return ex_hash_text(ex_hash_mix(hash, ex_campaign_is_camp(campaign, mission->station.camp)),
                        ex_campaign_find_chapter_before(campaign, file->id));
}
