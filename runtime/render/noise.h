/* The renderer's square pictures of noise, which repeat. Each is RGBA, and is the caller's to free. */
#pragma once

#include <stdint.h>

enum {
    EX_NOISE_SIZE = 256
};

/* Red is broad noise, green is a value for each facet of a rock, blue is the distance from a facet's edge,
 * and alpha is fine noise. */
uint8_t *ex_noise_make_grain(void);

/* Speckled darkness. Its alpha is noise that roughens an edge. */
uint8_t *ex_noise_make_specks(void);
