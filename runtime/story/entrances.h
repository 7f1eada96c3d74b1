/* Putting actors somewhere without a walk. Each stops, and its load or its rider goes with it. */
#pragma once

#include "sim/world.h"

/* Puts one or more characters on the free tiles nearest to @mark. Returns false if some had no room. */
bool ex_entrances_place(ExWorld *world, const GPtrArray *characters, ExPoint mark);

/* Puts someone near @at, on a tile from which it can walk to @mark, if there is one. */
void ex_entrances_bring_near(ExWorld *world, ExCharacter *character, ExPoint mark, ExPoint at);
