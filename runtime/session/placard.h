/* A placard is a picture that a plugin shows in the place of the map. It stands for the game in a saved
 * game's thumbnail, on the web page, and for `exodus render`. */
#pragma once

#include "schema/plugin.h"
#include "sim/world.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef struct {
    /* At its own size; NULL while the map is on show. */
    GdkPixbuf *(*paint)(const ExWorld *world);
} ExPlacard;

/* Takes an ExPlacard. */
extern const ExExtensionPoint ex_placard_point;

/* NULL while the map is on show. */
GdkPixbuf *ex_placard_paint(const ExWorld *world);

/* The same, scaled and cropped to fill a size. */
GdkPixbuf *ex_placard_paint_at(const ExWorld *world, int width, int height);
