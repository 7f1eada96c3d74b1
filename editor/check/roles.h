/* Whom a mission's characters play, and whom its variables start as. */
#pragma once

#include "content/campaign.h"

void ex_check_roles(const ExCampaign *campaign, const ExFile *file, ExProblems *problems);
