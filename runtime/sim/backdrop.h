/* The ground of a place and its charts, which take far longer to make than all the rest of a world.
 *
 * Going to another moment of the same game takes them from one world and hangs them in the next. */
#pragma once

#include "sim/world.h"

typedef struct ExBackdrop ExBackdrop;

/* From a place that has a map, and is then fit only to be freed. */
ExBackdrop *ex_backdrop_strike(ExPlace *place);
void ex_backdrop_free(ExBackdrop *backdrop);

/* Gives it to a copy of the same place that has yet to be restored, with that copy's patches and changes.
 *
 * The copy is to run on @campaign. If that is not the one that the backdrop was made on, which must still
 * exist, the charts are kept as far as they still hold. Returns an area round the tiles in which the two
 * campaigns differ. */
ExRect ex_backdrop_hang(ExBackdrop *backdrop, ExPlace *place, const ExCampaign *campaign);
