#include "terrain/noise.h"

#include "base/hash.h"

#include <string.h>

/* Positions within a lattice cell are fractions of ONE. */
enum {
    BITS = 16,
    ONE = 1 << BITS,
    GRADIENT_BITS = 8,
    POSITION_BITS = 32
};

/* Sixteen unit vectors, in 256ths. */
static ExPoint gradient(uint32_t seed, int64_t column, int64_t row)
{
    static const int sines[16] = {50,  142,  213,  251,  251,  213,  142,  50,
                                  -50, -142, -213, -251, -251, -213, -142, -50};
    const uint32_t angle = ex_hash_tile(seed, (int)column, (int)row) >> 28;

    return (ExPoint){sines[(angle + 4) % 16], sines[angle]};
}

/* 6t⁵ - 15t⁴ + 10t³ */
static int64_t fade(int64_t t)
{
    const int64_t cube = (t * t >> BITS) * t >> BITS;

    return cube * ((t * (6 * t - 15 * (int64_t)ONE) >> BITS) + 10 * (int64_t)ONE) >> BITS;
}

/* What the two corners on one side of a cell add up to along a row: slope × x + level. */
typedef struct {
    int64_t slope, level;
} Side;

static Side blend_corners(uint32_t seed, int64_t column, int64_t row, int64_t down)
{
    const ExPoint above = gradient(seed, column, row);
    const ExPoint below = gradient(seed, column, row + 1);
    const int64_t weight = fade(down);

    return (Side){
        (above.x * (ONE - weight) + below.x * weight) >> GRADIENT_BITS,
        (above.y * down * (ONE - weight) + below.y * (down - ONE) * weight) >> (BITS + GRADIENT_BITS),
    };
}

static void add_octave(uint32_t seed, int64_t wavelength, ExPoint start, int stride, int count,
                       int32_t *heights)
{
    /* Each octave has its own origin, or all would be zero at the same points. It also keeps positions
     * positive. */
    const int64_t cells_a_tile = ((int64_t)EX_NOISE_ONE << POSITION_BITS) / wavelength;
    const int64_t y =
        start.y * cells_a_tile + ((int64_t)ex_hash_tile(seed, 0, 1) << 8) + ((int64_t)4 << POSITION_BITS);
    int64_t x =
        start.x * cells_a_tile + ((int64_t)ex_hash_tile(seed, 1, 0) << 8) + ((int64_t)4 << POSITION_BITS);
    const int64_t down = y >> (POSITION_BITS - BITS) & (ONE - 1);

    for (int i = 0; i < count;) {
        const int64_t column = x >> POSITION_BITS;
        const Side left = blend_corners(seed, column, y >> POSITION_BITS, down);
        const Side right = blend_corners(seed, column + 1, y >> POSITION_BITS, down);

        for (; i < count && x >> POSITION_BITS == column; i++, x += cells_a_tile * stride) {
            const int64_t across = x >> (POSITION_BITS - BITS) & (ONE - 1);
            const int64_t from = (left.slope * across >> BITS) + left.level;
            const int64_t to = (right.slope * (across - ONE) >> BITS) + right.level;

            heights[i] += (int32_t)((from + ((to - from) * fade(across) >> BITS)) * wavelength >> (BITS + 1));
        }
    }
}

void ex_noise_fill_row(const ExNoise *noise, ExPoint start, int stride, int count, int32_t *heights)
{
    enum {
        SHORTEST_WAVELENGTH = 2 * EX_NOISE_ONE
    };

    memset(heights, 0, count * sizeof *heights);
    for (int octave = 0; octave < noise->octaves; octave++) {
        const int64_t wavelength = (int64_t)noise->wavelength * EX_NOISE_ONE >> octave;

        if (wavelength >= SHORTEST_WAVELENGTH)
            add_octave(ex_hash_tile(noise->seed, octave, 0), wavelength, start, stride, count, heights);
    }
}
