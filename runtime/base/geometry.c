#include "base/geometry.h"

ExRect ex_rect_intersect(ExRect a, ExRect b)
{
    const int left = MAX(a.x, b.x);
    const int top = MAX(a.y, b.y);
    const int right = MIN(a.x + a.width, b.x + b.width);
    const int bottom = MIN(a.y + a.height, b.y + b.height);

    if (right <= left || bottom <= top)
        return (ExRect){0};
    return (ExRect){left, top, right - left, bottom - top};
}

ExRect ex_rect_union(ExRect a, ExRect b)
{
    if (ex_rect_is_empty(a))
        return b;
    if (ex_rect_is_empty(b))
        return a;

    const int left = MIN(a.x, b.x);
    const int top = MIN(a.y, b.y);
    return (ExRect){left, top, MAX(a.x + a.width, b.x + b.width) - left,
                    MAX(a.y + a.height, b.y + b.height) - top};
}

ExRect ex_rect_between(ExPoint a, ExPoint b)
{
    return ex_rect_union(ex_rect_of_point(a), ex_rect_of_point(b));
}

bool ex_rect_covers(ExRect outer, ExRect inner)
{
    return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.width <= outer.x + outer.width &&
           inner.y + inner.height <= outer.y + outer.height;
}

bool ex_rect_find_nearest(ExRect within, ExPoint centre, ExPointTest test, gpointer data, ExPoint *found)
{
    int64_t best = INT64_MAX;

    /* Square rings, until one lies wholly beyond the best so far or outside the rectangle. */
    for (int ring = 0; (int64_t)ring * ring < best; ring++) {
        const ExRect square = ex_rect_grow(ex_rect_of_point(centre), ring);

        for (int y = square.y; y < square.y + square.height; y++) {
            const int stride = ABS(y - centre.y) == ring ? 1 : 2 * ring;

            for (int x = square.x; x < square.x + square.width; x += stride) {
                const ExPoint point = {x, y};
                const int64_t distance = ex_point_distance_squared(point, centre);

                if (distance < best && ex_rect_contains(within, point) && test(point, data)) {
                    best = distance;
                    *found = point;
                }
            }
        }
        if (ex_rect_covers(square, within))
            break;
    }
    return best != INT64_MAX;
}
