/* The player's brightness, which is no part of a frame. */
#pragma once

#include "render/renderer.h"

/* Multiplies the @frame that has just been drawn by @gain, from 0 to 2. */
void ex_renderer_brighten(ExRenderer *renderer, const ExFrame *frame, double gain);
