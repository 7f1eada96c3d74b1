/* The pictures and sounds that types name: each must be there, and must decode. */
#pragma once

#include "check/cache.h"

/* It stops early if @progress, which may be NULL, is cancelled. */
void ex_check_media(const ExCampaign *campaign, const ExFile *type_file, ExCheckCache *cache,
                    ExProgress *progress, ExProblems *problems);
