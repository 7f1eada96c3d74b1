/* Problems with a campaign's menus, its pins and its camps. */
#pragma once

#include "check/cache.h"

void ex_check_front(const ExCampaign *campaign, const ExFile *manifest_file, ExCheckCache *cache,
                    ExProblems *problems);

/* Its own station and, if a chapter names it as its camp, whether it suits that. */
void ex_check_station(const ExCampaign *campaign, const ExFile *mission_file, ExProblems *problems);

/* Folds into @hash what that reads of other missions. */
uint64_t ex_check_hash_station(const ExCampaign *campaign, const ExFile *file, uint64_t hash);
