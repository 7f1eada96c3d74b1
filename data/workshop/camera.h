/* A camera with perspective, and a light for each picture: for scenes seen from the ground, and for anything
 * else that is not on the map. */
#pragma once

#include "model.h"
#include "picture.h"

#define MOST_LAMPS 3

typedef struct {
    Vector place;
    Colour light;
    float reach; /* at which half of its light is left; there is no lamp when this is zero */
} Lamp;

/* Sunlight that shows in dusty air, on its way to `foot`. There is none when the radius is zero. */
typedef struct {
    Vector foot;
    float radius;
} Sunbeam;

typedef struct {
    Vector towards_sun;
    Colour sun;
    Colour sky, bounce; /* on what faces up, and down */
    Colour rim;         /* on the edges that are turned from the sun */
    Lamp lamps[MOST_LAMPS];
    Sunbeam beam;
} Lighting;

typedef struct {
    Colour zenith, horizon;
    Colour glow;   /* round the sun */
    Colour clouds; /* none when black */
} Sky;

typedef struct {
    Vector eye, target;
    float breadth; /* of the view at the target */
    Lighting lighting;
    float occlusion_reach;
    const Sky *sky;         /* without one, the background is clear, but for the model's footprint */
    float visibility;       /* how far away haze has taken two thirds of a colour; no haze when zero */
    const Material *ground; /* a level plane through the origin; optional */
} Shot;

/* The sprites' warm sun, from the left of a camera that looks north. */
extern const Lighting day_lighting;

/* The caller owns the picture. */
Picture *camera_shoot(const Model *model, const Shot *shot, int width, int height);
