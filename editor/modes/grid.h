/* Lines between the tiles, stronger at every eighth. */
#pragma once

#include "render/frame.h"

void ex_grid_draw(ExFrame *frame);
