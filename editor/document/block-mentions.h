/* Which things a trigger or a block speaks of. */
#pragma once

#include "content/campaign.h"
#include "content/trigger.h"

/* All its ExOperands, at any depth. The array borrows them. */
GPtrArray *ex_trigger_list_operands(const ExTrigger *trigger);

/* Whether it names a placement: itself, or its role, a group, its team or its type. */
bool ex_operand_names_placement(const ExCampaign *campaign, const ExOperand *operand,
                                const ExPlacement *placement);

/* The places, as guints, of the triggers that mention what @thing names. A character is also mentioned
 * through its cohorts, and a pile through its item. */
GArray *ex_mission_list_mentioning(const ExCampaign *campaign, const ExMission *mission,
                                   const ExOperand *thing);

/* The character that @thing names, by its id or by its role; or NULL. */
const ExPlacement *ex_mission_find_named(const ExMission *mission, const ExOperand *thing);
