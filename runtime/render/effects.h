/* The figures of a place's animations and hazards. */
#pragma once

#include "render/frame.h"
#include "sim/world.h"

/* With @all_loop, an animation that plays once starts again, so that a designer can see it. */
void ex_effects_add(ExFrame *frame, const ExWorld *world, double moment, bool all_loop);
