/* What the members of a troupe do about the action of the point where they are. */
#pragma once

#include "sim/troupe.h"

/* Whether someone has no errand left, and no fight. */
bool ex_cues_is_free(const ExWorld *world, const ExCharacter *member);

void ex_cues_start(ExWorld *world, ExTroupe *troupe);

/* Returns whether all have been through it once. They go through it again for as long as that fits in the
 * point's duration, and take up one that loops again after a fight. */
bool ex_cues_continue(ExWorld *world, ExTroupe *troupe);

/* Ends one that loops, if the point has a duration. Without one, it lasts until they next move or act. */
void ex_cues_stop(ExWorld *world, const ExTroupe *troupe);
