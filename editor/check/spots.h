/* Where problems are. */
#pragma once

#include "content/campaign.h"

/* Gives the problems whose subjects are in @file their addresses, and their tiles if they have none yet. Adds
 * a warning for anything off @map, which may be NULL, that has no problem so far. */
void ex_check_spots(const ExCampaign *campaign, const ExFile *file, const ExMap *map, ExProblems *problems);
