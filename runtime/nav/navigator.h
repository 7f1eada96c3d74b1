/* The islands and flow fields of one terrain, built when first wanted and kept within a budget.
 * They are thrown away when the terrain changes. */
#pragma once

#include "nav/flow.h"
#include "nav/islands.h"

typedef struct ExNavigator ExNavigator;

/* Borrows @terrain. */
ExNavigator *ex_navigator_new(const ExTerrain *terrain);
void ex_navigator_free(ExNavigator *navigator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExNavigator, ex_navigator_free)

/* Each result is valid until the next call of the same function. */
const ExIslands *ex_navigator_get_islands(ExNavigator *navigator, ExMobility mobility);
ExFlow *ex_navigator_get_flow(ExNavigator *navigator, ExMobility mobility, ExPoint goal);
