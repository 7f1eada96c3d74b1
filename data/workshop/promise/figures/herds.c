#include "herds.h"

#include "gait.h"
#include "gear.h"

#define HOOF_RGB 0x33241c
#define HORN_RGB 0xe8dab4

/* `thickness` is the radius at the top of a foreleg. A carried beast has its legs tucked in. */
static void add_legs(Model *model, const Moment *moment, const Gait *gait, Material hide, Material socks,
                     float thickness)
{
    for (int number = 0; number < LEG_COUNT; number++) {
        const Leg leg = moment->action == ACTION_RIDING ? gait_bend_leg(gait, number, 1.2f, -1.4f)
                                                        : gait_pose_leg(gait, moment, number);
        const float shin = 0.42f * thickness;
        Part *part = model_add(
            model, hide, shape_limb(leg.hip, leg.knee, thickness * (leg.fore ? 1 : 1.2f), 1.15f * shin));

        model_mark_foot(model, leg.foot);
        part_join(part, shape_limb(leg.knee, leg.foot, shin, shin));
        part_paint(part, socks, shape_ball(leg.foot, 0.8f * gait->bone_length));
        model_add(model, matte(HOOF_RGB), shape_ball(vector_offset(leg.foot, 0.2f, 0, 0), 1.2f * shin));
    }
}

/* A horn through `count` points on the left of the head, and its twin on the right. */
static void add_horns(Model *model, Transform head, Rgb colour, const Vector *points, int count, float radius)
{
    for (int side = -1; side <= 1; side += 2) {
        const Vector mirror = vector(1, side, 1);

        for (int i = 1; i < count; i++)
            model_add_in(model, head, matte(colour),
                         shape_limb(vector_multiply(points[i - 1], mirror),
                                    vector_multiply(points[i], mirror), radius * (1 - (i - 1.0f) / count),
                                    radius * (1 - (float)i / count)));
    }
}

/* From 0 to 1, as the head goes down to the grass and up again. */
static float grazing(const Moment *moment)
{
    return moment->action == ACTION_IDLE ? saturate(1.3f * sinf(HALF_TURN * (moment->phase + 0.12f))) : 0;
}

void build_goat(Model *model, const Moment *moment)
{
    static const Material coats[HERD_VARIANTS] = {
        {.colour = 0x38302e, .mottle = 0x54463c, .mottle_size = {1, 1, 3}, .gloss = 0.15f},
        {.colour = 0xa8683a, .mottle = 0x8a4e2a, .mottle_size = {1, 1, 3}},
    };
    static const Gait trot = {{0, 0.5f, 0.5f, 0}, 0.5f, 0.8f, 0.28f, {4.8f, 1.9f, 10.8f}, 5.05f};
    static const Vector horn[] = {
        {0.4f, 0.8f, 1.4f}, {-0.8f, 1.1f, 4}, {-3, 1.6f, 5.4f}, {-5.4f, 2.2f, 4.8f}};
    const Material coat = coats[moment->variant];
    const Material white = matte(0xf0e8d4);
    const Transform trunk = transform_at(vector(0, 0, 12.6f + 0.4f * gait_bounce(moment)));
    const Vector poll = vector(9 + 2 * grazing(moment), 0, 7.4f - 14 * grazing(moment));
    const Transform skull = transform_pitch(transform_move(trunk, poll), -0.7f * grazing(moment));

    gait_collapse(model, moment, 13, 4);
    model->frame = transform_scale(model->frame, vector(1.1f, 1.15f, 1.08f));
    if (moment->action == ACTION_RIDING)
        model->frame = transform_move(transform_yaw(model->frame, 90 * DEGREES), vector(0, 0, -8.5f));
    model->footprint = 7;

    Part *body = model_add_in(model, trunk, coat, shape_ellipsoid(vector_all(0), vector(7.6f, 3.5f, 3.9f)));
    body->melt = 1.4f;
    part_join(body, shape_limb(vector(5, 0, 0.8f), vector_offset(poll, -0.6f, 0, -0.8f), 2.5f, 1.5f));
    part_join(body, shape_limb(vector(-7, 0, 2), vector(-8.8f, 0.8f * gait_sway(moment), 4.8f), 0.8f, 0.5f));
    part_roughen(body, 0.35f, vector(0.9f, 0.9f, 3));
    if (moment->variant == 1)
        part_paint(body, white, shape_ellipsoid(vector(-1, 0, -1), vector(2.8f, 9, 7)));

    Part *head =
        model_add_in(model, skull, coat, shape_limb(vector_all(0), vector(3.7f, 0, -1.7f), 1.9f, 1.05f));
    part_join(head, shape_limb(vector(2.8f, 0, -2.4f), vector(2.5f, 0, -4.8f), 0.7f, 0.25f));
    part_paint(head, white, shape_limb(vector(1, 0, 1.6f), vector(4.4f, 0, -1), 0.8f, 1));
    for (int side = -1; side <= 1; side += 2) {
        model_add_in(
            model, skull, white,
            shape_limb(vector(-0.6f, 1.7f * side, 0.6f), vector(-0.6f, 3 * side, -2.2f), 0.55f, 0.8f));
        part_paint(head, matte(BEAST_EYE_RGB), shape_ball(vector(1.4f, 1.4f * side, 0.3f), 0.55f));
    }
    add_horns(model, skull, 0xc8b48c, horn, G_N_ELEMENTS(horn), 0.9f);
    add_legs(model, moment, &trot, coat, white, 1.55f);
}

