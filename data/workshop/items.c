#include "items.h"

#include "noise.h"

#define WICKER 0x8a5a2a
#define DARK_WICKER 0x5a3618
#define CORD 0x3c2414
#define BLUE 0x2a56b0
#define SCARLET 0xb42a22

/* Tips the model towards the camera, which would otherwise see little of what lies flat. */
static void tip_forwards(Model *model, float lift)
{
    model->frame = transform_roll(transform_move(model->frame, vector(0, 0, lift)), 20 * DEGREES);
}

static void add_dish(Model *model, Material material, float radius, float depth)
{
    Part *dish =
        model_add(model, material, shape_ellipsoid(vector(0, 0, depth), vector(radius, radius, depth)));

    part_carve(dish, shape_beyond(vector(0, 0, 1), depth));
    part_carve(dish, shape_ellipsoid(vector(0, 0, depth), vector(radius - 1.3f, radius - 1.3f, depth / 2)));
    model->footprint = radius + 1;
}

void build_item_manna(Model *model, const Moment *moment)
{
    Part *basket = model_add(model, matte(WICKER), shape_ellipsoid(vector(0, 0, 7), vector(10, 10, 9)));
    Random random = {.seed = 16};

    part_carve(basket, shape_beyond(vector(0, 0, 1), 7.5f));
    part_paint(basket, matte(DARK_WICKER), shape_stripes(vector(0, 0, 1), 0.6f, 0.8f, 2.1f));
    model_add(model, matte(0xfffdf2), shape_ellipsoid(vector(0, 0, 7), vector(8, 8, 5)));
    for (int i = 0; i < 46; i++) {
        const Vector at = random_in_disc(&random, 7.6f);

        model_add(model, (Material){.colour = 0xffffff, .glow = 0.35f},
                  shape_ball(vector(at.x, at.y, 7 + sqrtf(64 - at.x * at.x - at.y * at.y) * 0.62f), 1.3f));
    }
    model->footprint = 11;
}

static void add_loaf(Model *model, Vector at, float turn)
{
    const Material crust = {.colour = 0x8e4a18, .mottle = 0xb46e2a, .mottle_size = {4, 4, 4}, .gloss = 0.2f};
    Part *loaf = model_add_in(model, transform_yaw(transform_at(at), turn), crust,
                              shape_ellipsoid(vector_all(0), vector(8, 6, 3.6f)));

    for (int cut = -1; cut <= 1; cut++)
        part_paint(loaf, matte(0xfbe6b4),
                   shape_limb(vector(3.6f * cut - 1, -3, 3), vector(3.6f * cut + 1, 3, 3), 0.9f, 0.9f));
}

void build_item_bread(Model *model, const Moment *moment)
{
    tip_forwards(model, 3);
    add_loaf(model, vector(3.5f, 4, 2.5f), -0.3f);
    add_loaf(model, vector(-3, -3, 2.5f), 0.25f);
    model->footprint = 12;
}

void build_item_dates(Model *model, const Moment *moment)
{
    tip_forwards(model, 3);
    for (int leaflet = -3; leaflet <= 3; leaflet++)
        model_add_in(model, transform_yaw(transform_at(vector(-8, 0, 0.8f)), 0.2f * leaflet), matte(0x4c8a2c),
                     shape_ellipsoid(vector(9, 0, 0), vector(11.5f, 1.9f, 0.7f)));
    for (int i = 0; i < 13; i++) {
        const Vector at = vector_around(i * GOLDEN_ANGLE, 1.75f * sqrtf(i), 7 - 0.36f * i);

        model_add_in(
            model, transform_yaw(transform_at(at), 1.1f * i),
            (Material){.colour = rgb_between(0x5a1c10, 0x9a3a14, noise_hash(i, 0, 0)), .gloss = 0.7f},
            shape_ellipsoid(vector_all(0), vector(3.2f, 1.9f, 1.9f)));
    }
    model->footprint = 11;
}

