/* The way through the sea by night, in perspective, lit by the pillar at its far end. The eye looks along +y,
 * and z is up. A person is two units tall. */
#pragma once

#include "poster.h"

enum {
    SEA_VIEW_WIDTH = 1920,
    SEA_VIEW_HEIGHT = 1080
};

#define SEA_PILLAR_Y 330.0f

/* How far a wall is from the middle of the way. @side is -1 for the left one, and 1 for the right. */
float parted_sea_get_wall(int side, float y, float z);
float parted_sea_get_crest(int side, float y);

/* A point's pixel. Its z is the number of pixels that a unit takes there. */
Vector parted_sea_project(Vector point);

void parted_sea_paint(cairo_surface_t *poster);
