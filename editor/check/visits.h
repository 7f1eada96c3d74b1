/* Which stages the cutscenes of a campaign change to. */
#pragma once

#include "content/campaign.h"
#include "content/cutscene.h"

/* Whether another mission's cutscene changes to @chapter. */
bool ex_visits_lead_to(const ExCampaign *campaign, const char *chapter);

/* Fails if the visit that @clip pays from @home would stop the game. A missing chapter is a broken reference,
 * and not reported again. */
bool ex_visits_check(const ExCampaign *campaign, const char *home, const ExSceneClip *clip, GError **error);

/* Folds into @hash all of other missions that the problems of @mission_file depend on. */
uint64_t ex_visits_hash(const ExCampaign *campaign, const ExFile *mission_file, uint64_t hash);