void build_item_quail_meat(Model *model, const Moment *moment)
{
    const Material roast = {.colour = 0x9a4414, .mottle = 0xcc7628, .mottle_size = {4, 4, 4}, .gloss = 0.6f};

    tip_forwards(model, 2.5f);
    add_dish(model, matte(0x3e5a62), 11.5f, 2);
    model_add(model, roast, shape_ellipsoid(vector(-2, 0, 5), vector(6.6f, 5, 4.6f)));
    for (int side = -1; side <= 1; side += 2) {
        const Vector knee = vector(6, 3.6f * side, 7.5f);
        const Vector end = vector_offset(knee, 3, 0, 2.6f);

        model_add(model, roast, shape_limb(vector(1, 4.4f * side, 4.6f), knee, 2.9f, 1.2f));
        part_join(model_add(model, matte(0xfff6e0), shape_limb(knee, end, 0.8f, 0.8f)),
                  shape_ball(end, 1.4f));
    }
}

void build_item_water_skin(Model *model, const Moment *moment)
{
    const Material hide = {.colour = 0x5c3620, .mottle = 0x84522c, .mottle_size = {5, 5, 5}, .gloss = 0.35f};
    Part *skin = model_add(model, hide, shape_ellipsoid(vector(-1.5f, 0, 6.5f), vector(9, 6, 7)));

    skin->melt = 4;
    part_join(skin, shape_limb(vector(2, 0, 9), vector(6.5f, 0, 17), 4, 1.5f));
    part_join(skin, shape_ball(vector(-9, 0, 11), 1.4f));
    part_paint(skin, matte(0x3c9ad8), shape_stripes(vector(0.4f, 0, 1), 6.4f, 2.6f, 100));
    model_add(model, matte(0xe8d2a0), shape_limb(vector(6.6f, 0, 17.4f), vector(7.6f, 0, 19.4f), 1.7f, 1.9f));

    Part *strap =
        model_add(model, matte(CORD), shape_limb(vector(-9, 0, 11), vector(-7, 0, 17.5f), 0.7f, 0.7f));
    part_join(strap, shape_limb(vector(-7, 0, 17.5f), vector(-1, 0, 19.5f), 0.7f, 0.7f));
    part_join(strap, shape_limb(vector(-1, 0, 19.5f), vector(5.5f, 0, 16), 0.7f, 0.7f));
    model->footprint = 11;
}

void build_item_balm(Model *model, const Moment *moment)
{
    const Material glaze = {.colour = 0x1f8a62, .gloss = 0.9f};
    Part *jar = model_add(model, glaze, shape_ellipsoid(vector(0, 0, 7), vector(7.4f, 7.4f, 7.2f)));

    jar->melt = 2;
    part_join(jar, shape_limb(vector(0, 0, 10), vector(0, 0, 16), 2.8f, 2.4f));
    part_join(jar, shape_ellipsoid(vector(0, 0, 17), vector(4.2f, 4.2f, 1.2f)));
    part_paint(jar, matte(0xf4ead0), shape_band(8, 10));
    model_add(model, matte(SCARLET), shape_ellipsoid(vector(0, 0, 19), vector(2.5f, 2.5f, 2.2f)));
    model->footprint = 9;
}

void build_item_torch(Model *model, const Moment *moment)
{
    const Vector head = vector(4, 0, 14);

    model_add(model, matte(0x6a4222), shape_limb(vector(-8, 0, 1.5f), head, 1.3f, 1.8f));
    part_paint(model_add(model, matte(0x2c2018), shape_limb(vector(1.2f, 0, 11), head, 2.6f, 3.2f)),
               matte(0x8a7450), shape_stripes(vector(1, 0, 1), 0, 0.6f, 2));

    Part *flame = model_add(model, (Material){.colour = 0xff5a14, .glow = 1},
                            shape_limb(vector(5, -1, 17), vector(6.5f, -1, 26), 4, 0.3f));
    part_join(flame, shape_limb(vector(3.5f, -1, 18), vector(1.5f, -1, 23.5f), 2, 0.3f));
    model_add(model, (Material){.colour = 0xffe648, .glow = 1},
              shape_limb(vector(5, -4, 18), vector(5.6f, -4, 23), 2.2f, 0.3f));
    model->footprint = 8;
}

