/* Who of a crowd stands on which tile of its area.
 *
 * Each type gets its share of the count, to rounding, and is scattered evenly over the free tiles on which
 * it can stand. Ledges of cliffs, and shallows for boats, are used only when nothing else is left. */
#pragma once

#include "content/mission.h"
#include "sim/place.h"

typedef struct ExCrowd ExCrowd;

/* Looks over the area of @placement, which must be on the map. It borrows @placement. Those who came from
 * the placements in @leaving, which has int32_t ids or is NULL, are in nobody's way. */
ExCrowd *ex_crowd_new(const ExPlace *place, const ExPlacement *placement, const GArray *leaving,
                      GError **error);
void ex_crowd_free(ExCrowd *crowd);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExCrowd, ex_crowd_free)

/* How many of this mix the area holds. */
int ex_crowd_get_room(const ExCrowd *crowd);

/* Gives everyone a tile, or says why they do not fit. Call it once. */
bool ex_crowd_arrange(ExCrowd *crowd, uint32_t luck, GError **error);

/* Who stands on a tile of the area, as an index for ex_placement_get_type(); -1 for nobody. */
int ex_crowd_get_member(const ExCrowd *crowd, ExPoint at);
