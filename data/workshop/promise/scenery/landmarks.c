#include "landmarks.h"

#include "buildings.h"
#include "rocks.h"

#define MOST_PINNACLES 4
#define TRIBES 12

/* One with no radii marks the end of a list. */
typedef struct {
    Vector foot, radii;
    float lean;
} Pinnacle;

static Part *add_split_stone(Model *model, Transform frame, Material material, Vector radii, int seed)
{
    Part *part =
        model_add_in(model, frame, material, shape_ellipsoid(vector_all(0), vector_scale(radii, 1.25f)));

    rock_split_flakes(part, (Random){.seed = seed}, radii);
    part_roughen(part, lesser(1.3f, 0.08f * radii.x), vector(5, 5, 9));
    return part;
}

Part *landmark_add_stone(Model *model, Transform frame, Vector radii, int seed)
{
    const Material limestone = {rgb_between(0x90846e, 0xb4a488, noise_hash(seed, 2, 9)), 0xc8bca0, {4, 4, 3}};

    return add_split_stone(model, frame, limestone, radii, seed);
}

/* Upright joints and a few level ones, with the rock darker towards its foot and bleached at its head. */
static Colour pattern_joints(Colour plain, Vector point)
{
    const Plate block = noise_plate(
        (point.x + 0.4f * point.y + 2 * noise_smooth(vector_scale(point, 0.15f))) / 13, point.z / 34, 3);

    return vector_scale(plain, mix(0.84f, 1.1f, saturate(point.z / 90)) *
                                   (0.94f + 0.12f * block.lot - 0.3f * ease(0.05f, 0.01f, block.margin)));
}

static void add_granite(Model *model, Transform frame, Vector radii, int seed)
{
    const Material granite = {rgb_between(0x8e5840, 0xa06a4c, noise_hash(seed, 0, 0)),
                              0xc08c68,
                              {9, 9, 20},
                              .pattern = pattern_joints};

    add_split_stone(model, frame, granite, radii, seed);
}

/* A tall mass, with shoulders that lean on it and scree at its foot. */
static void add_pinnacle(Model *model, Random *random, const Pinnacle *pinnacle)
{
    const Transform frame = transform_pitch(transform_at(pinnacle->foot), pinnacle->lean);
    const Vector radii = pinnacle->radii;

    add_granite(model, frame, radii, 100 * random->seed + random->drawn);
    for (int i = 0; i < 7; i++) {
        const gboolean is_shoulder = i < 3;
        const float bearing = random_between(random, -1.15f, 0.15f) * HALF_TURN;
        const Vector foot = vector_multiply(vector_around(bearing, is_shoulder ? 0.55f : 1.05f, 0), radii);
        const float size = random_between(random, 2.5f, 6.5f);
        const Vector shoulder =
            vector_multiply(radii, vector(0.55f, 0.55f, random_between(random, 0.3f, 0.75f)));

        add_granite(model, transform_move(frame, foot),
                    is_shoulder ? shoulder : vector(1.2f * size, size, size),
                    100 * random->seed + random->drawn);
    }
}

void build_crag(Model *model, const Moment *moment)
{
    static const Pinnacle crags[CRAG_VARIANTS][MOST_PINNACLES] = {
        {{{-3, 6, 0}, {23, 22, 104}, 0.04f}, {{15, -4, 0}, {15, 16, 58}, -0.08f}},
        {{{6, 6, 0}, {20, 22, 82}, -0.06f}, {{-13, 0, 0}, {17, 18, 64}, 0.1f}},
        {{{0, 4, 0}, {29, 25, 62}, 0.05f}},
        {{{2, 8, 0}, {21, 21, 124}, -0.03f},
         {{-15, 0, 0}, {14, 15, 72}, 0.06f},
         {{15, -6, 0}, {13, 14, 44}, -0.1f}},
        {{{-8, 4, 0}, {22, 22, 74}, 0.12f}, {{14, 2, 0}, {16, 17, 48}, 0}},
        {{{0, 6, 0}, {27, 24, 90}, -0.08f}},
    };
    const Pinnacle *pinnacles = crags[moment->variant];
    Random random = {.seed = 120 + moment->variant};

    model->footprint = 31;
    for (int i = 0; i < MOST_PINNACLES && pinnacles[i].radii.x > 0; i++)
        add_pinnacle(model, &random, &pinnacles[i]);
}

