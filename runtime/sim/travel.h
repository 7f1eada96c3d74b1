/* Changing the map in a game: a visit to another chapter's stage, and the way back.
 *
 * The place that is left stands still, and goes on afterwards as if no time had passed. */
#pragma once

#include "sim/world.h"

/* Adds a place for @chapter as its mission starts, without its script or its triggers, and goes there. */
bool ex_travel_visit(ExWorld *world, const char *chapter, GError **error);

/* Drops the place that is being visited, and goes back to the one before. */
void ex_travel_return(ExWorld *world);
