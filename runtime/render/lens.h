/* What is done to a frame's picture as a whole: turning, draining, tinting and fading it.
 *
 * A turned frame is drawn upright into a texture that is large enough for its corners, so nothing else that
 * draws need know of turning. */
#pragma once

#include "render/frame.h"
#include "render/toolbox.h"

/* It starts as zeros. */
typedef struct {
    GLuint framebuffer;
    GLuint texture;
    int width, height;
} ExLens;

void ex_lens_clear(ExLens *lens);

/* Binds the framebuffer that the frame is to be drawn into, which is @target unless it is turned or drained.
 */
void ex_lens_begin(ExLens *lens, const ExFrame *frame, GLuint target);
void ex_lens_finish(const ExLens *lens, ExToolbox *toolbox, const ExFrame *frame, GLuint target);
