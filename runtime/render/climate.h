/* What the weather looks like at a moment, with any changes that are under way mixed in. No GL is needed. */
#pragma once

#include "sim/world.h"

/* Red, green and blue from 0 to 1. The fourth number is free for a weight. */
typedef float ExRgb __attribute__((vector_size(4 * sizeof(float))));

/* A colour on the screen is light × (its own colour + haze). */
typedef struct {
    ExRgb light;
    ExRgb haze;
    /* These are from 0 to 1. */
    float clouds;  /* the depth of their shadows */
    float shimmer; /* of hot air, which also carries sand */
    float rain;
    float storm;
} ExClimate;

ExClimate ex_climate_at(const ExWorld *world, double moment);

/* Adds the flash of any lightning. */
void ex_climate_add_lightning(ExClimate *climate, const ExWorld *world, double moment);

static inline ExRgb ex_rgb_unpack(uint32_t color)
{
    return (ExRgb){(float)(color >> 16), (float)(color >> 8 & 0xff), (float)(color & 0xff)} / UINT8_MAX;
}

static inline ExRgb ex_rgb_mix(ExRgb from, ExRgb to, float amount)
{
    return from + (to - from) * amount;
}

static inline float ex_rgb_get_brightness(ExRgb color)
{
    return 0.3F * color[0] + 0.6F * color[1] + 0.1F * color[2];
}

/* From 0 at @start to 1 at @end, which may lie either way round, with a gentle start and end. */
static inline float ex_ease_between(double start, double end, double value)
{
    const double amount = CLAMP((value - start) / (end - start), 0, 1);

    return (float)(amount * amount * (3 - 2 * amount));
}
