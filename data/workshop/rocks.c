#include "rocks.h"

#include "noise.h"

#define MOST_BLOCKS 3
#define SMALLEST_BEDDED_BLOCK 7.0f
#define BED_THICKNESS 8.0f

/* One lump of stone. A block with no radii marks the end of a list. */
typedef struct {
    Vector centre, radii;
} Block;

void rock_split_flakes(Part *part, Random random, Vector radii)
{
    static const struct {
        int count;
        float pitch, nearest, farthest;
    } rings[] = {
        {7, 0.1f, 0.76f, 0.98f}, {5, 0.75f, 0.8f, 1.02f}, {1, 1.35f, 0.8f, 0.9f}, {4, -0.6f, 0.9f, 1.1f}};

    for (gsize ring = 0; ring < G_N_ELEMENTS(rings); ring++) {
        const float first_bearing = random_between(&random, 0, FULL_TURN);

        for (int i = 0; i < rings[ring].count; i++) {
            const float bearing =
                first_bearing + FULL_TURN * (i + random_between(&random, 0, 0.6f)) / rings[ring].count;
            const float pitch = rings[ring].pitch + random_between(&random, -0.2f, 0.2f);
            const float reach = random_between(&random, rings[ring].nearest, rings[ring].farthest);
            const Vector normal = vector_divide(vector_towards(bearing, pitch), radii);

            part_carve(part, shape_beyond(normal, reach / vector_length(normal)));
        }
    }
}

static Part *add_lump(Model *model, Transform frame, Random flakes, Vector radii, float tone)
{
    const Material sandstone = {.colour = rgb_between(0x8e6242, 0xa47c5a, tone),
                                .mottle = rgb_between(0xbc9268, 0xd0b088, tone),
                                .mottle_size = {11, 11, 3.5f}};
    Part *part =
        model_add_in(model, frame, sandstone, shape_ellipsoid(vector_all(0), vector_scale(radii, 1.35f)));

    rock_split_flakes(part, flakes, radii);
    part_roughen(part, lesser(0.9f, 0.08f * radii.x), vector(4.5f, 4.5f, 2.8f));
    return part;
}

/* A large block is a stack of beds, each worn back a little differently, which leaves ledges. */
static void add_block(Model *model, Random *random, const Block *block)
{
    const Random flakes = {.seed = random->seed * 1000 + random->drawn};
    const Transform turned = transform_yaw(transform_at(block->centre), random_between(random, -0.8f, 0.8f));
    const Transform frame = transform_pitch(turned, random_between(random, -0.22f, 0.22f));

    if (block->radii.x < SMALLEST_BEDDED_BLOCK) {
        add_lump(model, frame, flakes, block->radii, random_between(random, 0, 1));
        return;
    }

    float bottom = -block->radii.z;
    while (bottom < block->radii.z) {
        const float top = bottom + BED_THICKNESS * random_between(random, 0.5f, 1.6f);
        const Transform slipped = transform_move(frame, random_in_disc(random, 0.08f * block->radii.x));
        const Transform twisted = transform_yaw(slipped, random_between(random, -0.14f, 0.14f));
        Part *bed = add_lump(model, twisted, flakes, block->radii, random_between(random, 0.1f, 0.9f));

        part_carve(bed, shape_beyond(vector(0, 0, 1), top));
        part_carve(bed, shape_beyond(vector(0, 0, -1), -bottom));
        bottom = top - 0.3f;
    }
}

static void add_rubble(Model *model, Random *random, int count, float nearest, float farthest, float largest)
{
    float bearing = random_between(random, 0, FULL_TURN);

    for (int i = 0; i < count; i++) {
        const float size = mix(largest, 1.2f, sqrtf((float)i / count));
        const float distance = mix(nearest, farthest, (i + random_between(random, 0, 2)) / (count + 1));
        const float length = size * random_between(random, 1, 1.35f);

        bearing += random_between(random, 0.9f, 3);
        add_block(
            model, random,
            &(Block){vector_around(bearing, distance, 0.25f * size), vector(length, size, 0.75f * size)});
    }
}

static void add_outcrop(Model *model, Random *random, const Block blocks[MOST_BLOCKS], float radius)
{
    model->footprint = 1.2f * radius;
    for (int i = 0; i < MOST_BLOCKS && blocks[i].radii.x > 0; i++)
        add_block(model, random, &blocks[i]);
    add_rubble(model, random, 7, 0.95f * radius, 1.15f * radius, 0.24f * radius);
}

void build_stones(Model *model, const Moment *moment)
{
    Random random = {.seed = 800 + moment->variant};

    add_rubble(model, &random, 4 + 2 * moment->variant, 2, 13 + moment->variant, 5 - 0.5f * moment->variant);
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
