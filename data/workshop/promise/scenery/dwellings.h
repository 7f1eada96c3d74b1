/* Where people live and keep their grain, in Egypt and in Canaan. Each follows its plan in the campaign's
 * types/land.json, and leaves the back of that plan empty, since its own height hides that. */
#pragma once

#include "sheet.h"

#define DWELLING_VARIANTS 3

/* Its design is a Building, for the layer. */
void build_hut(Model *model, const Moment *moment);
void build_villa(Model *model, const Moment *moment);
void build_granary(Model *model, const Moment *moment);
void build_house(Model *model, const Moment *moment);
