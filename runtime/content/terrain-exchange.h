/* Giving a terrain other content, without its followers starting afresh. */
#pragma once

#include "content/terrain.h"

/* @terrain gets all that @other has, which is for a map of the same size, and @other is then fit only to be
 * freed. Touches the tiles that are not as they were, and returns an area round them. */
ExRect ex_terrain_exchange(ExTerrain *terrain, ExTerrain *other);
