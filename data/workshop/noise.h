/* Repeatable randomness: the same arguments always give the same numbers, so the same pictures. */
#pragma once

#include "vector.h"

/* A stream of numbers. Draw from it once a statement, because C leaves the order of arguments open. */
typedef struct {
    int seed;
    int drawn;
} Random;

/* The plate of a cracked plane on which a point lies. Plates are about one unit wide. */
typedef struct {
    Vector centre;
    Vector outward; /* towards the nearest crack */
    float margin;   /* how far away that crack is */
    float lot;      /* from 0 to 1, the same all over the plate */
} Plate;

/* From 0 to 1, unrelated to the value at any other three numbers. */
float noise_hash(int x, int y, int z);

/* From -1 to 1, with bumps about one unit apart. */
float noise_smooth(Vector point);

/* Smooth noise with finer layers on top, mostly within -0.6 to 0.6. */
float noise_layered(Vector point, int layers);

/* Sharp crests with gullies down their sides, from 0 to about 1. */
float noise_ridged(Vector point, int layers);

Plate noise_plate(float x, float y, int seed);

float random_between(Random *random, float low, float high);

/* A point on the ground, evenly likely anywhere within `radius` of the origin. */
Vector random_in_disc(Random *random, float radius);

/* A point within the ellipsoid of these radii. */
Vector random_in_ellipsoid(Random *random, Vector radii);
