/* What a campaign and its chapters are called, in the player's language. One without a title goes by its id.
 */
#pragma once

#include "content/campaign.h"

const char *ex_title_of_campaign(const ExCampaign *campaign);
const char *ex_title_of_chapter(const ExCampaign *campaign, const char *chapter);

/* Shows @campaign in the first language that the player would like and that it has. Failing that, its
 * libraries may yet have the player's first. @problems is as for ex_campaign_choose_language(). */
void ex_titles_choose_language(ExCampaign *campaign, ExProblems *problems);
