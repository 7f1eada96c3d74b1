/* What hangs in the air. Each function paints one frame, at a phase from 0 to 1. All but the dust loop. */
#pragma once

#include "picture.h"

Picture *paint_smoke(float phase);
Picture *paint_dust(float phase);
Picture *paint_insect_swarm(float phase);
Picture *paint_pillar_of_cloud(float phase);
