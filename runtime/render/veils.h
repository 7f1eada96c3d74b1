/* Draws what lies over a frame's figures: a multitude, the light and the shroud. A filtered texture is the
 * dearest thing to spread over the screen in software, so it is kept for the parts that vary. */
#pragma once

#include "render/frame.h"
#include "render/toolbox.h"

/* @texture is the caller's, and is filled afresh. */
void ex_veils_draw_multitude(ExToolbox *toolbox, const ExFrame *frame, GLuint texture);
void ex_veils_draw_light(ExToolbox *toolbox, const ExFrame *frame, GLuint texture);
void ex_veils_draw_shroud(ExToolbox *toolbox, const ExFrame *frame, GLuint texture);
