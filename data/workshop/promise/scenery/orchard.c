#include "orchard.h"

#include "masonry.h"
#include "noise.h"

/* A rounded mass of leaves. */
typedef struct {
    Rgb dark, light;
    Vector leaf; /* its radii */
    int leaves;
    float droop; /* how far the leaves hang from their stalks, in radians */
    Rgb fruit;
    float fruit_size;
    int fruits;
} Foliage;

typedef struct {
    int seed;
    Rgb bark, weathered_bark;
    int stems; /* which twist round each other */
    float girth, fork_height;
    float crown_height;
    Vector crown; /* its radii */
    int boughs;
    float bough_radius; /* of the foliage that ends each */
    Foliage foliage;
} Tree;

static void add_foliage(Model *model, Random *random, const Foliage *foliage, Vector centre, float radius)
{
    const Vector radii = vector(radius, radius, 0.78f * radius);

    model_add(model, matte(rgb_between(foliage->dark, 0x000000, 0.25f)),
              shape_ellipsoid(centre, vector_scale(radii, 0.62f)));
    for (int i = 0; i < foliage->leaves; i++) {
        const Vector outward = vector_towards(i * GOLDEN_ANGLE, asinf(random_between(random, -0.6f, 1)));
        const Vector stalk =
            vector_advance(centre, vector_multiply(outward, radii), random_between(random, 0.65f, 1.1f));
        const Transform turned =
            transform_yaw(transform_at(stalk), i * GOLDEN_ANGLE + random_between(random, -1, 1));
        const Transform hung = transform_pitch(turned, random_between(random, -0.5f, 0.5f) - foliage->droop);
        const float tone = random_between(random, 0, 0.55f) + 0.4f * outward.z - 0.15f * outward.x;

        model_add_in(model, hung,
                     (Material){.colour = rgb_between(foliage->dark, foliage->light, tone), .glow = 0.25f},
                     shape_ellipsoid(vector_all(0), foliage->leaf));
    }
    for (int i = 0; i < foliage->fruits; i++) {
        const float bearing = random_between(random, -HALF_TURN, 0);
        const Vector outward = vector_towards(bearing, random_between(random, -0.4f, 0.8f));

        model_add(
            model, (Material){.colour = foliage->fruit, .gloss = 0.4f, .glow = 0.3f},
            shape_ball(vector_advance(centre, vector_multiply(outward, radii), 1.12f), foliage->fruit_size));
    }
}

static void add_trunk(Model *model, const Tree *tree, Material bark, Vector fork)
{
    const int joints = 4;

    for (int stem = 0; stem < tree->stems; stem++) {
        const float bearing = FULL_TURN * stem / tree->stems + fork.x;
        Vector joint = vector_around(bearing, 1.5f * tree->girth, -1);

        for (int i = 1; i <= joints; i++) {
            const float along = (float)i / joints;
            const Vector next = vector_add(vector_scale(fork, along),
                                           vector_around(bearing + 2 * along, 0.6f * tree->girth, 0));

            part_roughen(
                model_add(model, bark, shape_limb(joint, next, 0.8f * tree->girth, 0.7f * tree->girth)), 0.5f,
                vector(1.4f, 1.4f, 6));
            joint = next;
        }
    }
}

static void add_tree(Model *model, const Tree *tree, int variant)
{
    static const float sizes[TREE_VARIANTS] = {1.15f, 1, 1.25f};
    const Material bark = {tree->bark, tree->weathered_bark, {1, 1, 5}};
    Random random = {.seed = tree->seed + variant};
    const float lean = random_between(&random, -4, 4);
    const Vector fork = vector(lean, 0, tree->fork_height);

    model->footprint = 3 * tree->girth + 2;
    model->frame = transform_scale(model->frame, vector_all(sizes[variant]));
    add_trunk(model, tree, bark, fork);
    for (int i = 0; i < tree->boughs; i++) {
        const Vector outward =
            vector_towards((i + 2 * variant) * GOLDEN_ANGLE, asinf(mix(1, -0.2f, (i + 0.5f) / tree->boughs)));
        const Vector reach =
            vector_scale(vector_multiply(outward, tree->crown), random_between(&random, 0.78f, 1.12f));
        const Vector end = vector_offset(reach, 1.5f * lean, 0, tree->crown_height);
        const Vector elbow =
            vector_add(vector_mix(fork, end, 0.5f), random_in_ellipsoid(&random, vector_all(4)));

        model_add(model, bark, shape_limb(fork, elbow, 0.62f * tree->girth, 0.36f * tree->girth));
        model_add(model, bark, shape_limb(elbow, end, 0.36f * tree->girth, 0.5f));
        add_foliage(model, &random, &tree->foliage, end,
                    tree->bough_radius * random_between(&random, 0.8f, 1.2f));
    }
}

