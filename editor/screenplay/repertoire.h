/* The cutscenes of a campaign, in the order of its story. */
#pragma once

#include "content/campaign.h"
#include "content/cutscene.h"

/* It lasts until the next edit. */
typedef struct {
    const char *chapter;
    const ExMission *stage;
    const ExCutscene *cutscene;
} ExEpisode;

/* An array of ExEpisode: by chapter, each followed by the stages that it visits; and then those of missions
 * that are no chapter. @chapter and @cutscene narrow it down, unless they are NULL; it fails if they name
 * nothing. */
GArray *ex_campaign_list_episodes(const ExCampaign *campaign, const char *chapter, const char *cutscene,
                                  GError **error);

/* Fails unless there is exactly one. */
bool ex_campaign_find_episode(const ExCampaign *campaign, const char *chapter, const char *cutscene,
                              ExEpisode *episode, GError **error);

/* Such as "Elim: At the well". */
char *ex_episode_describe(const ExEpisode *episode);

/* What the voice file of a line should be called, without an extension. */
char *ex_episode_name_voice(const ExEpisode *episode, const ExSceneClip *clip);

/* Its spoken clips, which the array borrows. */
GPtrArray *ex_cutscene_list_lines(const ExCutscene *cutscene);
