#include "noise.h"

#define PLATE_JITTER 0.85f
#define PLATE_NEIGHBOURS 9

float noise_hash(int x, int y, int z)
{
    guint32 bits = (guint32)x * 0x8da6b343u + (guint32)y * 0xd8163841u + (guint32)z * 0xcb1ab31fu + 1;

    bits = (bits ^ bits >> 16) * 0x7feb352du;
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    return (float)(bits >> 8) / (1 << 24);
}

static float lattice_layer(int x, int y, int z, Vector within)
{
    return mix(mix(noise_hash(x, y, z), noise_hash(x + 1, y, z), within.x),
               mix(noise_hash(x, y + 1, z), noise_hash(x + 1, y + 1, z), within.x), within.y);
}

float noise_smooth(Vector point)
{
    const int x = (int)floorf(point.x);
    const int y = (int)floorf(point.y);
    const int z = (int)floorf(point.z);
    const Vector within = vector(ease(0, 1, point.x - x), ease(0, 1, point.y - y), ease(0, 1, point.z - z));

    return 2 * mix(lattice_layer(x, y, z, within), lattice_layer(x, y, z + 1, within), within.z) - 1;
}

float noise_layered(Vector point, int layers)
{
    float sum = 0;
    float weight = 0.6f;

    for (int layer = 0; layer < layers; layer++) {
        sum += weight * noise_smooth(point);
        weight /= 2;
        /* Each layer turns as it shrinks, which hides the lattice. */
        point = vector(1.7f * point.x + point.y + 5.2f, 1.7f * point.y - point.x + 1.3f, 2 * point.z + 9);
    }
    return sum;
}

float noise_ridged(Vector point, int layers)
{
    float sum = 0;
    float weight = 0.55f;

    for (int layer = 0; layer < layers; layer++) {
        const float crest = 1 - fabsf(noise_smooth(point));

        sum += weight * crest * crest;
        /* Valleys stay smoother than crests. */
        weight *= 0.3f + 0.28f * crest;
        point = vector(1.7f * point.x + point.y + 5.2f, 1.7f * point.y - point.x + 1.3f, point.z + 9);
    }
    return sum;
}

static Vector plate_centre(int column, int row, int seed)
{
    return vector(column + 0.5f + PLATE_JITTER * (noise_hash(column, row, 2 * seed) - 0.5f),
                  row + 0.5f + PLATE_JITTER * (noise_hash(column, row, 2 * seed + 1) - 0.5f), 0);
}

Plate noise_plate(float x, float y, int seed)
{
    const Vector point = vector(x, y, 0);
    Vector centres[PLATE_NEIGHBOURS];
    int nearest = 0;

    for (int i = 0; i < PLATE_NEIGHBOURS; i++) {
        centres[i] = plate_centre((int)floorf(x) + i % 3 - 1, (int)floorf(y) + i / 3 - 1, seed);
        if (vector_length(vector_subtract(centres[i], point)) <
            vector_length(vector_subtract(centres[nearest], point)))
            nearest = i;
    }

    Plate plate = {.centre = centres[nearest], .margin = 1};
    plate.lot = noise_hash(seed, (int)floorf(plate.centre.x), (int)floorf(plate.centre.y));
    for (int i = 0; i < PLATE_NEIGHBOURS; i++) {
        const Vector outward = vector_unit(vector_subtract(centres[i], plate.centre));
        const Vector crack = vector_mix(centres[i], plate.centre, 0.5f);
        const float margin = vector_dot(vector_subtract(crack, point), outward);

        if (i != nearest && margin < plate.margin) {
            plate.margin = margin;
            plate.outward = outward;
        }
    }
    return plate;
}

float random_between(Random *random, float low, float high)
{
    return mix(low, high, noise_hash(random->drawn++, random->seed, -1));
}

Vector random_in_disc(Random *random, float radius)
{
    const float bearing = random_between(random, 0, FULL_TURN);

    return vector_around(bearing, radius * sqrtf(random_between(random, 0, 1)), 0);
}

Vector random_in_ellipsoid(Random *random, Vector radii)
{
    const float bearing = random_between(random, 0, FULL_TURN);
    const float pitch = asinf(random_between(random, -1, 1));
    const float reach = cbrtf(random_between(random, 0, 1));

    return vector_multiply(vector_scale(vector_towards(bearing, pitch), reach), radii);
}
