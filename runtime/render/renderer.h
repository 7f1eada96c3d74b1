/* Draws frames with OpenGL. It reads the terrain and never changes it. Every call needs the context
 * that was current when the renderer was made. */
#pragma once

#include "render/frame.h"

typedef struct ExRenderer ExRenderer;

ExRenderer *ex_renderer_new(GError **error);
void ex_renderer_free(ExRenderer *renderer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExRenderer, ex_renderer_free)

typedef enum {
    EX_FORGET_NOTHING,
    EX_FORGET_TERRAIN,    /* before drawing another one */
    EX_FORGET_EVERYTHING, /* once the campaign or its types have changed */
} ExForget;

void ex_renderer_forget(ExRenderer *renderer, ExForget what);

/* Draws into the current framebuffer, and sorts the frame's figures by depth. Returns false if a
 * hurried frame would look better if it were drawn again. */
bool ex_renderer_draw(ExRenderer *renderer, ExFrame *frame);
