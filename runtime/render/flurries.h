/* What falls or blows through the air: rain with its splashes, and sand on a hot wind. Each streak is a
 * function of its place and the moment, and keeps its size on the screen at any zoom. */
#pragma once

#include "render/climate.h"
#include "render/frame.h"

void ex_flurries_add(ExFrame *frame, double moment, const ExClimate *climate);
