/* All that routes need to know about one terrain, for each class of mover.
 *
 * Each part is worked out when it is first wanted. After a change of the terrain, only what that
 * touched is worked out again. No answer depends on what was asked before. */
#pragma once

#include "nav/islands.h"
#include "nav/route.h"
#include "nav/search.h"

typedef struct ExNavigator ExNavigator;

/* Borrows @terrain. */
ExNavigator *ex_navigator_new(const ExTerrain *terrain);
void ex_navigator_free(ExNavigator *navigator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExNavigator, ex_navigator_free)

/* For routes that count on a change before or after it happens: @present is the ground as it is now. Call
 * this before anything else. It borrows @present. */
void ex_navigator_set_present(ExNavigator *navigator, const ExTerrain *present);

const ExTerrain *ex_navigator_get_terrain(const ExNavigator *navigator);

/* Works everything out now, so that no search has to. */
void ex_navigator_prepare(ExNavigator *navigator, ExMobility mobility);

/* These last as long as the navigator, and each such call brings them up to date. */
const ExPassage *ex_navigator_get_passage(ExNavigator *navigator, ExMobility mobility);
const ExIslands *ex_navigator_get_islands(ExNavigator *navigator, ExMobility mobility);

/* The steps that can be taken now. Without a present terrain, it is the passage. */
const ExPassage *ex_navigator_get_underfoot(ExNavigator *navigator, ExMobility mobility);

/* Brings up to date all that it has handed out. */
void ex_navigator_refresh(ExNavigator *navigator);

/* See route.h for the result, which is NULL if there is no route. */
GArray *ex_navigator_search(ExNavigator *navigator, ExMobility mobility, ExQuery *query);

/* The same for someone who never strays. */
GArray *ex_navigator_find_route(ExNavigator *navigator, ExMobility mobility, ExPoint from, ExPoint to);