/* One great stone on a knoll, which a jagged crack has split from top to bottom. */
void build_horeb_rock(Model *model, const Moment *moment)
{
    static const Pinnacle knoll[] = {
        {{-44, -22, 0}, {22, 40, 46}, 0.1f}, {{46, -26, 0}, {20, 40, 30}, -0.1f},
        {{0, 30, 0}, {56, 50, 40}, 0},       {{-38, -70, 0}, {22, 20, 17}, 0},
        {{40, -72, 0}, {18, 16, 12}, 0},
    };
    static const float crack[] = {-2, 3, -5, 2, -3, 7, 2, 10, 6};
    const Material granite = {0xa87450, 0xcca078, {14, 14, 24}, .pattern = pattern_joints};
    const Vector centre = vector(0, -22, 44);
    const float bed = 17;
    Random random = {.seed = 130};

    model->frame = transform_move(model->frame, on_plan(1.5f, 1, 0));
    for (gsize i = 0; i < G_N_ELEMENTS(knoll); i++)
        add_pinnacle(model, &random, &knoll[i]);

    Part *rock = add_split_stone(model, transform_at(centre), granite, vector(60, 46, 84), 131);
    part_roughen(rock, 2.6f, vector(11, 11, 13));
    for (int i = 0; i + 1 < (int)G_N_ELEMENTS(crack); i++) {
        for (int y = -56; y <= 44; y += 2) {
            const Vector from = vector(crack[i] + 0.12f * y, y, bed * i - centre.z);
            const Vector to = vector(crack[i + 1] + 0.12f * y, y, from.z + bed);
            const float width = 2.2f + 0.45f * i;

            part_paint(rock, matte(0x3c2418), shape_limb(from, to, width, width + 0.45f));
        }
    }
}

void build_cairn(Model *model, const Moment *moment)
{
    static const int courses[] = {7, 6, 4, 2, 1};
    int seed = 140 + 30 * moment->variant;

    model->footprint = 15;
    for (int course = 0; course < (int)G_N_ELEMENTS(courses); course++) {
        for (int i = 0; i < courses[course]; i++, seed++) {
            const float bearing = FULL_TURN * (i + 0.5f * noise_hash(seed, 0, 0)) / courses[course] + course;
            const Vector centre = vector_around(bearing, 1.6f * (courses[course] - 1), 2.5f + 5.6f * course);

            landmark_add_stone(model, transform_yaw(transform_at(centre), bearing),
                               vector(5.4f, 5, courses[course] > 1 ? 3.8f : 6), seed);
        }
    }
}

/* A slab, limed and marked with red so that a line of them shows on any ground. */
void build_boundary_stone(Model *model, const Moment *moment)
{
    const int seed = 240 + 4 * moment->variant;
    const Transform turned = transform_yaw(TRANSFORM_IDENTITY, 0.25f * moment->variant - 0.45f);
    Part *slab =
        model_add_in(model, transform_pitch(turned, 0.06f * (moment->variant - 1)),
                     (Material){0xb8ac94, 0xece4d0, {4, 4, 5}}, shape_box(vector(0, 0, 9), vector(7, 3, 11)));

    model->footprint = 10;
    part_join(slab, shape_ellipsoid(vector(0, 0, 20), vector(7, 3.2f, 4.5f)));
    part_roughen(slab, 1.1f, vector_all(4));
    for (int stroke = 0; stroke < 3; stroke++)
        part_paint(slab, matte(0xa43824), shape_box(vector(0, -3, 10 + 4 * stroke), vector(4, 3, 0.9f)));
    for (int i = 1; i < 4; i++)
        landmark_add_stone(model, transform_at(vector_around(-1.1f * i + 0.4f * moment->variant, 7, 1)),
                           vector(3.2f, 3, 2.6f), seed + i);
}

/* They stand in a ring, where each can be counted (Joshua 4:20). */
void build_memorial(Model *model, const Moment *moment)
{
    for (int i = 0; i < TRIBES; i++) {
        const Vector out = vector_around(FULL_TURN * (i + 0.5f) / TRIBES, 1, 0);
        const Vector foot = vector_add(on_plan(0.5f, 0.55f, 5), vector_multiply(out, vector(29, 54, 0)));

        landmark_add_stone(model, transform_at(foot),
                           vector(6.4f, 5.5f, 13 + 3 * noise_hash(i, 0, 0) + 3 * out.y), 260 + i);
    }
}
