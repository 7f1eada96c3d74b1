/* The ray marcher: finds what parallel rays meet first, for a camera or for a sun.
 *
 * A view is a frame whose x and y are the steps from one sample to the next, across and down, and whose z
 * is the unit direction of the rays. Each part is marched alone, and only through its own bounds, so a
 * tree of ten thousand leaves costs little more than the samples that it covers. */
#pragma once

#include "model.h"
#include "picture.h"

/* The stretch of a ray that is still worth searching. */
typedef struct {
    float near, far;
} Span;

/* What is left of `span` within a box. It is empty if its near end is not before its far one. */
Span span_clip(Span span, Vector start, Vector direction, const Bounds *bounds);

/* The box that holds a part once `frame` has been applied to its own space. */
Bounds part_bounds_in(const Part *part, const Transform *frame);

typedef struct {
    const Part *part; /* NULL where the ray meets nothing */
    float depth;
} Hit;

/* It borrows the model's parts, so it must not outlive the model. */
typedef struct {
    Transform view;
    Transform into_view;
    Area area;
    Hit hits[];
} DepthMap;

DepthMap *depth_map_new(const Model *model, Transform view);
void depth_map_free(DepthMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DepthMap, depth_map_free)

/* Any sample may be asked for; sample (0, 0) has its corner on the model's origin. */
Hit depth_map_hit(const DepthMap *map, int x, int y);

/* Where the ray of a sample that hits something ends, and which way the surface faces there. */
Vector depth_map_point(const DepthMap *map, int x, int y);
Vector depth_map_normal(const DepthMap *map, int x, int y);
