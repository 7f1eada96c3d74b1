#include "trees.h"

#include "noise.h"

#define TRUNK_RING_HEIGHT 3.3f
#define FROND_JOINTS 22
#define BARE_FROND_JOINTS 3
#define LEAVES_PER_CLUMP 330

typedef struct {
    float height;
    float lean; /* how far the crown stands to the right of the foot */
    float frond_length;
    int fronds;
    int date_bunches;
} Palm;

typedef struct {
    float height, spread, lean;
    int boughs;
} Acacia;

static Vector palm_trunk_at(const Palm *palm, float along)
{
    return vector(palm->lean * along * along, 0, palm->height * along);
}

static void add_palm_trunk(Model *model, const Palm *palm)
{
    const Material bark = {.colour = 0x7a5a38, .mottle = 0xa47e50, .mottle_size = {1.5f, 1.5f, 2}};
    const int rings = (int)(palm->height / TRUNK_RING_HEIGHT);

    for (int ring = 0; ring < rings; ring++) {
        const float along = (float)ring / rings;
        const float radius = 2.5f + 1.8f * ease(0.16f, 0, along) + 1.2f * ease(0.78f, 1, along);
        Part *part =
            model_add(model, bark,
                      shape_limb(palm_trunk_at(palm, along), palm_trunk_at(palm, along + 0.8f / rings),
                                 0.72f * radius, 1.05f * radius));

        part_roughen(part, 0.35f, vector_all(1.2f));
    }
}

/* A rib that droops more and more, with a pair of leaflets at each joint. */
static void add_frond(Model *model, Random *random, Vector start, float bearing, float pitch, float length,
                      Rgb colour)
{
    const Vector sideways = vector_towards(bearing + HALF_TURN / 2, 0);
    const Material rib = {.colour = rgb_between(colour, 0xd8d070, 0.35f), .glow = 0.3f};
    Vector joint = start;

    for (int i = 0; i < FROND_JOINTS; i++) {
        const float along = (float)i / (FROND_JOINTS - 1);
        const Vector forward = vector_towards(bearing, pitch);
        const Vector next = vector_advance(joint, forward, length / FROND_JOINTS);
        const Material leaf = {
            .colour = rgb_between(colour, 0xb4bc54, 0.26f * along), .gloss = 0.12f, .glow = 0.1f};

        model_add(model, rib, shape_limb(joint, next, mix(0.55f, 0.25f, along), mix(0.55f, 0.25f, along)));
        for (int side = -1; side <= 1 && i >= BARE_FROND_JOINTS; side += 2) {
            const float droop = random_between(random, -0.55f, -0.1f);
            const Vector outward = vector_advance(vector_scale(sideways, side), forward, 0.4f + 1.1f * along);
            const Vector tip = vector_advance(next, vector_unit(vector_offset(outward, 0, 0, droop)),
                                              2.8f + 4 * sinf(2.7f * along));

            model_add(model, leaf, shape_limb(next, tip, 0.58f, 0.14f));
        }
        joint = next;
        pitch -= 0.025f + 0.068f * along;
    }
}

void build_palm(Model *model, const Moment *moment)
{
    static const Palm palms[SCENERY_VARIANTS] = {
        {92, 9, 37, 34, 5},
        {76, -15, 35, 32, 0},
        {104, -5, 38, 36, 4},
        {54, 7, 32, 28, 3},
    };
    const Palm *palm = &palms[moment->variant];
    const Vector crown = palm_trunk_at(palm, 1);
    Random random = {.seed = 100 + moment->variant};

    model->footprint = 8;
    add_palm_trunk(model, palm);
    for (int i = 0; i < palm->fronds; i++) {
        const float age = (float)i / (palm->fronds - 1);
        const gboolean withered = i >= palm->fronds - 3;
        const float bearing = (i + moment->variant) * GOLDEN_ANGLE + random_between(&random, 0, 0.4f);
        const float length = palm->frond_length * random_between(&random, 0.85f, 1.1f) *
                             (withered ? 0.65f : mix(0.8f, 1, ease(0, 0.3f, age)));

        add_frond(model, &random, crown, bearing, withered ? -0.7f : mix(1.35f, -0.35f, age), length,
                  withered ? 0xa8864a : rgb_between(0x7a9c38, 0x2c5626, age));
    }
    for (int i = 0; i < palm->date_bunches; i++) {
        const Vector centre = vector_add(crown, vector_around(i * GOLDEN_ANGLE - 1.3f, 5.2f, -7));

        part_roughen(model_add(model, matte(0xdc8424), shape_ellipsoid(centre, vector(2.4f, 2.4f, 3.8f))),
                     0.7f, vector_all(0.9f));
    }
}

