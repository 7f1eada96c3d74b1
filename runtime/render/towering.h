/* Characters as tall as the pillar of fire. They show when their feet are far out of view, and from afar. */
#pragma once

#include "sim/world.h"

enum {
    EX_TOWERING_TILES = 5 /* they are taller than this */
};

/* Visits those in the whole place who can be seen. It costs nothing in a world without such a type. */
void ex_towering_foreach(const ExWorld *world, ExCharacterVisit visit, gpointer data);
