/* The defences of a city of Canaan. Walls fill their tiles to the edges, and their merlons keep step with the
 * tiles, so that lengths join each other, a tower or the gate. */
#pragma once

#include "sheet.h"

void build_wall_across(Model *model, const Moment *moment);
void build_wall_down(Model *model, const Moment *moment);
void build_tower(Model *model, const Moment *moment);
void build_city_gate(Model *model, const Moment *moment);
