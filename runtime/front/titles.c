#include "front/titles.h"

#include "base/language.h"
#include "content/translation.h"

const char *ex_title_of_campaign(const ExCampaign *campaign)
{
    const ExManifest *manifest = campaign->manifest;

    return manifest->title && *manifest->title ? ex_translate(campaign, &ex_manifest_record, manifest->title)
                                               : manifest->id;
}

const char *ex_title_of_chapter(const ExCampaign *campaign, const char *chapter)
{
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, chapter, NULL);

    return mission && mission->title && *mission->title
               ? ex_translate(campaign, &ex_mission_record, mission->title)
               : chapter;
}

void ex_titles_choose_language(ExCampaign *campaign, ExProblems *problems)
{
    g_auto(GStrv) offered = ex_campaign_list_languages(campaign);
    g_auto(GStrv) wanted = ex_language_list_wanted();
    char **code = wanted;

    while (*code && !g_strv_contains((const char *const *)offered, *code))
        code++;
    ex_campaign_choose_language(campaign, *code ? *code : *wanted, problems);
}
