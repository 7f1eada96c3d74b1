/* Arithmetic on numbers, vectors and colours, shared by everything in the workshop. */
#pragma once

#include <glib.h>
#include <math.h>

#define HALF_TURN ((float)G_PI)
#define FULL_TURN (2 * HALF_TURN)
#define DEGREES (HALF_TURN / 180)

/* Turning by this much again and again spreads things evenly, as leaves spread round a stem. */
#define GOLDEN_ANGLE 2.39996f

typedef struct {
    float x, y, z;
} Vector;

typedef struct {
    Vector low, high;
} Bounds;

/* Red, green and blue from 0 to 1, in x, y and z. */
typedef Vector Colour;

/* A colour written as 0xRRGGBB. */
typedef guint32 Rgb;

static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

static inline float saturate(float value)
{
    return lesser(1, greater(0, value));
}

static inline float mix(float from, float to, float amount)
{
    return from + (to - from) * amount;
}

/* Eases from 0 at `start` to 1 at `end`, which may lie either way round. */
static inline float ease(float start, float end, float value)
{
    const float amount = saturate((value - start) / (end - start));
    return amount * amount * (3 - 2 * amount);
}

static inline float fraction(float value)
{
    return value - floorf(value);
}

static inline float plane_length(float x, float y)
{
    return sqrtf(x * x + y * y);
}

static inline Vector vector(float x, float y, float z)
{
    return (Vector){x, y, z};
}

static inline Vector vector_all(float value)
{
    return vector(value, value, value);
}

static inline Vector vector_add(Vector a, Vector b)
{
    return vector(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vector vector_offset(Vector from, float x, float y, float z)
{
    return vector(from.x + x, from.y + y, from.z + z);
}

static inline Vector vector_subtract(Vector a, Vector b)
{
    return vector(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline Vector vector_multiply(Vector a, Vector b)
{
    return vector(a.x * b.x, a.y * b.y, a.z * b.z);
}

static inline Vector vector_divide(Vector a, Vector b)
{
    return vector(a.x / b.x, a.y / b.y, a.z / b.z);
}

static inline Vector vector_scale(Vector a, float factor)
{
    return vector(a.x * factor, a.y * factor, a.z * factor);
}

static inline Vector vector_advance(Vector from, Vector direction, float distance)
{
    return vector_add(from, vector_scale(direction, distance));
}

static inline Vector vector_mix(Vector from, Vector to, float amount)
{
    return vector_advance(from, vector_subtract(to, from), amount);
}

static inline Vector vector_lesser(Vector a, Vector b)
{
    return vector(lesser(a.x, b.x), lesser(a.y, b.y), lesser(a.z, b.z));
}

static inline Vector vector_greater(Vector a, Vector b)
{
    return vector(greater(a.x, b.x), greater(a.y, b.y), greater(a.z, b.z));
}

static inline float vector_dot(Vector a, Vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vector vector_cross(Vector a, Vector b)
{
    return vector(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline float vector_length(Vector a)
{
    return sqrtf(vector_dot(a, a));
}

static inline Vector vector_unit(Vector a)
{
    return vector_scale(a, 1 / (vector_length(a) + FLT_MIN));
}

/* The point `radius` from the upright axis, `bearing` anticlockwise from +x, at `height`. */
static inline Vector vector_around(float bearing, float radius, float height)
{
    return vector(cosf(bearing) * radius, sinf(bearing) * radius, height);
}

/* The unit vector at `bearing`, raised by `pitch` above the horizon. */
static inline Vector vector_towards(float bearing, float pitch)
{
    return vector_around(bearing, cosf(pitch), sinf(pitch));
}

static inline Colour colour_from_rgb(Rgb rgb)
{
    return vector_scale(vector((rgb >> 16) & 0xff, (rgb >> 8) & 0xff, rgb & 0xff), 1.0f / 0xff);
}

static inline Colour colour_between(Rgb from, Rgb to, float amount)
{
    return vector_mix(colour_from_rgb(from), colour_from_rgb(to), saturate(amount));
}

static inline Rgb rgb_between(Rgb from, Rgb to, float amount)
{
    const Colour colour = vector_scale(colour_between(from, to, amount), 0xff);
    return (Rgb)colour.x << 16 | (Rgb)colour.y << 8 | (Rgb)colour.z;
}