void build_ox(Model *model, const Moment *moment)
{
    static const Gait plod = {{0, 0.25f, 0.5f, 0.75f}, 0.4f, 0.65f, 0.22f, {9.5f, 3.8f, 16.4f}, 7.6f};
    static const Vector horn[] = {{0, 2.2f, 2}, {0.2f, 6, 3}, {1, 7.8f, 6}, {1.6f, 6.8f, 9.6f}};
    static const Material hides[HERD_VARIANTS] = {
        {.colour = 0xa06438, .mottle = 0x70401e, .mottle_size = {5, 5, 5}, .gloss = 0.12f},
        {.colour = 0x54463e, .mottle = 0x362c28, .mottle_size = {5, 5, 5}, .gloss = 0.2f},
    };
    const Material hide = hides[moment->variant];
    const Material white = matte(0xf0e4cc);
    const Transform trunk = transform_roll(transform_at(vector(0, 0, 20.5f + 0.3f * gait_bounce(moment))),
                                           0.03f * gait_sway(moment));
    const Vector poll = vector(19.5f, 0.7f * gait_sway(moment), 3.5f);
    const Transform skull = transform_move(trunk, poll);
    const Vector tuft = vector(-16.4f, 2 * gait_sway(moment), -9);

    gait_collapse(model, moment, 22, 8);
    model->frame = transform_scale(model->frame, vector(1.08f, 1.15f, 1.1f));
    model->footprint = 13;

    Part *body = model_add_in(model, trunk, hide, shape_limb(vector(-8, 0, 0.3f), vector(6, 0, 0), 6.3f, 7));
    body->melt = 2.5f;
    part_join(body, shape_ellipsoid(vector(8, 0, 5.6f), vector(4.4f, 3.2f, 3.4f)));
    part_join(body, shape_limb(vector(10, 0, 1), vector_offset(poll, -1.5f, 0, -0.6f), 5, 3.2f));
    part_join(body, shape_ellipsoid(vector(13.5f, 0, -4.4f), vector(4, 1.2f, 4.2f)));
    part_paint(body, white, shape_ellipsoid(vector(-1, 0, -7), vector(8, 12, 4.6f)));
    model_add_in(model, trunk, hide, shape_limb(vector(-14, 0, 3.5f), tuft, 0.8f, 0.5f));
    model_add_in(model, trunk, matte(HOOF_RGB), shape_ellipsoid(tuft, vector(1, 1, 2.2f)));

    Part *head =
        model_add_in(model, skull, hide, shape_limb(vector_all(0), vector(5.2f, 0, -3.6f), 3.5f, 2.3f));
    part_paint(head, white, shape_limb(vector(2, 0, 2.6f), vector(5.6f, 0, -1.4f), 1.8f, 1.2f));
    part_paint(head, matte(0x54382e), shape_ball(vector(7, 0, -4.6f), 2.3f));
    for (int side = -1; side <= 1; side += 2) {
        part_join(head, shape_limb(vector(-0.8f, 3 * side, 0.4f), vector(-1, 5.8f * side, -0.4f), 0.8f, 1));
        part_paint(head, matte(BEAST_EYE_RGB), shape_ball(vector(2.2f, 2.6f * side, 0.2f), 0.8f));
    }
    add_horns(model, skull, HORN_RGB, horn, G_N_ELEMENTS(horn), 1.25f);
    add_legs(model, moment, &plod, hide, white, 3.1f);
}

