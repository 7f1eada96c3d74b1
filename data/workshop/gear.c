#include "gear.h"

#define SHIELD_TURN (42 * DEGREES)

static const Material wood = {.colour = 0x5f3c20, .mottle = 0x83582f, .mottle_size = {1, 1, 5}};
static const Material blade = {.colour = 0xe6bd62, .gloss = 1.4f, .glow = 0.3f};

void gear_add_staff(Model *model, Transform hand)
{
    static const Vector knots[] = {{0, 0, -25}, {0.3f, 0, -8},    {-0.2f, 0, 9},   {0.1f, 0, 18},
                                   {1, 0, 21},  {2.8f, 0, 21.6f}, {3.8f, 0, 19.8f}};
    const Transform upright = transform_roll(hand, 0.07f);

    for (gsize i = 1; i < G_N_ELEMENTS(knots); i++)
        model_add_in(model, upright, wood,
                     shape_limb(knots[i - 1], knots[i], 0.55f + 0.03f * i, 0.58f + 0.03f * i));
}

void gear_add_spear(Model *model, Transform hand)
{
    const Transform slanted = transform_roll(hand, 0.08f);
    Part *point =
        model_add_in(model, slanted, blade, shape_limb(vector(0, 0, 20), vector(0, 0, 22.5f), 0.45f, 1.15f));

    part_join(point, shape_limb(vector(0, 0, 22.5f), vector(0, 0, 28), 1.15f, 0.1f));
    model_add_in(model, slanted, wood, shape_limb(vector(0, 0, -23), vector(0, 0, 20), 0.55f, 0.5f));
}

void gear_add_sword(Model *model, Transform hand)
{
    const Transform flat =
        transform_scale(transform_yaw(transform_roll(hand, 0.25f), 0.6f), vector(1, 0.55f, 1));
    Part *edge = model_add_in(model, flat, blade, shape_limb(vector(0, 0, 2), vector(0, 0, 10), 0.8f, 1.15f));

    part_join(edge, shape_limb(vector(0, 0, 10), vector(0, 0, 14.5f), 1.15f, 0.15f));
    model_add_in(model, flat, wood, shape_limb(vector(-1.7f, 0, 1.8f), vector(1.7f, 0, 1.8f), 0.65f, 0.65f));
    model_add_in(model, hand, MATERIAL_BRONZE, shape_ball(vector(0, 0, -1.9f), 0.8f));
}

void gear_add_sickle_sword(Model *model, Transform hand)
{
    static const Vector spine[] = {{0, 0, 1},     {0, 0, 6},     {1.8f, 0, 8},
                                   {2.6f, 0, 11}, {1.8f, 0, 14}, {-0.4f, 0, 16}};
    const Transform flat =
        transform_scale(transform_yaw(transform_roll(hand, 0.25f), 0.4f), vector(1, 0.6f, 1));
    Part *edge = model_add_in(model, flat, blade, shape_limb(spine[0], spine[1], 0.65f, 0.7f));

    for (gsize i = 2; i < G_N_ELEMENTS(spine); i++)
        part_join(edge, shape_limb(spine[i - 1], spine[i], 1, i + 1 < G_N_ELEMENTS(spine) ? 1 : 0.3f));
    model_add_in(model, hand, wood, shape_ball(vector(0, 0, -1.9f), 0.85f));
}

void gear_add_sling(Model *model, Transform hand, gboolean loaded)
{
    const Vector pouch = vector(0, 0, loaded ? 10 : 11.5f);

    model_add_in(model, hand, matte(0x4a2e1a), shape_limb(vector(0, 0, 0), pouch, 0.32f, 0.38f));
    model_add_in(model, hand, matte(0x7a4c28), shape_ellipsoid(pouch, vector(0.9f, 0.9f, 1.6f)));
    if (loaded)
        model_add_in(model, hand, matte(0xc8c2b4), shape_ball(pouch, 1.3f));
}

void gear_add_mallet(Model *model, Transform hand)
{
    model_add_in(model, hand, wood, shape_limb(vector(0, 0, -1.5f), vector(0, 0, 7), 0.55f, 0.55f));
    model_add_in(model, hand, matte(0x8c8478), shape_box(vector(0, 0, 7.4f), vector(2.3f, 1.3f, 1.4f)));
}

void gear_add_loaf(Model *model, Transform hand)
{
    model_add_in(model, hand, matte(0xecc070),
                 shape_ellipsoid(vector(0.6f, 0, 1.2f), vector(1.9f, 1.9f, 1.1f)));
}

void gear_add_arrow(Model *model, Vector nock, Vector direction)
{
    const Vector point = vector_advance(nock, direction, ARROW_LENGTH);

    model_add(model, matte(0x6a4422), shape_limb(nock, point, 0.38f, 0.38f));
    model_add(model, blade,
              shape_limb(vector_advance(point, direction, -2.6f), vector_advance(point, direction, 0.6f),
                         0.95f, 0.15f));
    model_add(
        model, matte(0xf6efdc),
        shape_limb(vector_advance(nock, direction, 1), vector_advance(nock, direction, 4), 0.95f, 0.45f));
}