void build_olive(Model *model, const Moment *moment)
{
    static const Tree olive = {
        .seed = 10,
        .bark = 0x54483a,
        .weathered_bark = 0x8c7c64,
        .stems = 3,
        .girth = 3.4f,
        .fork_height = 18,
        .crown_height = 38,
        .crown = {23, 18, 20},
        .boughs = 17,
        .bough_radius = 7.5f,
        .foliage = {0x4c6840, 0xacbc84, {1.9f, 0.65f, 0.4f}, 230, 0.1f, 0x34283c, 0.8f, 3}};

    add_tree(model, &olive, moment->variant);
}

void build_fig(Model *model, const Moment *moment)
{
    static const Tree fig = {
        .seed = 20,
        .bark = 0x80786c,
        .weathered_bark = 0xaca494,
        .stems = 2,
        .girth = 2.6f,
        .fork_height = 11,
        .crown_height = 30,
        .crown = {23, 18, 16},
        .boughs = 14,
        .bough_radius = 8,
        .foliage = {0x2f6428, 0x8cb848, {2.5f, 2.2f, 0.45f}, 70, 0.4f, 0x683060, 1.4f, 3}};

    add_tree(model, &fig, moment->variant);
}

void build_pomegranate(Model *model, const Moment *moment)
{
    static const Tree pomegranate = {
        .seed = 30,
        .bark = 0x5c4430,
        .weathered_bark = 0x846648,
        .stems = 3,
        .girth = 1.5f,
        .fork_height = 10,
        .crown_height = 24,
        .crown = {12, 11, 16},
        .boughs = 11,
        .bough_radius = 6.2f,
        .foliage = {0x386428, 0x9cb444, {1.5f, 0.7f, 0.4f}, 170, 0.2f, 0xd03020, 1.7f, 3}};

    add_tree(model, &pomegranate, moment->variant);
}

void build_oak(Model *model, const Moment *moment)
{
    static const Tree oak = {.seed = 40,
                             .bark = 0x483626,
                             .weathered_bark = 0x786044,
                             .stems = 4,
                             .girth = 4.4f,
                             .fork_height = 27,
                             .crown_height = 54,
                             .crown = {35, 27, 32},
                             .boughs = 26,
                             .bough_radius = 11,
                             .foliage = {0x2c5026, 0x88a040, {1.7f, 1.2f, 0.55f}, 300, 0.3f}};

    add_tree(model, &oak, moment->variant);
}

void build_tamarisk(Model *model, const Moment *moment)
{
    static const Tree tamarisk = {
        .seed = 50,
        .bark = 0x5c3c2c,
        .weathered_bark = 0x8c6448,
        .stems = 2,
        .girth = 2.6f,
        .fork_height = 15,
        .crown_height = 38,
        .crown = {27, 17, 22},
        .boughs = 17,
        .bough_radius = 7.5f,
        .foliage = {0x56744a, 0xb0bc80, {5.5f, 0.45f, 0.4f}, 170, 1.15f, 0xe0a0b0, 0.7f, 7}};

    add_tree(model, &tamarisk, moment->variant);
}

static void add_cluster(Model *model, Vector stalk, Rgb skin)
{
    const int berries = 16;

    for (int i = 0; i < berries; i++) {
        const float down = (float)i / berries;

        model_add(model,
                  (Material){.colour = rgb_between(skin, 0x281030, 0.4f * noise_hash(i, 0, 0)),
                             .gloss = 0.4f,
                             .glow = 0.4f},
                  shape_ball(
                      vector_add(stalk, vector_around(i * GOLDEN_ANGLE, 2.7f * (1 - down), -9 * down * down)),
                      1.45f));
    }
}

/* It is trained along a rail a tile long, so that neighbours make a row. */
void build_vine(Model *model, const Moment *moment)
{
    static const Foliage leaves = {0x4c8028, 0xc0d458, {2.2f, 2, 0.4f}, 64, 0.5f};
    const float rail = 27;
    Random random = {.seed = 60 + moment->variant};

    model->footprint = 13;
    model_add(model, matte(0x54402c), shape_limb(vector_all(0), vector(2.5f, 0, 9), 2, 1.4f));
    model_add(model, matte(0x54402c), shape_limb(vector(2.5f, 0, 9), vector(-1, 0, rail), 1.4f, 1.1f));
    model_add(model, MATERIAL_TIMBER, shape_limb(vector(-17, 0, rail), vector(17, 0, rail), 0.7f, 0.7f));
    for (int side = -1; side <= 1; side += 2)
        model_add(model, matte(0x9a7c54), upright(vector(13 * side, 0, 0), rail + 4, 0.8f));
    for (int i = -2; i <= 2; i++)
        add_foliage(model, &random, &leaves,
                    vector_offset(random_in_ellipsoid(&random, vector(2, 4, 3)), 6 * i, 2, rail + 3), 7.5f);
    for (int i = -1; i <= 1; i++)
        add_cluster(model,
                    vector_offset(random_in_ellipsoid(&random, vector(2.5f, 1, 2)), 9 * i, -9, rail - 3),
                    0x843c9c);
}
