/* The parts of a campaign that a saved game depends on, each with a hash, so that a later version can say
 * which of them have changed. */
#pragma once

#include "sim/world.h"

extern const ExRecord ex_save_part_record;

/* One hash of the whole campaign, but for its scripts and catalogs. */
char *ex_save_parts_dup_content_hash(const ExCampaign *campaign);

/* Adds those of @world to @parts. */
void ex_save_parts_gather(GPtrArray *parts, const ExWorld *world);

/* Fails if a map has another size. Nothing tells at which sides it has changed, and so whether the saved
 * positions still mean the same tiles. */
bool ex_save_parts_check_maps(const GPtrArray *parts, const ExCampaign *campaign, GError **error);

/* Such as "removed: the team “amalek”; changed: the map “elim”", or NULL if all are as they were. */
char *ex_save_parts_compare(const GPtrArray *parts, const ExCampaign *campaign);
