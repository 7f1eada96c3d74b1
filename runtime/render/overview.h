/* A small picture of a terrain, with hill shading and water, drawn without GL. */
#pragma once

#include "content/terrain.h"

/* The colour, as 0xRRGGBB, of a pixel that stands for @span × @span tiles from @at. */
uint32_t ex_overview_get_color(const ExTerrain *terrain, ExPoint at, int span);
