#include "objects.h"

#include "gait.h"
#include "gear.h"
#include "motions.h"
#include "noise.h"

#define ALTAR_REACH 8.2f /* from its middle to the middle of a corner stone */
#define COURSE_HEIGHT 5.0f
#define ALTAR_COURSES 3
#define PLINTH_HEIGHT 8.0f

static const Material gold = {.colour = 0xf0b428, .gloss = 1.6f};

void object_lay_across(Model *model, float footprint)
{
    model->frame = transform_yaw(TRANSFORM_IDENTITY, -0.4f);
    model->footprint = footprint;
}

void build_wood(Model *model, const Moment *moment)
{
    static const Vector stack[] = {{0, -3.8f, 2},        {1, 0, 2},          {-1, 3.8f, 2},
                                   {-1.2f, -1.9f, 5.2f}, {0.8f, 1.9f, 5.2f}, {0, 0, 8.2f}};

    object_lay_across(model, 9);
    for (gsize i = 0; i < G_N_ELEMENTS(stack); i++) {
        const Material bark = {
            .colour = i % 2 ? 0x5a381e : 0x6e4626, .mottle = 0x946a3c, .mottle_size = {6, 0.8f, 0.8f}};
        const Transform frame = transform_yaw(transform_at(stack[i]), 0.05f * sinf(5.0f * i));
        Part *log =
            model_add_in(model, frame, bark, shape_limb(vector(-13, 0, 0), vector(13, 0, 0), 1.8f, 2.1f));

        for (int end = -1; end <= 1; end += 2) {
            part_carve(log, shape_beyond(vector(end, 0, 0), 11.5f));
            part_paint(log, matte(0xe6c488), shape_beyond(vector(end, 0, 0), 11.2f));
        }
        part_paint(log, matte(0xdcc898), shape_stripes(vector(1, 0, 0), 5.5f - stack[i].x, 1.1f, 11));
    }
}

void build_bricks(Model *model, const Moment *moment)
{
    object_lay_across(model, 9);
    model_add(model, matte(0x6e4626), shape_box(vector(0, 0, 0.6f), vector(11, 6.4f, 0.6f)));
    for (int course = 0; course < 3; course++) {
        for (int i = 0; i < 2 * (3 - course); i++) {
            const int along = i / 2;
            const Vector centre =
                vector(6.8f * (along - (2 - course) / 2.0f), i % 2 ? 2.8f : -2.8f, 2.7f + 3.3f * course);
            const Material clay = {.colour = rgb_between(0x9a5432, 0xbc7848, noise_hash(course, i, 3)),
                                   .mottle = 0xb88450,
                                   .mottle_size = {1.5f, 1, 1}};

            model_add_in(model, transform_yaw(transform_at(centre), 0.16f * noise_hash(i, course, 5) - 0.08f),
                         clay, shape_box(vector(0, 0, 0), vector(3, 2.4f, 1.45f)));
        }
    }
}

void build_grapes(Model *model, const Moment *moment)
{
    const int berries = 64;

    object_lay_across(model, 9);
    for (int i = 0; i < berries; i++) {
        const float along = (float)i / berries;
        const float girth = 5 * sqrtf(1 - along) * ease(-0.25f, 0.15f, along);
        const Material skin = {.colour = rgb_between(0x44204e, 0x84407c, noise_hash(i, 1, 7)), .gloss = 0.5f};

        model_add(model, skin,
                  shape_ball(vector(20 * along * along - 7 + 2 * along, girth * cosf(i * GOLDEN_ANGLE),
                                    2 + girth * (0.85f + sinf(i * GOLDEN_ANGLE))),
                             2.1f));
    }
    model_add(model, matte(0x6a4a24), shape_limb(vector(-7, 0, 6), vector(-14, 0, 8), 0.9f, 0.7f));
    model_add(model, matte(0x6a4a24), shape_limb(vector(-14, -4, 7), vector(-14, 4, 9), 0.8f, 0.8f));
    for (int side = -1; side <= 1; side += 2) {
        const Transform stalk = transform_roll(transform_at(vector(-9, 3.6f * side, 10.5f)), -0.5f * side);
        Part *leaf = model_add_in(model, stalk, (Material){.colour = 0x5c8c30, .glow = 0.4f},
                                  shape_ellipsoid(vector(0, 0, 0), vector(2.6f, 2.6f, 0.6f)));

        for (int lobe = -1; lobe <= 1; lobe++)
            part_join(leaf, shape_ellipsoid(vector_around(0.9f * side + 1.1f * lobe, 2.5f, 0),
                                            vector(1.8f, 1.8f, 0.5f)));
    }
}

