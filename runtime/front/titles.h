/* What a campaign and its chapters are called, in the player's language. One without a title goes by its id.
 */
#pragma once

#include "content/campaign.h"

const char *ex_title_of_campaign(const ExCampaign *campaign);
const char *ex_title_of_chapter(const ExCampaign *campaign, const char *chapter);
