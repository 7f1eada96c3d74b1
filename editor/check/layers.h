/* The cells of picture layers that cannot be drawn. A sheet that is missing altogether is a broken reference.
 */
#pragma once

#include "content/campaign.h"

void ex_check_layers(const ExCampaign *campaign, const ExFile *map_file, ExProblems *problems);
