/* The things that a mission's blocks can name, and what people call them. */
#pragma once

#include "content/campaign.h"

/* What to call it: its name, or else its type and its id. */
char *ex_placement_describe(const ExCampaign *campaign, const ExPlacement *placement);

/* The one that it names, or that its affiliation picks. NULL if it has none. */
const ExTeam *ex_placement_get_team(const ExCampaign *campaign, const ExPlacement *placement);

/* The records of one kind that @mission can name: its own, its map's or the campaign's. The array borrows
 * them.
 */
GPtrArray *ex_names_list(const ExCampaign *campaign, const ExMission *mission, const ExRecord *record);

/* One of those by its id or its number, or NULL. */
const void *ex_names_find(const ExCampaign *campaign, const ExMission *mission, const ExRecord *record,
                          const char *id);

/* The id of one of those, or NULL if it has none; and what to call it. */
char *ex_names_dup_id(const ExRecord *record, const void *data);
char *ex_names_describe(const ExCampaign *campaign, const ExRecord *record, const void *data);

/* The groups that its placements are in, and those that only its blocks name, in order. The array borrows
 * them. */
GPtrArray *ex_mission_list_groups(const ExMission *mission);
