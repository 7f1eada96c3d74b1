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

int ex_facing_towards(ExPoint from, ExPoint to)
{
    /* The tangents, in thousandths, of the angles halfway between the facings of a quarter. */
    static const int64_t borders[] = {199, 668, 1497, 5027};
    const int64_t across = ABS(to.x - from.x);
    const int64_t along = ABS(to.y - from.y);
    int turn = 0;

    for (size_t i = 0; i < G_N_ELEMENTS(borders); i++)
        turn += across * 1000 > along * borders[i];
    if (to.y > from.y)
        turn = EX_FACINGS / 2 - turn;
    return to.x < from.x ? (EX_FACINGS - turn) % EX_FACINGS : turn;
}

/* Halves are rounded away from the start, so that a line and its mirror image agree. */
static int scale(int offset, int steps, int length)
{
    const int size = (int)(((int64_t)ABS(offset) * steps * 2 + length) / (2 * (int64_t)length));

    return offset < 0 ? -size : size;
}

ExPoint ex_line_get_tile(ExPoint from, ExPoint through, int steps)
{
    const int length = MAX(ex_point_count_steps(from, through), 1);

    return (ExPoint){from.x + scale(through.x - from.x, steps, length),
                     from.y + scale(through.y - from.y, steps, length)};
}

int64_t ex_square_root(int64_t square)
{
    int64_t root = 0;

    for (int64_t bit = INT64_C(1) << 30; bit > 0; bit >>= 1) {
        if ((root | bit) * (root | bit) <= square)
            root |= bit;
    }
    return root;
}
