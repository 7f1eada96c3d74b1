/* Flat painting with smooth curves and soft brushes, for portraits.
 *
 * Places are in pixels of the finished picture, from the easel's origin, with y down. A curve passes through
 * all of its points; repeat a point to make a corner. The light comes from the upper left. */
#pragma once

#include "noise.h"
#include "picture.h"

#define EASEL_SIZE 128
#define EASEL_SAMPLING 2
#define EASEL_SAMPLES (EASEL_SIZE * EASEL_SAMPLING)
#define MOST_CURVE_POINTS 24

typedef struct {
    Vector points[MOST_CURVE_POINTS];
    int count;
} Curve;

#define AT(across, down) \
    { \
        .x = (across), .y = (down) \
    }
#define CURVE(...) (&(const Curve){{__VA_ARGS__}, sizeof((Vector[]){__VA_ARGS__}) / sizeof(Vector)})

typedef struct {
    Rgb colour;
    float opacity;
    float softness; /* how far its edge is blurred */
} Paint;

typedef struct {
    Vector origin;
    float zoom;
    float breadth;   /* widens what is painted */
    float drop;      /* lengthens what lies below the origin */
    float tilt;      /* clockwise */
    float turn;      /* how far the middle of a face moves to the right, while its edges stay */
    float mirror;    /* -1 paints the left side with the right side's curves */
    gboolean masked; /* paint stays inside the last form */
    Random random;
    Colour colours[EASEL_SAMPLES][EASEL_SAMPLES];
    float covered[EASEL_SAMPLES][EASEL_SAMPLES]; /* how much of the first ground the paint hides */
    float form[EASEL_SAMPLES][EASEL_SAMPLES];    /* distances from its outline, negative inside */
} Easel;

/* The place that is `share` of the way along a line. */
Vector curve_along(const Curve *line, float share);

/* Free it with g_free(). */
Easel *easel_new(Rgb top, Rgb bottom);

/* A solid thing with an outline and a shadow beneath it, shaded over `roundness` from its edges. It masks
 * what follows. */
void easel_form(Easel *easel, const Curve *outline, Rgb colour, float roundness);

/* Masks what follows, without painting. */
void easel_mask(Easel *easel, const Curve *outline);

void easel_fill(Easel *easel, const Curve *outline, Paint paint);
void easel_dab(Easel *easel, Vector centre, Vector radii, Paint paint);

/* It is `width` wide in the middle, and tapers to both ends. */
void easel_stroke(Easel *easel, const Curve *line, float width, Paint paint);

/* Hairs or folds that run between two guides with as many points, in tones from `dark` to the paint's. */
void easel_strands(Easel *easel, const Curve *first, const Curve *second, int count, float width, Rgb dark,
                   Paint paint);

Picture *easel_finish(const Easel *easel);