static void add_stone(Model *model, Vector centre, Vector radii, int seed)
{
    const Material stone = {.colour = rgb_between(0x8a7c6c, 0xb8a890, noise_hash(seed, 2, 9)),
                            .mottle = 0x9c8a74,
                            .mottle_size = {2, 2, 2}};
    Part *part = model_add_in(model, transform_yaw(transform_at(centre), 0.5f * noise_hash(seed, 4, 1)),
                              stone, shape_ellipsoid(vector(0, 0, 0), vector_scale(radii, 1.2f)));

    for (int side = -1; side <= 1; side += 2) {
        part_carve(part, shape_beyond(vector(side, 0, 0), radii.x));
        part_carve(part, shape_beyond(vector(0, side, 0), radii.y));
    }
    part_carve(part, shape_beyond(vector(0, 0, 1), 0.85f * radii.z));
    part_roughen(part, 0.45f, vector_all(2.5f));
}

/* A square of nine unhewn stones, less those whose bits are in `gaps`. */
static void add_course(Model *model, int course, guint gaps)
{
    const float reach = ALTAR_REACH - 0.5f * course;

    for (int i = 0; i < 9; i++) {
        const int row = i / 3;

        if ((gaps >> i & 1) == 0)
            add_stone(model, vector(reach * (i % 3 - 1), reach * (row - 1), COURSE_HEIGHT * (course + 0.5f)),
                      vector(4.1f, 4.1f, 3.2f), 9 * course + i);
    }
}

void build_altar_site(Model *model, const Moment *moment)
{
    object_lay_across(model, 0.1f);
    add_course(model, 0, 0x016);
    add_course(model, 1, 0x1bf);
    for (int corner = 0; corner < 4; corner++) {
        const Vector peg = vector_around((corner + 0.5f) * FULL_TURN / 4, 19, 0);
        const Vector next = vector_around((corner + 1.5f) * FULL_TURN / 4, 19, 5);

        model_add(model, matte(0x5f3c20), shape_limb(peg, vector_offset(peg, 0, 0, 7), 0.6f, 0.8f));
        model_add(model, matte(0xf0e6cc), shape_limb(vector_offset(peg, 0, 0, 5), next, 0.3f, 0.3f));
    }
}

void build_altar(Model *model, const Moment *moment)
{
    const float top = ALTAR_COURSES * COURSE_HEIGHT;

    object_lay_across(model, 15);
    for (int course = 0; course < ALTAR_COURSES; course++)
        add_course(model, course, 0);
    for (int corner = 0; corner < 4; corner++) {
        const float bearing = (corner + 0.5f) * FULL_TURN / 4;

        model_add(
            model, matte(0xb8a890),
            shape_limb(vector_around(bearing, 11.5f, top), vector_around(bearing, 13, top + 4), 2.2f, 0.8f));
        model_add(model, matte(0x3e2818),
                  shape_limb(vector_around(bearing + 0.6f, 7, top + 1),
                             vector_around(bearing + 3, 3, top + 2.5f), 1.2f, 1.2f));
    }
    gear_add_flame(model, transform_at(vector(0, 0, top + 1)), 17, moment->phase);
}

