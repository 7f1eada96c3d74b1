#include "animals.h"

#include "gait.h"

typedef struct {
    Rgb wool, wool_shade, face;
    gboolean horned;
} Fleece;

static void add_horn(Model *model, Transform head, float side)
{
    const int segments = 7;
    Vector from = vector(0, 1.1f * side, 1.6f);

    for (int i = 1; i <= segments; i++) {
        const float curl = 1.3f + 0.62f * i;
        const Vector to = vector(-0.9f + 2 * cosf(curl), (1.4f + 0.27f * i) * side, 0.4f + 2 * sinf(curl));

        model_add_in(model, head, matte(i % 2 ? 0xd8c49a : 0xc0a87c),
                     shape_limb(from, to, 1.05f - 0.09f * i, 0.96f - 0.09f * i));
        from = to;
    }
}

static void add_sheep_head(Model *model, Transform frame, const Fleece *fleece)
{
    Part *head = model_add_in(model, frame, matte(fleece->face),
                              shape_limb(vector(0, 0, 0), vector(3.5f, 0, -1.6f), 2.1f, 1.2f));

    part_paint(head, matte(0x4a322a), shape_ball(vector(4.7f, 0, -1.7f), 0.7f));
    for (int side = -1; side <= 1; side += 2) {
        part_join(head, shape_limb(vector(-0.5f, 1.7f * side, 0.7f), vector(-0.4f, 3.7f * side, -0.6f), 0.55f,
                                   0.7f));
        part_paint(head, matte(BEAST_EYE_RGB), shape_ball(vector(1.5f, 1.45f * side, 0.4f), 0.55f));
        if (fleece->horned)
            add_horn(model, frame, side);
    }
    part_roughen(model_add_in(model, frame, matte(fleece->wool), shape_ball(vector(-0.6f, 0, 1.2f), 1.6f)),
                 0.4f, vector_all(1));
}

void build_sheep(Model *model, const Moment *moment)
{
    static const Fleece fleeces[SHEEP_VARIANTS] = {
        {0xf4ecd6, 0xe2d2b0, 0xdcbc98, FALSE},
        {0xf0e6cc, 0xdac8a4, 0x43302a, FALSE},
        {0x8c6848, 0x6e5038, 0x4c3626, TRUE},
    };
    static const Gait trot = {{0, 0.5f, 0.5f, 0}, 0.55f, 0.8f, 0.25f, {4.8f, 2.3f, 8.6f}, 4};
    const Fleece *fleece = &fleeces[moment->variant];
    const Material wool = {
        .colour = fleece->wool, .mottle = fleece->wool_shade, .mottle_size = {2, 2, 2}, .glow = 0.15f};
    const Transform trunk = transform_at(vector(0, 0, 11 + 0.4f * gait_bounce(moment)));
    const gboolean carried = moment->action == ACTION_RIDING;
    const float grazing =
        moment->action == ACTION_IDLE ? saturate(1.3f * sinf(HALF_TURN * (moment->phase + 0.12f))) : 0;
    const Vector poll = vector(10 + grazing, 0, 4.3f - (9.5f + moment->frame % 2) * grazing);

    gait_collapse(model, moment, 12, 5);
    model->frame = transform_scale(model->frame, vector(1.12f, 1.14f, 1.08f));

    /* A carried sheep lies across its bearer with its legs tucked in, and its belly on the anchor. */
    if (carried)
        model->frame = transform_move(transform_yaw(model->frame, 90 * DEGREES), vector(0, 0, -6));
    model->footprint = 8;

    Part *body = model_add_in(model, trunk, wool, shape_ellipsoid(vector(0, 0, 0), vector(8.2f, 4.8f, 4.7f)));
    body->melt = 1.6f;
    part_join(body, shape_limb(vector(4.5f, 0, 0.5f), vector_offset(poll, -2, 0, -0.7f), 3.7f, 2.3f));
    part_join(body, shape_ellipsoid(vector(-8.2f, 0.6f * gait_sway(moment), -1.4f), vector(1.6f, 2, 2.8f)));
    part_roughen(body, 0.8f, vector_all(1.6f));
    add_sheep_head(model,
                   transform_pitch(transform_move(trunk, poll), 0.08f * gait_bounce(moment) - 0.7f * grazing),
                   fleece);

    for (int number = 0; number < LEG_COUNT; number++) {
        const Leg leg =
            carried ? gait_bend_leg(&trot, number, 1.2f, -1.4f) : gait_pose_leg(&trot, moment, number);
        Part *part = model_add(model, matte(fleece->face), shape_limb(leg.hip, leg.knee, 1.4f, 0.8f));

        model_mark_foot(model, leg.foot);
        part_join(part, shape_limb(leg.knee, leg.foot, 0.75f, 0.7f));
        part_paint(part, matte(0x33241c), shape_ball(leg.foot, 1.1f));
    }
}

