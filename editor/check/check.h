/* The problems list. */
#pragma once

#include "content/campaign.h"

/* What loading found, then broken references, missing or damaged files and impossible placements,
 * in the order of file and line. */
ExProblems *ex_check_campaign(const ExCampaign *campaign);
