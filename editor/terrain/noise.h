/* Perlin noise in integers, so that a seed gives the same map on every machine and build. */
#pragma once

#include "base/geometry.h"

/* Heights are in 256ths of a tile. */
enum {
    EX_NOISE_ONE = 256
};

/* Each octave is half as wide as the one before. Its height is in proportion to its width, so the
 * slope of the whole is near one tile a tile, whatever its wavelength. */
typedef struct {
    uint32_t seed;
    int wavelength; /* of the first octave, in tiles */
    int octaves;
} ExNoise;

/* Writes the heights at @count tiles, @stride apart, going east from @start. */
void ex_noise_fill_row(const ExNoise *noise, ExPoint start, int stride, int count, int32_t *heights);