static void add_donkey_head(Model *model, Transform skull, Material hide, Material pale, Material dark)
{
    const Material halter = matte(0xa8362a);
    Part *head =
        model_add_in(model, skull, hide, shape_limb(vector_all(0), vector(5.8f, 0, -3.8f), 3, 1.95f));

    part_paint(head, pale, shape_ball(vector(6.8f, 0, -4.5f), 2.9f));
    part_paint(head, halter, shape_stripes(vector(5.8f, 0, -3.8f), 4.6f, 0.7f, 40));
    for (int side = -1; side <= 1; side += 2) {
        const Transform socket = transform_roll(
            transform_pitch(transform_move(skull, vector(-0.8f, 1.5f * side, 2)), 0.25f), -0.3f * side);
        Part *ear =
            model_add_in(model, socket, hide, shape_ellipsoid(vector(0, 0, 3.4f), vector(1.05f, 1.15f, 4)));

        part_paint(ear, dark, shape_band(6, 9));
        part_paint(head, pale, shape_ball(vector(1.9f, 2.2f * side, 0.3f), 1.15f));
        part_paint(head, matte(BEAST_EYE_RGB), shape_ball(vector(2, 2.2f * side, 0.3f), 0.75f));
        part_paint(head, matte(BEAST_EYE_RGB), shape_ball(vector(7.4f, 0.8f * side, -3.9f), 0.45f));
    }
}

static void add_donkey_saddle(Model *model, Transform trunk)
{
    Part *cloth = model_add_in(model, trunk, matte(0xa8362a),
                               shape_limb(vector(-6, 0, 0), vector(5, 0, 0), 5.9f, 5.9f));

    part_carve(cloth, shape_beyond(vector(1, 0, 0), 4.6f));
    part_carve(cloth, shape_beyond(vector(-1, 0, 0), 5.4f));
    part_carve(cloth, shape_beyond(vector(0, 0, -1), 1.8f));
    part_paint(cloth, matte(0xe9c260), shape_band(-2, -0.6f));
    part_paint(cloth, matte(0xefe4c8), shape_band(1.4f, 2.2f));
    part_paint(cloth, matte(0x2c5c8c), shape_band(2.2f, 3.6f));
}

/* They hang behind the saddle, where they leave room for a rider. */
static void add_panniers(Model *model, Transform trunk)
{
    for (int side = -1; side <= 1; side += 2) {
        const Transform base = transform_move(trunk, vector(-5.5f, 7.4f * side, -3.6f));

        gear_add_basket(model, transform_scale(base, vector(1.05f, 0.85f, 2.1f)));
    }
}

void build_donkey(Model *model, const Moment *moment)
{
    static const Gait amble = {{0, 0.3f, 0.5f, 0.8f}, 0.44f, 0.75f, 0.24f, {7.2f, 2.8f, 16.4f}, 7.7f};
    static const Material hides[HERD_VARIANTS] = {
        {.colour = 0x948a80, .mottle = 0x7c726a, .mottle_size = {3, 3, 3}},
        {.colour = 0x84705c, .mottle = 0x6c5844, .mottle_size = {3, 3, 3}},
    };
    const Material hide = hides[moment->variant];
    const Material pale = matte(0xece4d4);
    const Material dark = matte(0x3c322c);
    const Transform trunk = transform_at(vector(0, 0, 19.6f + 0.25f * gait_bounce(moment)));
    const Vector poll = vector(16, 0, 9 + 0.5f * gait_bounce(moment));
    const Vector tuft = vector(-13.4f, 1.6f * gait_sway(moment), -7);

    gait_collapse(model, moment, 21, 6);
    model->frame = transform_scale(model->frame, vector(1.1f, 1.15f, 1.08f));
    model->footprint = 10;

    Part *body = model_add_in(model, trunk, hide, shape_limb(vector(-6, 0, 0), vector(5, 0, 0), 5.2f, 5.2f));
    body->melt = 1.6f;
    part_join(body, shape_limb(vector(8, 0, 1.4f), vector_offset(poll, -1, 0, -1), 3.7f, 2.4f));
    part_paint(body, pale, shape_ellipsoid(vector(0, 0, -6), vector(9, 9, 3)));
    part_roughen(
        model_add_in(model, trunk, dark,
                     shape_limb(vector(6.4f, 0, 5.4f), vector_offset(poll, -2.4f, 0, 1.8f), 0.9f, 1.2f)),
        0.35f, vector_all(0.8f));
    model_add_in(model, trunk, hide, shape_limb(vector(-11, 0, 2.5f), tuft, 0.75f, 0.5f));
    model_add_in(model, trunk, dark, shape_ellipsoid(tuft, vector(1, 1, 2.4f)));
    add_donkey_head(model, transform_move(trunk, poll), hide, pale, dark);
    add_donkey_saddle(model, trunk);
    if (moment->variant == 1)
        add_panniers(model, trunk);
    add_legs(model, moment, &amble, hide, pale, 2.4f);
}