static void add_camel_head(Model *model, Transform frame, Material fur)
{
    Part *head =
        model_add_in(model, frame, fur, shape_ellipsoid(vector(0.6f, 0, 0), vector(3.2f, 2.3f, 2.4f)));

    head->melt = 0.9f;
    part_join(head, shape_limb(vector(2, 0, 0), vector(6, 0, -0.6f), 1.8f, 1.5f));
    part_join(head, shape_limb(vector(2, 0, -1.2f), vector(5.6f, 0, -2), 1.1f, 0.8f));
    part_paint(head, matte(0x9c2f22), shape_box(vector(4.1f, 0, 0), vector(0.4f, 4, 4)));
    part_paint(head, matte(0x9c2f22), shape_box(vector(1, 0, -0.6f), vector(3, 4, 0.3f)));
    for (int side = -1; side <= 1; side += 2) {
        part_join(head,
                  shape_limb(vector(-1.2f, 1.7f * side, 1.5f), vector(-2, 2.6f * side, 2.9f), 0.6f, 0.35f));
        part_paint(head, matte(BEAST_EYE_RGB), shape_ball(vector(1.9f, 1.9f * side, 0.9f), 0.7f));
        part_paint(head, matte(BEAST_EYE_RGB), shape_ball(vector(7.1f, 0.7f * side, 0), 0.4f));
    }
}

/* The barrel and the hump, `slack` further out than the hide. */
static Part *add_camel_back(Model *model, Transform trunk, Material material, float slack)
{
    Part *back =
        model_add_in(model, trunk, material,
                     shape_ellipsoid(vector(0, 0, 0), vector(12.5f + slack, 5.8f + slack, 6.6f + slack)));

    back->melt = 3;
    part_join(back, shape_ellipsoid(vector(-1, 0, 6), vector(7 + slack, 4.3f + slack, 7.2f + slack)));
    return back;
}

static void add_saddle_cloth(Model *model, Transform trunk)
{
    const Material gold = matte(0xe9c260);
    Part *cloth = add_camel_back(model, trunk, gold, 0.6f);

    part_carve(cloth, shape_beyond(vector(1, 0, 0), 6.6f));
    part_carve(cloth, shape_beyond(vector(-1, 0, 0), 8.6f));
    part_carve(cloth, shape_beyond(vector(0, 0, -1), -1));
    part_paint(cloth, MATERIAL_TEAM, shape_box(vector(-1, 0, 12), vector(6.7f, 20, 9.9f)));
    part_paint(cloth, matte(0xefe4c8), shape_band(3.9f, 4.9f));
    part_paint(cloth, matte(0xa8362a), shape_band(9.4f, 10.6f));
    for (int tassel = 0; tassel < 8; tassel++) {
        const int along = tassel / 2;
        const Vector knot = vector(-7 + 4 * along, tassel % 2 ? 6.2f : -6.2f, 0.6f);

        model_add_in(model, trunk, matte(0xa8362a),
                     shape_limb(knot, vector_offset(knot, 0, 0, -1.8f), 0.4f, 0.75f));
    }
}

