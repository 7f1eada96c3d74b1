#include "marcher.h"

#define MOST_STEPS 96
#define CLOSE_ENOUGH 0.05f
#define NORMAL_PROBE 0.1f

/* Melted and roughened fields overstate distances a little, so rays stop short. */
#define STRIDE 0.8f

Bounds part_bounds_in(const Part *part, const Transform *frame)
{
    const Bounds bounds = part_bounds(part);
    Bounds seen = {vector_all(INFINITY), vector_all(-INFINITY)};

    for (int corner = 0; corner < 8; corner++) {
        const Vector point = transform_point(frame, vector(corner & 1 ? bounds.low.x : bounds.high.x,
                                                           corner & 2 ? bounds.low.y : bounds.high.y,
                                                           corner & 4 ? bounds.low.z : bounds.high.z));

        seen = (Bounds){vector_lesser(seen.low, point), vector_greater(seen.high, point)};
    }
    return seen;
}

static Area part_area(const Part *part, const Transform *into_view)
{
    const Transform projection = transform_compose(*into_view, part->frame);
    const Bounds seen = part_bounds_in(part, &projection);

    return (Area){(int)floorf(seen.low.x), (int)floorf(seen.low.y), (int)ceilf(seen.high.x),
                  (int)ceilf(seen.high.y)};
}

static Span clip_to_slab(Span span, float start, float direction, float low, float high)
{
    const float pace = 1 / (fabsf(direction) < FLT_EPSILON ? FLT_EPSILON : direction);
    const float first = (low - start) * pace;
    const float second = (high - start) * pace;

    return (Span){greater(span.near, lesser(first, second)), lesser(span.far, greater(first, second))};
}

Span span_clip(Span span, Vector start, Vector direction, const Bounds *bounds)
{
    span = clip_to_slab(span, start.x, direction.x, bounds->low.x, bounds->high.x);
    span = clip_to_slab(span, start.y, direction.y, bounds->low.y, bounds->high.y);
    return clip_to_slab(span, start.z, direction.z, bounds->low.z, bounds->high.z);
}

static gsize sample_index(const DepthMap *map, int x, int y)
{
    return (gsize)(y - map->area.top) * (map->area.right - map->area.left) + x - map->area.left;
}

static void march_ray(const Part *part, Vector start, Vector direction, Span span, Hit *hit)
{
    const float stride = STRIDE / vector_length(direction);
    float depth = span.near;

    for (int step = 0; step < MOST_STEPS && depth < span.far; step++) {
        const float distance = part_distance(part, vector_advance(start, direction, depth));

        if (distance < CLOSE_ENOUGH) {
            *hit = (Hit){part, depth};
            return;
        }
        depth += distance * stride;
    }
}

static void march_part(DepthMap *map, const Part *part)
{
    const Transform rays = transform_compose(transform_invert(part->frame), map->view);
    const Bounds bounds = part_bounds(part);
    const Area area = part_area(part, &map->into_view);

    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            const Vector sample = vector(x + 0.5f, y + 0.5f, 0);
            const Vector start = transform_point(&rays, sample);
            const float ground = -transform_point(&map->view, sample).z / map->view.z.z;
            Hit *hit = &map->hits[sample_index(map, x, y)];
            const Span span = {-INFINITY, hit->part != NULL ? hit->depth : ground};

            march_ray(part, start, rays.z, span_clip(span, start, rays.z, &bounds), hit);
        }
    }
}

DepthMap *depth_map_new(const Model *model, Transform view)
{
    const Transform into_view = transform_invert(view);
    Area area = {0};

    for (guint i = 0; i < model->parts->len; i++)
        area = area_union(area, part_area(g_ptr_array_index(model->parts, i), &into_view));

    DepthMap *map =
        g_malloc0(sizeof(DepthMap) + sizeof(Hit) * (area.right - area.left) * (area.bottom - area.top));
    map->view = view;
    map->into_view = into_view;
    map->area = area;
    for (guint i = 0; i < model->parts->len; i++)
        march_part(map, g_ptr_array_index(model->parts, i));
    return map;
}

void depth_map_free(DepthMap *map)
{
    g_free(map);
}

Hit depth_map_hit(const DepthMap *map, int x, int y)
{
    if (x < map->area.left || x >= map->area.right || y < map->area.top || y >= map->area.bottom)
        return (Hit){0};
    return map->hits[sample_index(map, x, y)];
}

Vector depth_map_point(const DepthMap *map, int x, int y)
{
    return transform_point(&map->view, vector(x + 0.5f, y + 0.5f, depth_map_hit(map, x, y).depth));
}

Vector depth_map_normal(const DepthMap *map, int x, int y)
{
    static const Vector tetrahedron[] = {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}};
    const Part *part = depth_map_hit(map, x, y).part;

    g_assert(part != NULL);

    const Transform into_part = transform_invert(part->frame);
    const Vector point = depth_map_point(map, x, y);
    Vector slope = {0};
    for (gsize i = 0; i < G_N_ELEMENTS(tetrahedron); i++) {
        const Vector probe = transform_point(&into_part, vector_advance(point, tetrahedron[i], NORMAL_PROBE));

        slope = vector_advance(slope, tetrahedron[i], part_distance(part, probe));
    }
    return vector_unit(slope);
}
