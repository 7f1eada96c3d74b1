#include "shape.h"

#define FAR_AWAY 1000.0f
#define FOLD_COUNT 9
#define HEM_SKEW 0.25f

Shape shape_limb(Vector start, Vector end, float start_radius, float end_radius)
{
    return (Shape){SHAPE_LIMB, .limb = {start, vector_subtract(end, start), start_radius, end_radius}};
}

Shape shape_ball(Vector centre, float radius)
{
    return shape_limb(centre, centre, radius, radius);
}

Shape shape_ellipsoid(Vector centre, Vector radii)
{
    return (Shape){SHAPE_ELLIPSOID, .solid = {centre, radii}};
}

Shape shape_box(Vector centre, Vector radii)
{
    return (Shape){SHAPE_BOX, .solid = {centre, radii}};
}

Shape shape_drape(Drape drape)
{
    return (Shape){SHAPE_DRAPE, .drape = drape};
}

Shape shape_custom(Vector centre, Vector radii, DistanceField field)
{
    return (Shape){SHAPE_CUSTOM, .solid = {centre, radii, field}};
}

Shape shape_beyond(Vector normal, float offset)
{
    return (Shape){SHAPE_BEYOND, .plane = {.normal = vector_unit(normal), .offset = offset}};
}

Shape shape_stripes(Vector normal, float offset, float thickness, float period)
{
    return (Shape){SHAPE_LAYERS, .plane = {vector_unit(normal), offset, thickness, period}};
}

Shape shape_band(float bottom, float top)
{
    return shape_stripes(vector(0, 0, 1), (bottom + top) / 2, top - bottom, FAR_AWAY);
}

static float limb_distance(const Shape *shape, Vector point)
{
    const Vector span = shape->limb.span;
    const Vector offset = vector_subtract(point, shape->limb.start);
    const float along = saturate(vector_dot(offset, span) / (vector_dot(span, span) + FLT_EPSILON));

    return vector_length(vector_advance(offset, span, -along)) -
           mix(shape->limb.start_radius, shape->limb.end_radius, along);
}

static float ellipsoid_distance(Vector offset, Vector radii)
{
    const Vector on_sphere = vector_divide(offset, radii);
    const float size = vector_length(on_sphere) + FLT_EPSILON;

    return size * (size - 1) / (vector_length(vector_divide(on_sphere, radii)) + FLT_EPSILON);
}

static float box_distance(Vector offset, Vector radii)
{
    const Vector excess = vector_subtract(vector(fabsf(offset.x), fabsf(offset.y), fabsf(offset.z)), radii);

    return vector_length(vector_greater(excess, vector_all(0))) +
           lesser(0, greater(excess.x, greater(excess.y, excess.z)));
}

static float drape_distance(const Drape *drape, Vector point)
{
    const float drop =
        saturate((drape->top.centre.z - point.z) / (drape->top.centre.z - drape->hem.centre.z));
    const Vector offset = vector_subtract(point, vector_mix(drape->top.centre, drape->hem.centre, drop));
    const float depth = mix(drape->top.depth, drape->hem.depth, drop);
    const float width = mix(drape->top.width, drape->hem.width, drop);
    const float sideways = offset.y - HEM_SKEW * drape->sway * drop * offset.x;
    float wall = (plane_length(offset.x / depth, sideways / width) - 1) * lesser(depth, width);

    if (wall < 2 * drape->fold_depth + 1) {
        const float bearing = atan2f(sideways, offset.x);

        wall += drape->fold_depth * mix(0.2f, 1, drop) *
                sinf(FOLD_COUNT * bearing + 1.3f * sinf(4 * bearing) + 1.6f * drape->sway * drop);
    }
    return greater(wall, greater(point.z - drape->top.centre.z, drape->hem.centre.z - point.z));
}

float shape_distance(const Shape *shape, Vector point)
{
    switch (shape->kind) {
    case SHAPE_LIMB:
        return limb_distance(shape, point);
    case SHAPE_ELLIPSOID:
        return ellipsoid_distance(vector_subtract(point, shape->solid.centre), shape->solid.radii);
    case SHAPE_BOX:
        return box_distance(vector_subtract(point, shape->solid.centre), shape->solid.radii);
    case SHAPE_DRAPE:
        return drape_distance(&shape->drape, point);
    case SHAPE_CUSTOM:
        return shape->solid.field(vector_subtract(point, shape->solid.centre), shape->solid.radii);
    case SHAPE_LAYERS:
        return fabsf(remainderf(vector_dot(point, shape->plane.normal) - shape->plane.offset,
                                shape->plane.period)) -
               shape->plane.thickness / 2;
    case SHAPE_BEYOND:
        return shape->plane.offset - vector_dot(point, shape->plane.normal);
    }
    g_assert_not_reached();
}

static Bounds bounds_round_two(Vector first, Vector first_radii, Vector second, Vector second_radii)
{
    return (Bounds){vector_lesser(vector_subtract(first, first_radii), vector_subtract(second, second_radii)),
                    vector_greater(vector_add(first, first_radii), vector_add(second, second_radii))};
}

static Vector hoop_radii(const Drape *drape, const Hoop *hoop)
{
    return vector(hoop->depth + 2 * drape->fold_depth,
                  hoop->width + 2 * drape->fold_depth + HEM_SKEW * fabsf(drape->sway) * hoop->depth, 0);
}

Bounds shape_bounds(const Shape *shape)
{
    switch (shape->kind) {
    case SHAPE_LIMB:
        return bounds_round_two(shape->limb.start, vector_all(shape->limb.start_radius),
                                vector_add(shape->limb.start, shape->limb.span),
                                vector_all(shape->limb.end_radius));
    case SHAPE_ELLIPSOID:
    case SHAPE_BOX:
    case SHAPE_CUSTOM:
        return (Bounds){vector_subtract(shape->solid.centre, shape->solid.radii),
                        vector_add(shape->solid.centre, shape->solid.radii)};
    case SHAPE_DRAPE:
        return bounds_round_two(shape->drape.top.centre, hoop_radii(&shape->drape, &shape->drape.top),
                                shape->drape.hem.centre, hoop_radii(&shape->drape, &shape->drape.hem));
    case SHAPE_LAYERS:
    case SHAPE_BEYOND:
        break;
    }
    g_assert_not_reached();
}
