/* Divides a floor plan at its passes.
 *
 * Clearance is read as a height, so that each open space is a hill and each pass is a saddle between
 * two. A basin is the tiles that lie on one hill. Basins are then merged, the small ones and those that
 * meet widely first, until few enough are left. Each stays connected throughout. */
#pragma once

#include "terrain/floor-plan.h"

typedef struct ExWatershed ExWatershed;

/* Aims at @count basins. Borrows @plan, which has been measured, and changes its clearance. */
ExWatershed *ex_watershed_new(ExFloorPlan *plan, int count);
void ex_watershed_free(ExWatershed *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExWatershed, ex_watershed_free)

/* Gives some more tiles their basins. Returns the share of them that have one, which ends at 1. */
double ex_watershed_flood(ExWatershed *self);

/* Merges the basins, and numbers them from 1 in the order of reading. Returns a number for each tile of
 * the plan, which is 0 where nobody stands and on islands too small to count. */
uint16_t *ex_watershed_finish(ExWatershed *self);
