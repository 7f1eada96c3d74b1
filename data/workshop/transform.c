#include "transform.h"

Transform transform_compose(Transform outer, Transform inner)
{
    return (Transform){transform_direction(&outer, inner.x), transform_direction(&outer, inner.y),
                       transform_direction(&outer, inner.z), transform_point(&outer, inner.origin)};
}

Transform transform_invert(Transform frame)
{
    const float shrink = 1 / vector_dot(frame.x, vector_cross(frame.y, frame.z));
    const Vector first = vector_scale(vector_cross(frame.y, frame.z), shrink);
    const Vector second = vector_scale(vector_cross(frame.z, frame.x), shrink);
    const Vector third = vector_scale(vector_cross(frame.x, frame.y), shrink);
    const Transform turned_back = {
        .x = {first.x, second.x, third.x},
        .y = {first.y, second.y, third.y},
        .z = {first.z, second.z, third.z},
    };

    return transform_move(turned_back, vector_scale(frame.origin, -1));
}

Transform transform_at(Vector origin)
{
    return transform_move(TRANSFORM_IDENTITY, origin);
}

Transform transform_move(Transform frame, Vector offset)
{
    frame.origin = transform_point(&frame, offset);
    return frame;
}

Transform transform_scale(Transform frame, Vector factors)
{
    frame.x = vector_scale(frame.x, factors.x);
    frame.y = vector_scale(frame.y, factors.y);
    frame.z = vector_scale(frame.z, factors.z);
    return frame;
}

/* Turns a pair of axes in their own plane, the first towards the second. */
static void turn_axes(Vector *first, Vector *second, float angle)
{
    const Vector turned = vector_advance(vector_scale(*first, cosf(angle)), *second, sinf(angle));

    *second = vector_advance(vector_scale(*second, cosf(angle)), *first, -sinf(angle));
    *first = turned;
}

Transform transform_yaw(Transform frame, float angle)
{
    turn_axes(&frame.x, &frame.y, angle);
    return frame;
}

Transform transform_pitch(Transform frame, float angle)
{
    turn_axes(&frame.x, &frame.z, angle);
    return frame;
}

Transform transform_roll(Transform frame, float angle)
{
    turn_axes(&frame.y, &frame.z, angle);
    return frame;
}
