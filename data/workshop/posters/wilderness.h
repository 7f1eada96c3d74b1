/* The title picture's land and sky at sunset, in perspective. The eye looks along +y, and z is up. A person
 * is two units tall. */
#pragma once

#include "poster.h"

enum {
    VIEW_WIDTH = 2400,
    VIEW_HEIGHT = 1350
};

/* Where the people walk, at a distance @y. */
float wilderness_get_trail(float y);

/* The pixel of the ground at @x, @y. Its z is the number of pixels that a unit takes there. */
Vector wilderness_project(float x, float y);

/* How much of a thing's colour the haze has replaced at a distance @y. */
float wilderness_get_haze(float y);

void wilderness_paint(cairo_surface_t *poster);
