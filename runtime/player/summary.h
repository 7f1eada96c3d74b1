/* What the player is told about a character, in words. */
#pragma once

#include "sim/world.h"

/* Its own name, or its type's. */
const char *ex_summary_get_name(const ExWorld *world, const ExCharacter *character);

/* The name of its action; NULL while it is carried, which is one of its states. */
const char *ex_summary_get_action(const ExWorld *world, const ExCharacter *character);

/* Its special states, if any; otherwise empty. */
char *ex_summary_dup_states(const ExWorld *world, const ExCharacter *character);

/* The name of an item, and how many there are. */
char *ex_summary_dup_items(const ExCampaign *campaign, const char *item, int count);
