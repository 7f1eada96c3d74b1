/* One feathered tile of ground, and the brushes that paint it.
 *
 * The engine overlaps patches at random, so a patch is opaque over its own tile and ends raggedly within
 * half a tile of it. Stones and blades are drawn whole or not at all: fading them would leave ghosts on
 * the neighbours. Lengths are in picture pixels, and the light comes from the upper left. */
#pragma once

#include "noise.h"
#include "picture.h"

#define TILE_SIZE 64
#define PATCH_BORDER 32
#define PATCH_SIZE (TILE_SIZE + 2 * PATCH_BORDER)

typedef struct {
    Picture *picture;
    Random random;
    float phase; /* from 0 to 1 through an animation */
} Patch;

typedef struct {
    int count;
    float smallest, largest; /* radius of a pebble, or length of a blade */
    Rgb dark, light;
    float stray; /* how far they spread past the outline, as a share of the fringe */
} Litter;

/* The ground at one pixel of a patch. */
typedef Pixel (*PatchSurface)(const Patch *patch, float x, float y);

/* Layered noise of this patch's own, with bumps of about this size. */
float patch_noise(const Patch *patch, float x, float y, float width, float height);

/* From -0.5 to 0.5, different at every pixel. */
float patch_grain(const Patch *patch, float x, float y);

/* How far a point lies outside the patch's own tile; 0 within it. */
float patch_distance_from_tile(float x, float y);

/* 1 on the tile, 0 on the patch's wandering outline, and negative beyond. */
float patch_depth(const Patch *patch, float x, float y);

/* Alpha that falls across the outline, over a `softness` up to 1, broken up by `crumble`. */
float patch_feather(const Patch *patch, float x, float y, float softness, float crumble);

void patch_fill(Patch *patch, PatchSurface surface);
void patch_strew_pebbles(Patch *patch, const Litter *pebbles);

/* Grows `blades->count` tufts, on the spots where `fertility` (if given) is above a half. */
void patch_grow_tufts(Patch *patch, const Litter *blades, int blades_per_tuft,
                      float (*fertility)(const Patch *patch, float x, float y));

/* Enforces the engine's contract: opaque over the tile, and clear at the rim. */
void patch_finish(Patch *patch);
