/* What can be wrong with buildings and terrain patches. */
#pragma once

#include "content/campaign.h"

/* @file is a map. */
void ex_check_buildings(const ExCampaign *campaign, const ExFile *file, ExProblems *problems);

/* @file is a mission. */
void ex_check_patches(const ExCampaign *campaign, const ExFile *file, ExProblems *problems);
