/* libnoise, which is C++, for callers in C. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

/* Fills @size × @size values with Perlin noise, at the library's default quality. */
void bench_libnoise_fill(float *field, int size, int octaves);

#ifdef __cplusplus
}
#endif
