#include "bench/libnoise.h"

#include <libnoise/noise.h>

void bench_libnoise_fill(float *field, int size, int octaves)
{
    const double wavelength = 128;
    noise::module::Perlin perlin;

    perlin.SetOctaveCount(octaves);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++)
            *field++ = static_cast<float>(perlin.GetValue(x / wavelength, y / wavelength, 0));
    }
}
