/* A state-variable filter, which stays stable however fast it is retuned, and a slow random drift. */
#pragma once

#include "clip.h"

#include <math.h>

typedef struct {
    double g, damping;
    double first, second;
    double low, band, high; /* the last step's outputs; the band's peak is 1 */
} Filter;

static inline void filter_tune(Filter *filter, double hertz, double q)
{
    filter->g = tan(G_PI * MIN(hertz, 0.45 * RATE) / RATE);
    filter->damping = 1 / q;
}

static inline Filter filter_new(double hertz, double q)
{
    Filter filter = {0};

    filter_tune(&filter, hertz, q);
    return filter;
}

static inline const Filter *filter_step(Filter *filter, double input)
{
    const double g = filter->g;
    const double high =
        (input - (g + filter->damping) * filter->first - filter->second) / (1 + g * (g + filter->damping));
    const double band = g * high + filter->first;

    filter->low = g * band + filter->second;
    filter->first = g * high + band;
    filter->second = g * band + filter->low;
    filter->high = high;
    filter->band = band * filter->damping;
    return filter;
}

/* Wanders smoothly between -1 and 1, to a new point @hertz times a second. Each @seed is another path. */
static inline double drift(guint32 seed, double seconds, double hertz)
{
    const double whole = floor(seconds * hertz);
    const double part = seconds * hertz - whole;
    double points[2];

    for (guint32 i = 0; i < 2; i++) {
        guint32 hash = ((guint32)whole + i) * 0x9e3779b1U + seed * 0x85ebca6bU;

        hash = (hash ^ (hash >> 16)) * 0x7feb352dU;
        hash = (hash ^ (hash >> 15)) * 0x846ca68bU;
        points[i] = hash / (G_MAXUINT32 / 2.0) - 1;
    }
    return points[0] + (points[1] - points[0]) * part * part * (3 - 2 * part);
}