/* A point `along` a bow from -1 to 1, whose tips lie `bend` behind its grip. */
static Vector bow_point(const Transform *hand, float along, float bend)
{
    return transform_point(hand, vector(0.6f - bend * along * along, 0, (14.5f - 0.4f * bend) * along));
}

void gear_add_bow(Model *model, Transform hand, const Vector *nock)
{
    const int segments = 4;
    const float pull = nock != NULL ? vector_length(vector_subtract(hand.origin, *nock)) : 0;
    const float bend = 3.8f + 0.17f * pull;

    for (int end = -1; end <= 1; end += 2) {
        const Vector tip = bow_point(&hand, end, bend);
        const Vector middle = nock != NULL ? *nock : vector_mix(tip, bow_point(&hand, -end, bend), 0.5f);

        for (int i = 0; i < segments; i++)
            model_add(model, wood,
                      shape_limb(bow_point(&hand, (float)(end * i) / segments, bend),
                                 bow_point(&hand, (float)(end * (i + 1)) / segments, bend), 0.8f - 0.08f * i,
                                 0.72f - 0.08f * i));
        model_add(model, matte(0xf0e6cc), shape_limb(tip, middle, 0.17f, 0.17f));
    }
    if (nock != NULL)
        gear_add_arrow(model, *nock,
                       vector_unit(vector_subtract(vector_offset(hand.origin, 0, 0, 1), *nock)));
}

void gear_add_quiver(Model *model, Transform chest)
{
    const Transform slung = transform_roll(transform_move(chest, vector(-4.4f, 0, 4)), 0.5f);
    Part *quiver = model_add_in(model, slung, matte(0x7a4424),
                                shape_limb(vector(0, 0, -5), vector(0, 0, 6), 1.4f, 1.8f));

    part_paint(quiver, MATERIAL_TEAM, shape_band(2.5f, 5));
    for (int arrow = 0; arrow < 3; arrow++)
        model_add_in(model, slung, matte(0xf6efdc),
                     shape_limb(vector_around(2.1f * arrow, 0.6f, 7),
                                vector_around(2.1f * arrow, 1.2f, 10.5f), 0.35f, 0.7f));
}

void gear_add_flame(Model *model, Transform base, float height, float phase)
{
    const float cycle = FULL_TURN * phase;
    const float radius = 0.25f * height;
    Part *flame = model_add_in(model, base, (Material){.colour = 0xff7414, .glow = 1.5f},
                               shape_ball(vector(0, 0, radius), radius));

    for (int tongue = 0; tongue < 3; tongue++) {
        const float lag = FULL_TURN * tongue / 3;
        const Vector tip = vector_around(lag + 0.8f * sinf(cycle + lag), 0.6f * radius,
                                         height * (0.8f + 0.22f * sinf(cycle + 2 * lag)));

        part_join(flame,
                  shape_limb(vector_around(lag, 0.3f * radius, 1.3f * radius), tip, 0.68f * radius, 0.1f));
    }
    part_paint(flame, (Material){.colour = 0xffb52a, .glow = 1.5f},
               shape_band(0, height * (0.58f + 0.05f * cosf(cycle))));
    part_paint(flame, (Material){.colour = 0xfff0a0, .glow = 1.5f},
               shape_band(0, height * (0.33f + 0.04f * sinf(cycle))));
}

void gear_add_fire_bowl(Model *model, Transform base, float phase)
{
    Part *bowl = model_add_in(model, base, MATERIAL_BRONZE,
                              shape_ellipsoid(vector(0, 0, 1.6f), vector(3.2f, 3.2f, 2)));

    part_carve(bowl, shape_beyond(vector(0, 0, 1), 1.8f));
    gear_add_flame(model, transform_move(base, vector(0, 0, 1)), 7, phase);
}

/* Faces +x, turned outwards so that it shows from the front and from the side. */
static Transform shield_frame(Transform hand)
{
    return transform_move(transform_yaw(hand, SHIELD_TURN), vector(1.5f, 0.4f, 0));
}

static Shape disc_region(float height, float radius)
{
    return shape_limb(vector(0, 0, height), vector(3, 0, height), radius, radius);
}

void gear_add_round_shield(Model *model, Transform hand)
{
    const Material leather = {.colour = 0x7a4c28, .gloss = 0.15f};
    const Transform frame = transform_scale(shield_frame(hand), vector(1, 1, 1.2f));
    Part *shield = model_add_in(model, frame, MATERIAL_BRONZE,
                                shape_ellipsoid(vector(0, 0, 0), vector(1.3f, 5.3f, 5.3f)));

    part_paint(shield, MATERIAL_TEAM, disc_region(0, 4.3f));
    part_paint(shield, matte(0xefe4c8), disc_region(0, 2.2f));
    part_paint(shield, leather, shape_beyond(vector(-1, 0, 0), 0.5f));
    model_add_in(model, frame, MATERIAL_BRONZE, shape_ball(vector(0.8f, 0, 0), 1.4f));
}

