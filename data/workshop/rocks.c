#include "rocks.h"

#include "noise.h"

#define FACETS 22
#define MOST_BLOCKS 3
#define SMALLEST_BEDDED_BLOCK 7.0f

/* One lump of stone. A block with no radii marks the end of a list. */
typedef struct {
    Vector centre, radii;
} Block;

/* Cuts the shallow grooves that wind wears along softer beds. */
static void erode_beds(Part *part, Random *random, const Block *block)
{
    for (int bed = 0; bed < 3; bed++) {
        const float bearing = random_between(random, -2.8f, -0.4f);
        const float height = block->radii.z * (0.26f * bed + random_between(random, -0.12f, 0.02f));
        const Vector centre = vector_multiply(vector_around(bearing, 1.02f - 0.1f * bed, 0), block->radii);

        part_carve(part, shape_ellipsoid(vector_offset(centre, 0, 0, height),
                                         vector(0.75f * block->radii.x, 0.36f * block->radii.y, 0.55f)));
    }
}

/* Starts from an oversized egg and splits flakes off it all round. */
static void add_block(Model *model, Random *random, const Block *block)
{
    const float size = block->radii.x;
    const float tone = random_between(random, 0, 1);
    const Material sandstone = {.colour = rgb_between(0x96643f, 0xa47a58, tone),
                                .mottle = rgb_between(0xc89c6c, 0xd0b088, tone),
                                .mottle_size = {16, 16, 2.6f}};
    const Transform frame = transform_pitch(transform_at(block->centre), random_between(random, -0.2f, 0.2f));
    Part *part = model_add_in(model, frame, sandstone,
                              shape_ellipsoid(vector_all(0), vector_scale(block->radii, 1.25f)));

    for (int i = 0; i < FACETS; i++) {
        const float bearing = i * GOLDEN_ANGLE + 6 * tone + random_between(random, 0, 0.6f);
        const Vector outward = vector_towards(bearing, asinf(1 - 1.45f * i / FACETS));
        const Vector normal = vector_divide(outward, block->radii);

        part_carve(part, shape_beyond(normal, random_between(random, 0.74f, 1) / vector_length(normal)));
    }
    if (size >= SMALLEST_BEDDED_BLOCK)
        erode_beds(part, random, block);
    part_roughen(part, lesser(0.75f, 0.07f * size), vector(6, 6, 2.2f));
}

static void add_rubble(Model *model, Random *random, int count, float nearest, float farthest, float largest)
{
    const float first_bearing = random_between(random, 0, FULL_TURN);

    for (int i = 0; i < count; i++) {
        const float size = mix(largest, 1.3f, sqrtf((float)i / count));
        const float distance = mix(nearest, farthest, sqrtf((i + random_between(random, 0, 1)) / count));

        add_block(model, random,
                  &(Block){vector_around(first_bearing + i * GOLDEN_ANGLE, distance, 0.2f * size),
                           vector(size, size, 0.8f * size)});
    }
}

static void add_outcrop(Model *model, Random *random, const Block blocks[MOST_BLOCKS], float radius)
{
    model->footprint = 1.2f * radius;
    for (int i = 0; i < MOST_BLOCKS && blocks[i].radii.x > 0; i++)
        add_block(model, random, &blocks[i]);
    add_rubble(model, random, 7, 0.95f * radius, 1.2f * radius, 0.24f * radius);
}

void build_stones(Model *model, const Moment *moment)
{
    Random random = {.seed = 800 + moment->variant};

    add_rubble(model, &random, 3 + 2 * moment->variant, 1, 11 + moment->variant,
               4.8f - 0.5f * moment->variant);
}

void build_rock(Model *model, const Moment *moment)
{
    static const Block rocks[SCENERY_VARIANTS][MOST_BLOCKS] = {
        {{{0, 0, 4}, {15, 14, 15}}},
        {{{-4, 2, 5}, {11, 12, 18}}, {{8, -4, 2}, {8, 9, 9}}},
        {{{0, 0, 2}, {16.5f, 15, 10}}},
        {{{4, 4, 4}, {11, 11, 14}}, {{-8, 0, 3}, {8, 9, 10}}, {{1, -9, 1}, {7, 7, 6}}},
    };
    Random random = {.seed = 900 + moment->variant};

    add_outcrop(model, &random, rocks[moment->variant], 15);
}

void build_boulder(Model *model, const Moment *moment)
{
    static const Block boulders[SCENERY_VARIANTS][MOST_BLOCKS] = {
        {{{0, 2, 10}, {24, 22, 30}}, {{16, -13, 3}, {10, 10, 11}}},
        {{{-7, 4, 13}, {17, 19, 37}}, {{12, -2, 7}, {14, 16, 22}}, {{-11, -15, 2}, {9, 9, 9}}},
        {{{0, 0, 6}, {26, 23, 18}}, {{3, 4, 23}, {16, 15, 12}}},
        {{{6, 5, 10}, {19, 19, 29}}, {{-14, -3, 5}, {13, 14, 18}}, {{5, -15, 2}, {11, 9, 10}}},
    };
    Random random = {.seed = 1000 + moment->variant};

    add_outcrop(model, &random, boulders[moment->variant], 24);
}
