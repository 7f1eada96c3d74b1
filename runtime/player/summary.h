/* What the player is told about a character, in words. */
#pragma once

#include "sim/world.h"

/* Its own name, or its type's. */
const char *ex_summary_get_name(const ExWorld *world, const ExCharacter *character);

/* Its health and experience. */
char *ex_summary_dup_figures(const ExWorld *world, const ExCharacter *character);

/* What it is doing, and any special states; it may be empty. */
char *ex_summary_dup_states(const ExWorld *world, const ExCharacter *character);