static void add_baggage(Model *model, Transform trunk)
{
    const Material sacking = {.colour = 0xd2b888, .mottle = 0xb09060, .mottle_size = {2, 2, 2}};

    for (int side = -1; side <= 1; side += 2) {
        Part *sack =
            model_add_in(model, trunk, sacking, shape_ellipsoid(vector(-1, 7.2f * side, 2), vector(4, 3, 4)));

        part_join(sack, shape_limb(vector(-1, 6.4f * side, 5), vector(-1, 4 * side, 10), 1.1f, 0.5f));
        part_paint(sack, matte(0x6a4226), shape_band(1.4f, 2.6f));
        part_roughen(sack, 0.4f, vector_all(2));
    }

    Part *rug = model_add_in(model, trunk, matte(0xa8362a),
                             shape_limb(vector(-9.5f, -4.5f, 7.6f), vector(-9.5f, 4.5f, 7.6f), 2.1f, 2.1f));
    part_paint(rug, matte(0xe9d6a4), shape_stripes(vector(0, 1, 0), 0, 0.9f, 3));
}

void build_camel(Model *model, const Moment *moment)
{
    /* A camel paces: the two legs on each side move almost together. */
    static const Gait pace = {{0, 0.08f, 0.5f, 0.58f}, 0.36f, 0.7f, 0.2f, {8, 3.2f, 27.6f}, 13.5f};
    const gboolean laden = moment->variant == 1;
    const Material fur = {.colour = laden ? 0xb98750 : 0xcfa268,
                          .mottle = laden ? 0x9a6a3a : 0xb4834c,
                          .mottle_size = {4, 4, 4}};
    const Transform trunk = transform_roll(transform_at(vector(0, 0, 30 + 0.4f * gait_bounce(moment))),
                                           0.04f * gait_sway(moment));
    const Vector poll = vector(23.5f + 0.7f * gait_bounce(moment), 0, 12.5f);

    gait_collapse(model, moment, 35, 8);
    model->frame = transform_scale(model->frame, vector(1.12f, 1.25f, 1.16f));
    model->footprint = 10;

    Part *body = add_camel_back(model, trunk, fur, 0);
    part_join(body, shape_limb(vector(10, 0, 0), vector(17, 0, -1.6f), 3.8f, 2.3f));
    part_join(body, shape_limb(vector(18.5f, 0, -1), vector(21.8f, 0, 3.5f), 1.9f, 1.7f));
    part_join(body, shape_limb(vector(22.4f, 0, 5.5f), vector_offset(poll, -0.4f, 0, -1), 1.6f, 1.7f));
    part_join(body, shape_ellipsoid(vector(5, 0, -3), vector(5.5f, 4, 4.6f)));
    add_camel_head(model, transform_move(trunk, poll), fur);
    model_add_in(model, trunk, matte(0x7a4e28),
                 shape_limb(vector(-12.4f, 0, 2), vector(-14.6f, 1.5f * gait_sway(moment), -8), 0.6f, 0.9f));

    for (int number = 0; number < LEG_COUNT; number++) {
        const Leg leg = gait_pose_leg(&pace, moment, number);
        Part *part = model_add(model, fur, shape_limb(leg.hip, leg.knee, leg.fore ? 2.9f : 3.6f, 1.1f));

        model_mark_foot(model, leg.foot);
        part_join(part, shape_ball(leg.knee, 1.5f));
        part_join(part, shape_limb(leg.knee, leg.foot, 1.05f, 0.9f));
        part_join(part, shape_ellipsoid(vector_offset(leg.foot, 0.7f, 0, 0), vector(2.1f, 1.6f, 1.1f)));
        part_paint(part, matte(0x8c643c), shape_ball(leg.foot, 3));
    }
    add_saddle_cloth(model, trunk);
    if (laden)
        add_baggage(model, trunk);
}
