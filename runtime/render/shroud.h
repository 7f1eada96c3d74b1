/* The shroud as a coarse black picture, whose opacity is how thick it lies. No GL is needed. */
#pragma once

#include "render/frame.h"
#include "sim/world.h"

/* Covers at least @squares, whose @side is a whole number of tiles. Without a shroud, it has no pixels. */
ExVeil ex_shroud_paint(const ExWorld *world, double moment, ExRect squares, int side);
