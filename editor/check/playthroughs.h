/* Playthroughs that name what is gone, and missions that none of them wins. Nothing is played for this. */
#pragma once

#include "content/campaign.h"

/* A playthrough is no part of the game, so none of these is an error. */
void ex_check_playthroughs(const ExCampaign *campaign, ExProblems *problems);
