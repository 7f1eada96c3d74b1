/* The ways of moving a view that a game adds to those of view.h. */
#pragma once

#include "player/view.h"

/* Until the next driver, a pointer that rests on the map at an edge of the view pans it, as the arrow keys
 * do, at @rate times their usual speed. The player can go @overscroll view pixels past the edge of the map,
 * to bring that out from under the panels. */
void ex_view_set_scrolling(ExView *self, double rate, int overscroll);

/* Goes to a point of the map as the player would pan there. */
void ex_view_pan_to(ExView *self, ExVector centre);

/* How often the player has panned, in any way. */
guint ex_view_count_pans(ExView *self);

/* Keeps a point in the middle. It is no pan, and a zoom glides on. */
void ex_view_track(ExView *self, ExVector centre);

/* The zoom that it has, or is gliding to. */
double ex_view_get_wanted_zoom(ExView *self);

/* The zoom that shows the whole map, or the actual size if that shows more. */
double ex_view_get_least_zoom(ExView *self);
