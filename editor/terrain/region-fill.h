/* The paint bucket for regions. */
#pragma once

#include "document/regions.h"
#include "nav/passage.h"

/* Gives @region all that can be walked to from @start without leaving the region there, with the rocks
 * and pools that stand in it. From a tile that cannot be stood on, it is all of that obstacle instead.
 * @terrain is that of @map. */
void ex_fill_region(ExDocument *document, const char *map, const ExTerrain *terrain, ExMobility mobility,
                    ExPoint start, int region);