void build_item_scroll(Model *model, const Moment *moment)
{
    const Material parchment = {.colour = 0xfff4d6, .glow = 0.2f};

    model->frame = transform_roll(transform_move(model->frame, vector(0, 0, 7)), 35 * DEGREES);

    Part *sheet = model_add(model, parchment, shape_box(vector_all(0), vector(8, 7, 0.4f)));
    for (int line = 0; line < 4; line++)
        part_paint(sheet, matte(CORD), shape_box(vector(0, 3 * line - 4.5f, 0), vector(4.2f, 0.55f, 2)));
    for (int side = -1; side <= 1; side += 2) {
        const float x = 8.4f * side;

        model_add(model, parchment, shape_limb(vector(x, -5.6f, 1), vector(x, 5.6f, 1), 2.5f, 2.5f));
        model_add(model, matte(0x6a2c18), shape_limb(vector(x, -10, 1), vector(x, 10, 1), 1.3f, 1.3f));
    }
    model->footprint = 12;
}

/* A heap of rings and ingots on a cloth. */
static void add_treasure(Model *model, Material metal, Rgb cloth)
{
    tip_forwards(model, 3.5f);
    model_add(model, matte(cloth), shape_ellipsoid(vector(0, 0, 0.5f), vector(12, 10.5f, 1.2f)));
    for (int i = 0; i < 3; i++) {
        const Vector at = i < 2 ? vector(-1, 5 * i - 1.5f, 3.2f) : vector(-1, 1, 6.8f);

        part_join(model_add_in(model, transform_yaw(transform_at(at), 0.35f), metal,
                               shape_box(vector_all(0), vector(6.4f, 2, 1.6f))),
                  shape_ellipsoid(vector(0, 0, 1), vector(6, 2, 1.3f)));
    }
    for (int i = 0; i < 3; i++)
        model_add(model, metal,
                  shape_ellipsoid(vector(4.2f * i - 1.5f, 1.6f * i - 6.6f, 2.4f), vector(2.2f, 2.2f, 1.2f)));
    model->footprint = 12;
}

void build_item_gold(Model *model, const Moment *moment)
{
    add_treasure(model, (Material){.colour = 0xffc21e, .gloss = 1.4f}, 0x7a1a20);
}

void build_item_silver(Model *model, const Moment *moment)
{
    add_treasure(model, (Material){.colour = 0xc4d4f0, .gloss = 1.4f}, 0x22305e);
}

void build_item_linen(Model *model, const Moment *moment)
{
    static const struct {
        Vector at;
        Rgb colour, border;
    } bolts[] = {{{0, -3.8f, 3.8f}, 0xfbfaff, BLUE},
                 {{1, 3.8f, 3.8f}, SCARLET, 0xfbfaff},
                 {{0, 0, 10}, 0xfbfaff, 0x7a2a8a}};

    model->frame = transform_yaw(model->frame, 25 * DEGREES);
    for (gsize i = 0; i < G_N_ELEMENTS(bolts); i++) {
        Part *bolt = model_add_in(model, transform_at(bolts[i].at), matte(bolts[i].colour),
                                  shape_limb(vector(-10, 0, 0), vector(10, 0, 0), 3.8f, 3.8f));

        part_carve(bolt, shape_beyond(vector(1, 0, 0), 9.5f));
        part_carve(bolt, shape_beyond(vector(-1, 0, 0), 9.5f));
        part_paint(bolt, matte(bolts[i].border), shape_stripes(vector(1, 0, 0), 6, 2, 12));
        part_paint(bolt, matte(0x8c8478), shape_ball(vector(-9.5f, 0, 0), 1.3f));
    }
    model->footprint = 12;
}
