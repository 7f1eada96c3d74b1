/* What is wrong with a campaign's sounds. */
#pragma once

#include "content/campaign.h"

/* Checks the sound files that a type file names, or the tiles of a mission's placed sounds. */
void ex_check_sounds(const ExCampaign *campaign, const ExFile *file, ExProblems *problems);
