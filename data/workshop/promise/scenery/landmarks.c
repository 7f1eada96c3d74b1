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

    return vector_scale(plain, mix(0.76f, 1.2f, saturate(point.z / 80)) *
                                   (0.94f + 0.12f * block.lot - 0.3f * ease(0.05f, 0.01f, block.margin)));
}

static void add_granite(Model *model, Transform frame, Vector radii, int seed)
{
    const Material granite = {rgb_between(0x7c523c, 0x94664a, noise_hash(seed, 0, 0)),
                              0xb48a68,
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

    model->footprint = 38;
    model->frame = transform_scale(model->frame, vector(1.2f, 1.1f, 1));
    for (int i = 0; i < MOST_PINNACLES && pinnacles[i].radii.x > 0; i++)
        add_pinnacle(model, &random, &pinnacles[i]);
}

/* A stone's western half, or with `side` at 1 its eastern, broken off along a jagged crack. */
static void add_cleft_half(Model *model, int side)
{
    static const float crack[] = {-2, -2, 3, -5, 2, -3, 6, 1, 7, 4, 4};
    const Material granite = {0xb0845c, 0xd4b088, {14, 14, 24}, .pattern = pattern_joints};
    const Transform frame = transform_pitch(transform_at(vector(2 * side, -26, 0)), -0.045f * side);
    const float middle = 50;
    const float bed = 16;

    /* Each bed is a part of its own, which one plane can cut. */
    for (int i = 0; i + 1 < (int)G_N_ELEMENTS(crack); i++) {
        const Vector foot = vector(crack[i], 0, bed * (i - 1) - middle);
        const Vector inward = vector_scale(vector_unit(vector(bed, 2, crack[i] - crack[i + 1])), -side);
        Part *part = add_split_stone(model, transform_move(frame, vector(0, 0, middle)), granite,
                                     vector(58, 46, 92), 131);

        part_carve(part, shape_beyond(inward, vector_dot(inward, foot)));
        part_carve(part, shape_beyond(vector(0, 0, 1), foot.z + bed + 3));
        part_carve(part, shape_beyond(vector(0, 0, -1), 3 - foot.z));
        part_roughen(part, 2.2f, vector(11, 11, 13));
    }
}

/* One great stone on a knoll, split from top to bottom. */
void build_horeb_rock(Model *model, const Moment *moment)
{
    static const Pinnacle knoll[] = {
        {{-46, -22, 0}, {20, 40, 46}, 0.1f}, {{48, -26, 0}, {18, 40, 30}, -0.1f},
        {{0, 30, 0}, {56, 50, 40}, 0},       {{-38, -72, 0}, {22, 20, 17}, 0},
        {{40, -74, 0}, {18, 16, 12}, 0},
    };
    Random random = {.seed = 130};

    model->frame = transform_move(model->frame, on_plan(1.5f, 1, 0));
    for (gsize i = 0; i < G_N_ELEMENTS(knoll); i++)
        add_pinnacle(model, &random, &knoll[i]);
    add_cleft_half(model, -1);
    add_cleft_half(model, 1);
    model_add(model, matte(0x3c2418), shape_box(vector(0, -26, 45), vector(16, 24, 45)));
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
    const Transform turned =
        transform_yaw(transform_scale(TRANSFORM_IDENTITY, vector_all(1.2f)), 0.25f * moment->variant - 0.45f);
    Part *slab =
        model_add_in(model, transform_pitch(turned, 0.06f * (moment->variant - 1)),
                     (Material){0xb8ac94, 0xece4d0, {4, 4, 5}}, shape_box(vector(0, 0, 9), vector(7, 3, 11)));

    model->footprint = 13;
    part_join(slab, shape_ellipsoid(vector(0, 0, 20), vector(7, 3.2f, 4.5f)));
    part_roughen(slab, 1.1f, vector_all(4));
    for (int stroke = 0; stroke < 3; stroke++)
        part_paint(slab, matte(0xa43824), shape_box(vector(0, -3, 10 + 4 * stroke), vector(4, 3, 0.9f)));
    for (int i = 1; i < 4; i++)
        landmark_add_stone(model, transform_at(vector_around(-1.1f * i + 0.4f * moment->variant, 9, 1)),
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
