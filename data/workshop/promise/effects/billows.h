/* Great clouds. Puffs are heaped into a volume, through which the light is then traced, so that one billow
 * shades another. */
#pragma once

#include "picture.h"

/* In the space of the models. */
typedef struct {
    Vector centre;
    float radius;
    float density; /* from 0 to 1 */
} Billow;

typedef struct {
    /* In one loop, each billow of a strand takes the place of the next. */
    int strands, length;
    Billow (*shape)(int strand, float up);
    int depth; /* it reaches so far north and south of its anchor */
    Rgb shade, light;
    /* How far a place in the picture is lit by a fire within, from 0 to 1, and that fire's colours. */
    float (*fire)(Vector at);
    Rgb ember, flame;
} Cloud;

void billows_paint(Picture *picture, const Cloud *cloud, float phase);
