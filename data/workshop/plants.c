#include "plants.h"

#include "noise.h"

#define BLADE_JOINTS 5
#define LEAVES_PER_LOBE 120
#define PETALS 5

typedef struct {
    Rgb dark, light;
    Rgb berries; /* or 0 for none */
    float radius;
    int lobes;
} Bush;

static Material leaf_material(Rgb dark, Rgb light, float tone)
{
    return (Material){.colour = rgb_between(dark, light, tone), .glow = 0.3f};
}

static void add_lobe(Model *model, Random *random, const Bush *bush, Vector centre, float radius)
{
    model_add(model, matte(rgb_between(bush->dark, 0x000000, 0.2f)), shape_ball(centre, 0.72f * radius));
    for (int i = 0; i < LEAVES_PER_LOBE; i++) {
        const float pitch = asinf(random_between(random, -0.4f, 1));
        const Vector outward = vector_towards(i * GOLDEN_ANGLE, pitch);
        const Vector stalk = vector_advance(centre, outward, radius * random_between(random, 0.65f, 1));
        const Vector tip =
            vector_add(vector_advance(stalk, outward, 0.9f), random_in_ellipsoid(random, vector_all(1.3f)));
        const float tone = random_between(random, 0, 0.6f) + 0.4f * outward.z;

        model_add(model, leaf_material(bush->dark, bush->light, tone), shape_limb(stalk, tip, 0.8f, 0.4f));
        if (bush->berries != 0 && i % 13 == 0)
            model_add(model, leaf_material(bush->berries, bush->berries, 0),
                      shape_ball(vector_advance(centre, outward, radius + 0.8f), 0.8f));
    }
}

void build_bush(Model *model, const Moment *moment)
{
    static const Bush bushes[SCENERY_VARIANTS] = {
        {0x4a6c2e, 0x9cb04e, 0, 8, 7},
        {0x62784a, 0xb4bc80, 0, 6, 4},
        {0x3f642e, 0x88a446, 0xec8ca0, 8.5f, 8},
        {0x66742f, 0xb4b456, 0xf0cc48, 6.5f, 5},
    };
    const Bush *bush = &bushes[moment->variant];
    Random random = {.seed = 300 + moment->variant};

    model->footprint = bush->radius + 6;
    for (int i = 0; i < bush->lobes; i++) {
        const float outward = sqrtf((float)i / (bush->lobes - 1));
        const float height = mix(1.3f * bush->radius, 3.5f, outward * outward);

        add_lobe(model, &random, bush,
                 vector_around((i + moment->variant) * GOLDEN_ANGLE, bush->radius * outward, height),
                 random_between(&random, 4, 5.6f));
    }
}

static void add_twig(Model *model, Random *random, Vector start, Vector direction, float length, int forks)
{
    const Vector end = vector_advance(start, direction, length);
    const float radius = 0.2f + 0.11f * forks;

    model_add(model, leaf_material(0xb89a64, 0x64462c, forks / 3.0f),
              shape_limb(start, end, radius + 0.1f, radius));
    for (int i = 0; forks > 0 && i < 2; i++) {
        const Vector turned =
            vector_unit(vector_add(direction, random_in_ellipsoid(random, vector_all(0.9f))));

        add_twig(model, random, end, turned, length * random_between(random, 0.6f, 0.9f), forks - 1);
    }
}

void build_dry_bush(Model *model, const Moment *moment)
{
    static const struct {
        int stems;
        float length, lowest_pitch;
    } habits[SCENERY_VARIANTS] = {{11, 5.6f, 0.4f}, {6, 7, 0.85f}, {14, 4.4f, 0.2f}, {7, 4.4f, 0.5f}};
    const int stems = habits[moment->variant].stems;
    Random random = {.seed = 400 + moment->variant};

    model->footprint = 4;
    for (int i = 0; i < stems; i++) {
        const float pitch = mix(1.4f, habits[moment->variant].lowest_pitch, sqrtf((float)i / (stems - 1)));

        add_twig(model, &random, random_in_disc(&random, 1.5f), vector_towards(i * GOLDEN_ANGLE, pitch),
                 habits[moment->variant].length, 3);
    }
}

Vector plant_add_blade(Model *model, Random *random, const Clump *clump, Vector centre)
{
    const Vector offset = random_in_disc(random, clump->radius);
    const float bearing = atan2f(offset.y, offset.x) + random_between(random, -0.6f, 0.6f);
    const float arch =
        clump->arch * (0.2f + vector_length(offset) / clump->radius) * random_between(random, 0.5f, 1);
    const float length = clump->height * random_between(random, 0.55f, 1);
    const float tone = random_between(random, 0, 0.6f);
    Vector joint = vector_add(centre, offset);

    for (int i = 0; i < BLADE_JOINTS; i++) {
        const float along = (i + 1.0f) / BLADE_JOINTS;
        const Vector next = vector_advance(joint, vector_towards(bearing, HALF_TURN / 2 - arch * along),
                                           length / BLADE_JOINTS);
        const float radius = clump->thickness * mix(1, 0.4f, along * along);

        model_add(model, leaf_material(clump->dark, clump->light, tone + 0.45f * along),
                  shape_limb(joint, next, 1.15f * radius, radius));
        joint = next;
    }
    return joint;
}