static void add_calf(Model *model)
{
    static const Gait stance = {.hock = 0.2f, .hip = {6, 2.3f, 10.5f}, .bone_length = 5};
    const Transform head =
        transform_pitch(transform_yaw(transform_at(vector(10.5f, -0.5f, 16.5f)), -0.75f), -0.3f);
    Part *body = model_add(model, gold, shape_limb(vector(-5.5f, 0, 13), vector(4.5f, 0, 13), 4.4f, 5.2f));
    Part *skull =
        model_add_in(model, head, gold, shape_limb(vector(0, 0, 0), vector(3.4f, 0, -0.5f), 3.1f, 2.2f));

    body->melt = 1.5f;
    part_join(body, shape_limb(vector(6, 0, 14), head.origin, 3.4f, 2.3f));
    part_join(body, shape_limb(vector(-9.5f, 0, 15), vector(-11.5f, 0, 6), 0.5f, 0.8f));
    part_paint(body, matte(0x1f6f9a), shape_box(vector(0, 0, 16), vector(2.6f, 9, 4.5f)));
    part_paint(body, matte(0xa8362a), shape_box(vector(0, 0, 16), vector(1.3f, 9, 3.4f)));
    model_add_in(model, head, (Material){.colour = 0xe2601c, .gloss = 1},
                 shape_ellipsoid(vector(-2.4f, 0, 5), vector(1.2f, 2.4f, 2.4f)));
    for (int side = -1; side <= 1; side += 2) {
        part_join(skull, shape_limb(vector(-0.8f, 2 * side, 1.5f), vector(-1.4f, 5.8f * side, 3), 1, 0.75f));
        part_join(skull, shape_limb(vector(-1.4f, 5.8f * side, 3), vector(-2, 5.4f * side, 7), 0.75f, 0.2f));
        part_join(skull,
                  shape_limb(vector(-1, 2.4f * side, 0), vector(-1.2f, 4.6f * side, -0.4f), 0.6f, 0.9f));
        part_paint(skull, matte(BEAST_EYE_RGB), shape_ball(vector(2, 1.9f * side, 1.4f), 0.7f));
    }
    for (int number = 0; number < LEG_COUNT; number++) {
        const Leg leg = gait_pose_leg(&stance, &(Moment){0}, number);

        part_join(model_add(model, gold, shape_limb(leg.hip, leg.knee, 2.3f, 1.2f)),
                  shape_limb(leg.knee, leg.foot, 1.1f, 1.25f));
    }
}

/* Lumps of gold and stone, which fly out and come to rest as `flown` reaches 1. */
static void add_rubble(Model *model, float flown)
{
    Random random = {.seed = 32};

    for (int i = 0; i < 22; i++) {
        const Vector rest = random_in_disc(&random, 21);
        const float size = random_between(&random, 1.4f, 3.4f);
        const float heap = greater(0, 6 - 0.5f * vector_length(rest));
        const Vector centre = vector_offset(vector_scale(rest, mix(0.7f, 1, flown)), 0, 0,
                                            mix(6 + i, heap + 0.5f * size, flown));

        if (i % 2 == 0)
            add_stone(model, centre, vector(1.3f * size, size, size), i);
        else
            part_roughen(
                model_add(model, gold, shape_ellipsoid(centre, vector(1.3f * size, size, 0.8f * size))), 0.9f,
                vector_all(2));
    }
}

void build_golden_calf(Model *model, const Moment *moment)
{
    const float fallen = motion_fallen(moment);
    const Material stone = {.colour = 0xb8a488, .mottle = 0x94806a, .mottle_size = {3, 3, 2}};

    object_lay_across(model, 15);
    model_add(model, stone, shape_box(vector(0, 0, 1.5f), vector(15, 9.5f, 1.5f)));
    if (fallen > 0.6f) {
        add_rubble(model, (fallen - 0.6f) / 0.4f);
        return;
    }

    Part *plinth = model_add(model, stone,
                             shape_box(vector(0, 0, PLINTH_HEIGHT / 2), vector(12.5f, 7, PLINTH_HEIGHT / 2)));
    part_paint(plinth, matte(0xa8362a), shape_band(5, 6.5f));
    model->frame = transform_roll(transform_move(model->frame, vector(0, 0, PLINTH_HEIGHT + 2 * fallen)),
                                  -2.6f * fallen * fallen);
    model->frame = transform_scale(model->frame, vector(1.15f, 1.25f, 1.2f));
    add_calf(model);
}
