/* Drawing without a window or a display. */
#pragma once

#include "render/renderer.h"
#include "sim/world.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef enum {
    EX_GL_ANY,
    EX_GL_DESKTOP,
    EX_GL_ES,
} ExGlFlavour;

typedef struct ExHeadless ExHeadless;

/* Makes a context, which stays current until it is freed. */
ExHeadless *ex_headless_new(ExGlFlavour flavour, GError **error);
void ex_headless_free(ExHeadless *headless);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExHeadless, ex_headless_free)

ExRenderer *ex_headless_get_renderer(const ExHeadless *headless);

/* Makes the current framebuffer one of this size. */
void ex_headless_resize(ExHeadless *headless, int width, int height);

/* What the framebuffer holds. */
GdkPixbuf *ex_headless_read(const ExHeadless *headless);

/* A picture of any of one campaign's worlds, as it stands. A large one is drawn in parts. */
GdkPixbuf *ex_headless_photograph(ExHeadless *headless, const ExWorld *world, ExCamera camera);
