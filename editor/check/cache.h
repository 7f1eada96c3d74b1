/* What one check of a campaign remembers for the next: lists of problems, by a hash of all that they depend
 * on. */
#pragma once

#include "content/campaign.h"

typedef struct ExCheckCache ExCheckCache;

ExCheckCache *ex_check_cache_new(void);
void ex_check_cache_free(ExCheckCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExCheckCache, ex_check_cache_free)

/* NULL if it has none. */
const ExProblems *ex_check_cache_find(ExCheckCache *cache, uint64_t key);

/* Takes @problems, and returns them. */
const ExProblems *ex_check_cache_add(ExCheckCache *cache, uint64_t key, ExProblems *problems);

/* Forgets what has been neither found nor added since the last sweep. */
void ex_check_cache_sweep(ExCheckCache *cache);

/* Folds into @hash the stamps of all the files that a record names. */
uint64_t ex_check_hash_stamps(const ExCampaign *campaign, const ExRecord *record, const void *data,
                              uint64_t hash);
