/* A minimap, for the editor and for the game: the whole map under its shroud, everyone who can be seen, the
 * places to reach, and the part that is in a view. The main button moves that view. It is never mirrored. */
#pragma once

#include "player/view.h"
#include "sim/world.h"

#define EX_TYPE_INSET (ex_inset_get_type())
G_DECLARE_FINAL_TYPE(ExInset, ex_inset, EX, INSET, GtkDrawingArea)

typedef struct {
    const ExTerrain *terrain; /* NULL if there is nothing to show */
    const ExWorld *world;
    /* Draws more over the shroud, in tiles, with the source's data. It may be NULL. */
    void (*add_marks)(gpointer data, cairo_t *cr, double pixel);
} ExInsetSubject;

/* Is asked each time that the inset is drawn. */
typedef ExInsetSubject (*ExInsetSource)(gpointer data);

ExInset *ex_inset_new(ExView *view, ExInsetSource source, gpointer data);

/* Call this when the terrain is another one. What changes within one is noticed. */
void ex_inset_forget_terrain(ExInset *self);

/* Call this when the world has changed. The more people a running one has, the less often they are redrawn.
 * @running is NULL for a world that stands, which is redrawn at once. */
void ex_inset_refresh(ExInset *self, const ExWorld *running);

/* The point of the map, in its pixels, that a gesture on the inset is at. */
bool ex_inset_locate(ExInset *self, GtkGesture *gesture, ExVector *at);
