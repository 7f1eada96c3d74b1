/* The one camera and the one light under which every model is drawn, so that all sprites belong together.
 *
 * The camera looks north (+y) from a little above, without perspective. The caller owns the pictures. */
#pragma once

#include "model.h"
#include "picture.h"

#define CAMERA_ELEVATION (30 * DEGREES)

typedef struct {
    float outline;         /* opacity of the dark line round the sprite */
    float occlusion_reach; /* how wide a hollow still darkens */
} Finish;

/* The model at ART_SCALE. */
Picture *render_sprite(const Model *model, const Finish *finish);

/* Its shadow on level ground at the screen's own scale: black, with the coverage in alpha. */
Picture *render_shadow(const Model *model);

/* From light to the screen's levels, rolling highlights off so that linen keeps its folds. */
float render_expose(float light);

/* Averages pixels by their alpha. */
Pixel render_average(const Pixel *pixels, int count);
