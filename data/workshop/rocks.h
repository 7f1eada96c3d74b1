/* Sandstone, from pebbles underfoot to boulders wider than a tile. */
#pragma once

#include "noise.h"
#include "sheet.h"

/* Starts from an oversized egg and splits flakes off it: steep ones round the sides, then the shoulders,
 * then the top. `random` is a copy, so that the same flakes can be split from several beds. */
void rock_split_flakes(Part *part, Random random, Vector radii);

void build_stones(Model *model, const Moment *moment);
void build_rock(Model *model, const Moment *moment);
void build_boulder(Model *model, const Moment *moment);
