/* Egypt, the sea and Sinai in relief, to which each map adds its own north and its own ornaments. The coasts
 * and ranges are sketched, not surveyed. */
#pragma once

#include "ornaments.h"

/* In degrees east and north. */
#define AT(east, north) \
    { \
        east, north, 0 \
    }

/* A list of lines ends with one that has no points. */
typedef struct {
    const Vector *points;
    size_t count;
    float width;
} Line;

#define LINE(wide, ...) \
    { \
        (const Vector[]){__VA_ARGS__}, sizeof((Vector[]){__VA_ARGS__}) / sizeof(Vector), wide \
    }

/* clang-format off */
/* The Mediterranean as far as Gaza. */
#define EGYPTIAN_COAST \
    AT(29, 33), AT(29, 30.85f), AT(29.5f, 30.95f), AT(29.88f, 31.2f), AT(30.07f, 31.32f), AT(30.2f, 31.24f), \
    AT(30.36f, 31.49f), AT(30.7f, 31.48f), AT(31.05f, 31.6f), AT(31.55f, 31.42f), AT(31.87f, 31.53f), \
    AT(32.1f, 31.33f), AT(32.3f, 31.25f), AT(32.56f, 31.04f), AT(32.8f, 31.06f), AT(33.1f, 31.2f), \
    AT(33.45f, 31.11f), AT(33.8f, 31.14f), AT(34.2f, 31.32f), AT(34.45f, 31.55f)
/* clang-format on */

/* A list of ranges ends with one that has no reach. */
typedef struct {
    Vector from, to;
    float reach; /* in pixels */
    float height;
} Range;

typedef struct {
    const Line *seas, *rivers;
    const Line *fields; /* where the land is green, besides the rivers' banks */
    const Range *ranges;
} Country;

typedef struct {
    int width, height;
    float west, east, north, south;
    Country canaan;
} Chart;

/* The land and the water. */
cairo_surface_t *chart_paint(const Chart *chart);

/* Has what follows be drawn round a place. */
void chart_move_origin(const Chart *chart, cairo_t *cr, Vector place, float scale);
