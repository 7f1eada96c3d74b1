/* Sandstone, from pebbles underfoot to boulders wider than a tile. */
#pragma once

#include "sheet.h"

void build_stones(Model *model, const Moment *moment);
void build_rock(Model *model, const Moment *moment);
void build_boulder(Model *model, const Moment *moment);
