/* Where a player first looks. */
#pragma once

#include "sim/world.h"

/* The tile that @view names, or else that of the first character who takes orders, or else the map's middle.
 */
ExPoint ex_world_find_opening_tile(const ExWorld *world, const ExOpeningView *view);