static void add_clump(Model *model, Random *random, const Clump *clump, Vector centre)
{
    for (int i = 0; i < clump->blades; i++)
        plant_add_blade(model, random, clump, centre);
}

static void add_papyrus_head(Model *model, Random *random, Vector tip)
{
    for (int ray = 0; ray < 22; ray++) {
        const Vector outward = vector_towards(ray * GOLDEN_ANGLE, random_between(random, -0.1f, 1.2f));

        model_add(model, leaf_material(0x7ca03c, 0xc8cc68, outward.z),
                  shape_limb(tip, vector_advance(tip, outward, 4.4f), 0.3f, 0.18f));
    }
}

void build_reeds(Model *model, const Moment *moment)
{
    const gboolean papyrus = moment->variant % 2 == 1;
    const float size = moment->variant < 2 ? 1 : 0.75f;
    const Clump leaves = {(int)(52 * size), 9 * size, 27 * size, 0.55f, 1.1f, 0x3f6e2c, 0xa9b856};
    const Clump stalks = {(int)(8 * size), 8 * size, 38 * size, 0.45f, 0.4f, 0x5c8434, 0xa4ac54};
    Random random = {.seed = 500 + moment->variant};

    model->footprint = 10 * size;
    add_clump(model, &random, &leaves, vector(0, 0, 0));
    for (int i = 0; i < stalks.blades; i++) {
        const Vector tip = plant_add_blade(model, &random, &stalks, vector(0, 0, 0));

        if (papyrus)
            add_papyrus_head(model, &random, tip);
        else
            model_add(model, matte(0x74482a),
                      shape_limb(vector_offset(tip, 0, 0, -0.5f), vector_offset(tip, 0.03f * tip.x, 0, 3.2f),
                                 0.95f, 0.85f));
    }
}

void build_grass_tuft(Model *model, const Moment *moment)
{
    static const Clump tufts[SCENERY_VARIANTS] = {
        {40, 3.2f, 12, 0.36f, 1.3f, 0x5f8030, 0xbcc262},
        {22, 2.4f, 9, 0.36f, 1.2f, 0x6c8834, 0xc6c06a},
        {34, 3, 13, 0.32f, 1.4f, 0x94873f, 0xe6d48c},
        {16, 2, 7.5f, 0.36f, 1.2f, 0x7c8a3a, 0xd0c870},
    };
    Random random = {.seed = 600 + moment->variant};

    for (int i = 0; i <= moment->variant % 2 * 2; i++)
        add_clump(model, &random, &tufts[moment->variant],
                  vector_around(i * GOLDEN_ANGLE + moment->variant, moment->variant % 2 * 7, 0));
}

static void add_blossom(Model *model, Vector centre, Rgb petals, Rgb heart)
{
    /* Blossoms turn towards the camera, so that they show as more than slivers. */
    const Transform face = transform_roll(transform_at(centre), 35 * DEGREES);
    const Material petal = {.colour = petals, .glow = 0.6f};

    for (int i = 0; i < PETALS; i++)
        model_add_in(model, face, petal,
                     shape_ellipsoid(vector_around(i * FULL_TURN / PETALS + centre.x, 1, 0),
                                     vector(0.8f, 0.8f, 0.35f)));
    model_add_in(model, face, matte(heart), shape_ball(vector(0, 0, 0.2f), 0.55f));
}

void build_flowers(Model *model, const Moment *moment)
{
    static const struct {
        Rgb petals, heart;
    } kinds[SCENERY_VARIANTS] = {
        {0xdc3426, 0x30181c}, {0xfbf8ee, 0xeab830}, {0xf6cc34, 0xb8701c}, {0xa070d0, 0xf2e2a0}};
    static const Clump leaves = {11, 1.8f, 6, 0.45f, 1.5f, 0x48742e, 0x94ac4c};
    static const Clump stalks = {3, 2.2f, 11, 0.28f, 0.8f, 0x5c8434, 0x8ca848};
    const int plants = 4;
    Random random = {.seed = 700 + moment->variant};

    for (int plant = 0; plant < plants; plant++) {
        const Vector spot = vector_around((plant + moment->variant) * GOLDEN_ANGLE, 3 + 2.6f * plant, 0);

        add_clump(model, &random, &leaves, spot);
        for (int i = 0; i < stalks.blades; i++)
            add_blossom(model, plant_add_blade(model, &random, &stalks, spot), kinds[moment->variant].petals,
                        kinds[moment->variant].heart);
    }
}
