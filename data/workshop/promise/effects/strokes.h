/* Marks that several wonders are made of. Places are in a picture's pixels from its anchor, with y upwards.
 */
#pragma once

#include "noise.h"
#include "picture.h"

/* The middle of a pixel. */
static inline Vector place_of(const Picture *picture, int x, int y)
{
    return vector(x + 0.5f - picture->anchor.x, picture->anchor.y - y - 0.5f, 0);
}

/* An oval that fades from its middle to nothing at its @radii. */
void stroke_glow(Picture *picture, Vector centre, Vector radii, Rgb colour, float alpha);

/* A line with round ends, which fades towards its @tail. */
void stroke_streak(Picture *picture, Vector tail, Vector head, float radius, Colour colour, float alpha);

/* Layered noise that travels by @drift in one loop, and fades into the noise that follows it. */
float noise_drifting(Vector point, Vector drift, int layers, float phase);
