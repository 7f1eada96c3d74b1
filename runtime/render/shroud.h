/* The shroud as a coarse black picture, whose opacity is how thick it lies. No GL is needed. */
#pragma once

#include "render/frame.h"
#include "sim/world.h"

/* Covers at least @squares, whose @side is a whole number of tiles. Without a shroud, it has no pixels. */
ExVeil ex_shroud_paint(const ExWorld *world, double moment, ExRect squares, int side);

typedef struct {
    ExWorld world;
    ExPlace place;
    GArray shroud;
} ExUnshrouded;

/* A world to draw or pick from, which is @world without its shroud. It lives in @room and borrows all the
 * rest, so it lasts only until @world changes. */
const ExWorld *ex_shroud_see_through(const ExWorld *world, ExUnshrouded *room);
