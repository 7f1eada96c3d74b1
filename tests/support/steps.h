/* The rule for steps, written plainly from the tiles, to check passages and walkers against. */
#pragma once

#include "nav/mobility.h"

/* A bit for each way in which a step can be taken from @from. */
guint ex_test_open_ways(const ExTerrain *terrain, ExMobility mobility, ExPoint from);
