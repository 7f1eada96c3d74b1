/* The problems list. */
#pragma once

#include "check/cache.h"

/* What loading found, then broken references, missing or damaged files and impossible placements,
 * in the order of file and line. */
ExProblems *ex_check_campaign(const ExCampaign *campaign);

/* The same list, for a thread that is given one snapshot of a document after another, each taken between two
 * steps. What is unchanged is not checked again. NULL if it was cancelled. */
ExProblems *ex_check_snapshot(const ExCampaign *snapshot, ExCheckCache *cache, ExProgress *progress);
