/* The simple solids that models are made of, as distance fields: negative inside, positive outside, and
 * never much more than the true distance to the surface. */
#pragma once

#include "vector.h"

/* A level oval, `depth` from its centre along x and `width` along y. */
typedef struct {
    Vector centre;
    float depth, width;
} Hoop;

/* Cloth that hangs between two hoops, in folds that deepen towards the hem. */
typedef struct {
    Hoop top, hem;
    float fold_depth;
    float sway; /* swings the folds round, and skews the hem after the leading leg */
} Drape;

/* How far a point, `offset` from the centre, is from a surface that stays within `radii` of that. */
typedef float (*DistanceField)(Vector offset, Vector radii);

typedef enum {
    SHAPE_LIMB,
    SHAPE_ELLIPSOID,
    SHAPE_BOX,
    SHAPE_DRAPE,
    SHAPE_CUSTOM,
    SHAPE_LAYERS,
    SHAPE_BEYOND,
} ShapeKind;

typedef struct {
    ShapeKind kind;
    union {
        struct {
            Vector start, span;
            float start_radius, end_radius;
        } limb;
        struct {
            Vector centre, radii;
            DistanceField field; /* of a custom shape */
        } solid;
        Drape drape;
        struct {
            Vector normal;
            float offset, thickness, period;
        } plane;
    };
} Shape;

/* A cone with round ends. */
Shape shape_limb(Vector start, Vector end, float start_radius, float end_radius);
Shape shape_ball(Vector centre, float radius);
Shape shape_ellipsoid(Vector centre, Vector radii);
Shape shape_box(Vector centre, Vector radii);
Shape shape_drape(Drape drape);
Shape shape_custom(Vector centre, Vector radii, DistanceField field);

/* The rest have no bounds, so they serve only to carve and to paint. */

/* All that lies more than `offset` along `normal`. */
Shape shape_beyond(Vector normal, float offset);

/* Slabs across `normal`, one centred on `offset` and another after every `period`. */
Shape shape_stripes(Vector normal, float offset, float thickness, float period);

/* The single level slab between two heights. */
Shape shape_band(float bottom, float top);

float shape_distance(const Shape *shape, Vector point);
Bounds shape_bounds(const Shape *shape);
