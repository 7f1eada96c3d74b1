/* Names for regions, from where they lie and what they are like, as in “North Shore 2”. */
#pragma once

#include "terrain/floor-plan.h"

/* Lists every region that has tiles, in a map that lists none. @plan covers all of the map. */
void ex_list_named_regions(ExMap *map, const ExFloorPlan *plan);
