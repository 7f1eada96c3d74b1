/* Fire. Each function paints one frame of a loop, at a phase from 0 to 1. */
#pragma once

#include "picture.h"

Picture *paint_campfire(float phase);
Picture *paint_pillar_of_fire(float phase);