void gear_add_hide_shield(Model *model, Transform hand)
{
    const Transform frame = transform_scale(shield_frame(hand), vector(1, 1, 1.2f));
    Part *shield =
        model_add_in(model, frame, MATERIAL_TEAM, shape_ellipsoid(vector(0, 0, 0), vector(1.4f, 4.4f, 4.4f)));

    part_paint(shield, (Material){.colour = 0x3e2c20, .gloss = 0.2f}, disc_region(0, 3));
    part_paint(shield, matte(0x5a3c24), shape_beyond(vector(-1, 0, 0), 0.5f));
    model_add_in(model, frame, matte(0xe8dcc0), shape_limb(vector(1, 0, 0), vector(2.8f, 0, 0), 1.1f, 0.3f));
}

void gear_add_tall_shield(Model *model, Transform hand, Rgb hide)
{
    static const Vector spots[] = {{0, -1.6f, -0.4f}, {0, 1.9f, -3.2f}, {0, -1.2f, -6.2f}};
    const Transform frame = shield_frame(hand);
    const Transform flattened = transform_scale(frame, vector(0.2f, 1, 1));
    Part *shield = model_add_in(model, flattened, MATERIAL_TEAM,
                                shape_limb(vector(0, 0, -9), vector(0, 0, 3.6f), 4.8f, 4.5f));

    part_carve(shield, shape_beyond(vector(0, 0, -1), 9.5f));
    part_paint(shield, matte(0xefe4c8), shape_box(vector(0, 0, -2.4f), vector(9, 3.2f, 5.8f)));
    part_paint(shield, matte(0xefe4c8), shape_ellipsoid(vector(0, 0, 3.4f), vector(30, 3.2f, 3.2f)));
    for (gsize i = 0; i < G_N_ELEMENTS(spots); i++)
        part_paint(shield, matte(hide), shape_ellipsoid(spots[i], vector(30, 1.5f, 1.7f)));
    part_paint(shield, matte(0x8a6238), shape_beyond(vector(-1, 0, 0), 3));
    model_add_in(model, frame, MATERIAL_BRONZE,
                 shape_ellipsoid(vector(0.8f, 0, 3.6f), vector(0.8f, 1.4f, 1.5f)));
}

void gear_add_helmet(Model *model, Transform head, Material material)
{
    Part *helmet = model_add_in(model, head, material,
                                shape_ellipsoid(vector(-0.2f, 0, 1.2f), vector(3.7f, 3.5f, 3.4f)));

    helmet->melt = 1.5f;
    part_join(helmet, shape_limb(vector(-0.4f, 0, 3), vector(-0.9f, 0, 5.7f), 1.6f, 0.35f));
    part_carve(helmet, shape_beyond(vector(0.3f, 0, -1), -0.7f));
    part_paint(helmet, MATERIAL_TEAM, shape_beyond(vector(0.3f, 0, -1), -1.8f));
}

void gear_add_jar(Model *model, Transform base)
{
    const Material clay = {.colour = 0xb45c30, .gloss = 0.3f};
    Part *jar =
        model_add_in(model, base, clay, shape_ellipsoid(vector(0, 0, 2.4f), vector(2.5f, 2.5f, 2.7f)));

    part_join(jar, shape_limb(vector(0, 0, 4), vector(0, 0, 6.2f), 0.9f, 1.35f));
    part_carve(jar, shape_ball(vector(0, 0, 7.3f), 1.25f));
    part_paint(jar, matte(0xecd7ab), shape_band(2.7f, 3.4f));
    part_paint(jar, matte(0x3a1e10), shape_ball(vector(0, 0, 6.8f), 0.95f));
}

void gear_add_basket(Model *model, Transform base)
{
    Part *basket = model_add_in(model, base, matte(0xc9a05a),
                                shape_ellipsoid(vector(0, 0, 2.4f), vector(3.7f, 3.7f, 2.7f)));

    part_carve(basket, shape_beyond(vector(0, 0, 1), 2.5f));
    part_paint(basket, matte(0x8a6232), shape_stripes(vector(0, 0, 1), 2.4f, 0.5f, 1.1f));
    for (int loaf = 0; loaf < 4; loaf++)
        model_add_in(model, base, matte(loaf % 2 ? 0xe2b46c : 0xcf8f48),
                     shape_ellipsoid(vector_around(loaf * FULL_TURN / 4, 1.5f, 2.8f), vector(1.5f, 1.5f, 1)));
}

void gear_add_bundle(Model *model, Transform chest, Rgb cloth)
{
    Part *sack =
        model_add_in(model, chest, matte(cloth), shape_ellipsoid(vector(-5, 0, 3.6f), vector(2.7f, 3.6f, 4)));
    Part *blanket = model_add_in(model, chest, matte(0x9c3a26),
                                 shape_limb(vector(-5.2f, -3, 8.2f), vector(-5.2f, 3, 8.2f), 1.7f, 1.7f));
    const Shape straps = shape_stripes(vector(0, 1, 0), 1.7f, 0.7f, 3.4f);

    part_roughen(sack, 0.5f, vector_all(2));
    part_paint(sack, matte(0x5a3a20), straps);
    part_paint(blanket, matte(0xe2c88e), straps);
}