/* A flat, slightly domed cushion of small leaves, paler on top. */
static void add_leaf_clump(Model *model, Random *random, Vector centre, float radius)
{
    for (int i = 0; i < LEAVES_PER_CLUMP; i++) {
        const Vector offset = random_in_disc(random, radius);
        const float height = random_between(random, 0, 1);
        const float size = random_between(random, 0.55f, 1.05f);
        const float tone = random_between(random, 0, 0.45f) + 0.55f * height;
        const float dome = 3.6f * (1 - vector_dot(offset, offset) / (radius * radius));
        const Material leaf = {.colour = rgb_between(0x425c2c, 0x9aa24c, tone), .glow = 0.2f};

        model_add(model, leaf,
                  shape_ellipsoid(vector_offset(vector_add(centre, offset), 0, 0, height * (1 + dome)),
                                  vector(1.25f * size, 1.25f * size, 0.6f * size)));
    }
}

static void add_bough(Model *model, Random *random, Vector fork, Vector end, Material bark)
{
    const Vector kink = random_in_ellipsoid(random, vector(3, 3, 2));
    const Vector elbow = vector_offset(vector_add(vector_mix(fork, end, 0.42f), kink), 0, 0, 5);

    model_add(model, bark, shape_limb(fork, elbow, 1.8f, 1.15f));
    model_add(model, bark, shape_limb(elbow, end, 1.15f, 0.5f));
    for (int twig = 0; twig < 3; twig++) {
        const Vector tip = vector_add(end, random_in_disc(random, 11));

        model_add(model, bark, shape_limb(vector_mix(elbow, end, 0.15f + 0.2f * twig), tip, 0.65f, 0.3f));
    }
}

void build_acacia(Model *model, const Moment *moment)
{
    static const Acacia acacias[SCENERY_VARIANTS] = {
        {64, 38, 3, 11},
        {56, 30, -9, 8},
        {72, 42, 8, 13},
        {44, 20, -3, 5},
    };
    const Material bark = {.colour = 0x58402c, .mottle = 0x866444, .mottle_size = {1, 1, 5}};
    const Acacia *acacia = &acacias[moment->variant];
    const Vector fork = vector(0.5f * acacia->lean, 0, 0.3f * acacia->height);
    Random random = {.seed = 200 + moment->variant};

    model->footprint = 7;

    Part *trunk = model_add(model, bark, shape_limb(vector(0, 0, 0), fork, 2.9f, 2.2f));
    trunk->melt = 2.5f;
    part_join(trunk, shape_ellipsoid(vector(0, 0, -0.5f), vector(4.6f, 4, 1.6f)));
    part_roughen(trunk, 0.5f, vector(1.2f, 1.2f, 6));

    for (int i = 0; i < acacia->boughs; i++) {
        const float outward = sqrtf((i + 0.3f) / acacia->boughs);
        const float height = acacia->height - 7 * outward * outward + random_between(&random, -5, 5);
        const Vector around =
            vector_around((i + moment->variant) * GOLDEN_ANGLE, acacia->spread * outward, height);
        const Vector end = vector(around.x + acacia->lean, 0.62f * around.y, around.z);

        add_bough(model, &random, fork, end, bark);
        add_leaf_clump(model, &random, end, random_between(&random, 10, 14));
    }
}
