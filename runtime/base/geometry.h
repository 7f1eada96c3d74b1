/* Tile coordinates. X grows to the east and y to the south; a rectangle includes its start and
 * excludes its end. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    EX_TILE_PIXELS = 32
};

typedef struct {
    int32_t x, y;
} ExPoint;

typedef struct {
    int32_t x, y, width, height;
} ExRect;

/* Facings are 0-15, clockwise from north. A step goes one of eight ways: way n is facing 2n. */
enum {
    EX_FACINGS = 16,
    EX_WAYS = 8
};

enum {
    EX_NORTH = 0,
    EX_EAST = 2,
    EX_SOUTH = 4,
    EX_WEST = 6,
    EX_NO_WAY = -1
};

static inline ExPoint ex_point_step(ExPoint from, int way)
{
    static const ExPoint steps[EX_WAYS] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                           {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return (ExPoint){from.x + steps[way].x, from.y + steps[way].y};
}

/* Turns by eighths: clockwise, or anticlockwise if they are negative. */
static inline int ex_way_turn(int way, int eighths)
{
    return (way + eighths) & (EX_WAYS - 1);
}

static inline int ex_way_opposite(int way)
{
    return ex_way_turn(way, EX_WAYS / 2);
}

/* The eighths to turn from one way to another, from -4 to 3. */
static inline int ex_way_measure_turn(int from, int to)
{
    return ex_way_turn(to - from, EX_WAYS / 2) - EX_WAYS / 2;
}

static inline bool ex_way_is_diagonal(int way)
{
    return way & 1;
}

/* The way whose step has the signs of the offset between two tiles; EX_NO_WAY if they are one. */
static inline int ex_way_towards(ExPoint from, ExPoint to)
{
    static const int8_t ways[3][3] = {{7, 0, 1}, {6, EX_NO_WAY, 2}, {5, 4, 3}};

    return (int)ways[1 + (to.y > from.y) - (to.y < from.y)][1 + (to.x > from.x) - (to.x < from.x)];
}

/* The shorter turn from one facing to another, clockwise if it is positive. */
static inline int ex_facing_get_turn(int from, int to)
{
    return (to - from + EX_FACINGS + EX_FACINGS / 2) % EX_FACINGS - EX_FACINGS / 2;
}

/* A facing between two ways gives the clockwise one. */
static inline int ex_facing_to_way(int facing)
{
    return (facing + 1) / (EX_FACINGS / EX_WAYS) % EX_WAYS;
}

/* The facing nearest to the direction from one tile to another; north if they are one. */
int ex_facing_towards(ExPoint from, ExPoint to);

/* The steps between two tiles, on open ground. */
static inline int ex_point_count_steps(ExPoint a, ExPoint b)
{
    return MAX(ABS(a.x - b.x), ABS(a.y - b.y));
}

/* Whether two tiles are neighbours, or one. */
static inline bool ex_point_is_beside(ExPoint a, ExPoint b)
{
    return ex_point_count_steps(a, b) <= 1;
}

/* The tile so many steps along the straight line from one tile through another, which differs from it. */
ExPoint ex_line_get_tile(ExPoint from, ExPoint through, int steps);

/* Rounded down. */
int64_t ex_square_root(int64_t square);

static inline bool ex_point_equal(ExPoint a, ExPoint b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int64_t ex_point_distance_squared(ExPoint a, ExPoint b)
{
    return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.y - b.y) * (a.y - b.y);
}

/* Division that rounds down, for coordinates in the margin and beyond. */
static inline int ex_floor_divide(int value, int divisor)
{
    return value >= 0 ? value / divisor : -((divisor - 1 - value) / divisor);
}

static inline bool ex_rect_is_empty(ExRect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static inline bool ex_rect_contains(ExRect rect, ExPoint point)
{
    return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.width &&
           point.y < rect.y + rect.height;
}

static inline ExRect ex_rect_grow(ExRect rect, int by)
{
    return (ExRect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

static inline ExRect ex_rect_shift(ExRect rect, ExPoint by)
{
    return (ExRect){rect.x + by.x, rect.y + by.y, rect.width, rect.height};
}

static inline ExRect ex_rect_of_point(ExPoint point)
{
    return (ExRect){point.x, point.y, 1, 1};
}

/* The nearest tile of a rectangle that is not empty. */
static inline ExPoint ex_rect_clamp(ExRect rect, ExPoint point)
{
    return (ExPoint){CLAMP(point.x, rect.x, rect.x + rect.width - 1),
                     CLAMP(point.y, rect.y, rect.y + rect.height - 1)};
}

ExRect ex_rect_intersect(ExRect a, ExRect b);

/* The smallest rectangle round both; an empty one adds nothing. */
ExRect ex_rect_union(ExRect a, ExRect b);

/* The rectangle with these two tiles at opposite corners. */
ExRect ex_rect_between(ExPoint a, ExPoint b);

bool ex_rect_covers(ExRect outer, ExRect inner);

typedef bool (*ExPointTest)(ExPoint point, gpointer data);

/* Finds the tile of @within that passes @test and is nearest to @centre. */
bool ex_rect_find_nearest(ExRect within, ExPoint centre, ExPointTest test, gpointer data, ExPoint *found);
