/* Frames of reference: where a part, a bone or a camera sits, how it is turned and how it is stretched.
 *
 * Each of the functions that moves, turns or scales a frame does so along that frame's own axes. */
#pragma once

#include "vector.h"

typedef struct {
    Vector x, y, z;
    Vector origin;
} Transform;

#define TRANSFORM_IDENTITY ((Transform){.x = {1, 0, 0}, .y = {0, 1, 0}, .z = {0, 0, 1}})

static inline Vector transform_direction(const Transform *frame, Vector direction)
{
    return vector_advance(vector_advance(vector_scale(frame->x, direction.x), frame->y, direction.y),
                          frame->z, direction.z);
}

static inline Vector transform_point(const Transform *frame, Vector point)
{
    return vector_add(frame->origin, transform_direction(frame, point));
}

/* Applies `inner` and then `outer`. */
Transform transform_compose(Transform outer, Transform inner);
Transform transform_invert(Transform frame);

Transform transform_at(Vector origin);
Transform transform_move(Transform frame, Vector offset);
Transform transform_scale(Transform frame, Vector factors);

/* For a model that faces +x: yaw turns it left, pitch lifts its nose and roll lifts its left side. */
Transform transform_yaw(Transform frame, float angle);
Transform transform_pitch(Transform frame, float angle);
Transform transform_roll(Transform frame, float angle);
