#include "render/noise.h"

#include "base/hash.h"

#include <glib.h>
#include <math.h>

enum {
    CHANNELS = 4,
    FACETS_ACROSS = 16,
    FACET_PIXELS = EX_NOISE_SIZE / FACETS_ACROSS,
    NEIGHBOURS = 9, /* a cell, and those round it */
};

typedef struct {
    uint32_t seed;
    int period; /* cells across the picture; 0 ends a list */
    float weight;
} Octave;

static float lattice(uint32_t seed, int x, int y, int period)
{
    return (float)(ex_hash_tile(seed, (x + period) % period, (y + period) % period) >> 8) / (float)(1 << 24);
}

static float ease(float along)
{
    return along * along * (3 - 2 * along);
}

/* One line of an octave's lattice, smoothed to the width of the picture. */
static void smooth_line(const Octave *octave, int line, float values[EX_NOISE_SIZE])
{
    const int cell = EX_NOISE_SIZE / octave->period;

    for (int column = 0; column < octave->period; column++) {
        const float left = lattice(octave->seed, column, line, octave->period);
        const float right = lattice(octave->seed, column + 1, line, octave->period);

        for (int x = 0; x < cell; x++)
            values[column * cell + x] = left + (right - left) * ease((float)x / (float)cell);
    }
}

static void add_octave(float *field, const Octave *octave)
{
    const int cell = EX_NOISE_SIZE / octave->period;
    float above[EX_NOISE_SIZE] = {0};
    float below[EX_NOISE_SIZE] = {0};

    for (int line = 0; line < octave->period; line++) {
        smooth_line(octave, line, above);
        smooth_line(octave, line + 1, below);
        for (int y = 0; y < cell; y++) {
            const float down = ease((float)y / (float)cell);

            for (int x = 0; x < EX_NOISE_SIZE; x++)
                *field++ += octave->weight * (above[x] + (below[x] - above[x]) * down);
        }
    }
}

/* A value for each pixel. */
static float *sum_octaves(const Octave *octaves)
{
    float *field = g_new0(float, EX_NOISE_SIZE *EX_NOISE_SIZE);

    for (; octaves->period; octaves++)
        add_octave(field, octaves);
    return field;
}

/* A facet is all that is nearest to its centre, of which each cell of a grid has one. */
typedef struct {
    float x, y; /* in cells */
    float value;
} Facet;

static void shade_pixel(const Facet facets[NEIGHBOURS], int x, int y, uint8_t *pixel)
{
    const Facet *nearest = facets;
    float least = INFINITY; /* these two distances are squared */
    float second = INFINITY;

    for (const Facet *facet = facets; facet < facets + NEIGHBOURS; facet++) {
        const float dx = facet->x - (float)x / FACET_PIXELS;
        const float dy = facet->y - (float)y / FACET_PIXELS;
        const float distance = dx * dx + dy * dy;

        second = MIN(second, MAX(distance, least));
        if (distance < least) {
            least = distance;
            nearest = facet;
        }
    }
    pixel[1] = (uint8_t)(nearest->value * UINT8_MAX);
    pixel[2] = (uint8_t)(MIN(sqrtf(second) - sqrtf(least), 1) * UINT8_MAX);
}

static void shade_cell(uint8_t *pixels, int column, int row)
{
    Facet facets[NEIGHBOURS];

    for (int i = 0; i < NEIGHBOURS; i++) {
        const int x = column + i % 3 - 1;
        const int y = row + i / 3 - 1;

        facets[i] = (Facet){(float)x + lattice(1, x, y, FACETS_ACROSS),
                            (float)y + lattice(2, x, y, FACETS_ACROSS), lattice(3, x, y, FACETS_ACROSS)};
    }
    for (int y = row * FACET_PIXELS; y < (row + 1) * FACET_PIXELS; y++) {
        for (int x = column * FACET_PIXELS; x < (column + 1) * FACET_PIXELS; x++)
            shade_pixel(facets, x, y, &pixels[(y * EX_NOISE_SIZE + x) * CHANNELS]);
    }
}

uint8_t *ex_noise_make_grain(void)
{
    g_autofree float *broad = sum_octaves((Octave[]){{4, 8, 0.55F}, {5, 16, 0.3F}, {6, 32, 0.15F}, {0}});
    g_autofree float *fine = sum_octaves((Octave[]){{7, 32, 0.6F}, {8, 64, 0.4F}, {0}});
    uint8_t *pixels = g_malloc(EX_NOISE_SIZE * EX_NOISE_SIZE * CHANNELS);

    for (int i = 0; i < EX_NOISE_SIZE * EX_NOISE_SIZE; i++) {
        pixels[i * CHANNELS] = (uint8_t)(broad[i] * UINT8_MAX);
        pixels[i * CHANNELS + 3] = (uint8_t)(fine[i] * UINT8_MAX);
    }
    for (int i = 0; i < FACETS_ACROSS * FACETS_ACROSS; i++)
        shade_cell(pixels, i % FACETS_ACROSS, i / FACETS_ACROSS);
    return pixels;
}

uint8_t *ex_noise_make_specks(void)
{
    static const float darkest[] = {9, 8, 12};
    static const float glimmer[] = {28, 26, 31};
    g_autofree float *billows = sum_octaves((Octave[]){{9, 4, 0.65F}, {10, 16, 0.35F}, {0}});
    uint8_t *pixels = g_malloc(EX_NOISE_SIZE * EX_NOISE_SIZE * CHANNELS);
    uint8_t *out = pixels;

    for (int i = 0; i < EX_NOISE_SIZE * EX_NOISE_SIZE; i++) {
        const float lot = lattice(11, i % EX_NOISE_SIZE, i / EX_NOISE_SIZE, EX_NOISE_SIZE);

        for (int c = 0; c < 3; c++)
            *out++ = (uint8_t)(darkest[c] + glimmer[c] * billows[i] * (0.4F + MAX(9 * lot - 7.4F, 0)));
        *out++ = (uint8_t)((0.75F * billows[i] + 0.25F * lot) * UINT8_MAX);
    }
    return pixels;
}
