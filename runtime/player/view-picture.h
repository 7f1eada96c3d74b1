/* A view's picture as a whole. */
#pragma once

#include "player/view.h"

/* Multiplies it by @gain, from 0 to 2. */
void ex_view_set_brightness(ExView *self, double gain);

/* The map as the view shows it, or would if it were not covered, at the usual brightness. NULL if it has
 * never been drawn. */
GdkPixbuf *ex_view_photograph(ExView *self);
