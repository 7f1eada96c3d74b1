/* Smooth fields over a piece of terrain, from which the ground's shader draws hills, cliffs and shores.
 * A field's value at a point depends only on the tiles round it, so neighbouring pieces meet exactly. */
#pragma once

#include "content/terrain.h"

/* How many samples away a tile can still change the fields. */
enum {
    EX_RELIEF_REACH = 5
};

typedef enum {
    /* Shore (negative under water, about ±1 a tile from the waterline), height, slope east, slope south. */
    EX_RELIEF_LAND,
    /* Nearness to a cliff, side (+ above it, - below), and the way down it. */
    EX_RELIEF_CLIFFS,
    /* Premultiplied RGBA. */
    EX_RELIEF_TINTS,
    EX_N_RELIEF_FIELDS,
} ExReliefField;

typedef struct {
    float channels[4];
} ExTexel;

/* One pass of a 1-2-1 blur each way. It spoils a border one texel wide. */
void ex_texels_blur(ExTexel *texels, int width, int height);

typedef struct {
    int width, height;
    ExTexel *fields[EX_N_RELIEF_FIELDS]; /* all but the land are NULL where there are none */
    bool has_water;
} ExRelief;

/* Covers the samples @wanted, where a sample is @stride tiles wide, with @texels texels across each sample.
 * Smoothing and cliffs need more than one. */
ExRelief *ex_relief_new(const ExTerrain *terrain, ExRect wanted, int stride, int texels);
void ex_relief_free(ExRelief *relief);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExRelief, ex_relief_free)

/* The tile that stands for a sample. */
static inline ExPoint ex_relief_get_sample_tile(const ExTerrain *terrain, ExPoint sample, int stride)
{
    return ex_map_clamp(terrain->map,
                        (ExPoint){sample.x * stride + stride / 2, sample.y * stride + stride / 2});
}
