#include "front/titles.h"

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
