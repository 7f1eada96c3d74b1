/* Each function paints one frame of a loop, at a phase from 0 to 1. */
#pragma once

#include "picture.h"

Picture *paint_great_fire(float phase);
Picture *paint_mountain_fire(float phase);
Picture *paint_burning_bush(float phase);
Picture *paint_glint(float phase);

Picture *paint_great_cloud(float phase);
Picture *paint_mountain_smoke(float phase);

/* Its anchor is the middle of the Tabernacle's floor. */
Picture *paint_glory(float phase);

/* Its anchor is the ground under the cleft, and it falls to the south. */
Picture *paint_gush(float phase);

/* It rises from nothing and ends in nothing, so it may also be shown once. */
Picture *paint_spray(float phase);

/* It does not move. Its anchor is its middle. */
Picture *paint_chasm(float phase);
