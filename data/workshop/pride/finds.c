#include "finds.h"

#include "plants.h"

static const Material ivory = {.colour = 0xf4ecd8};
static const Material flesh = {0x9c2824, 0xc8544c, {4, 1.5f, 1.5f}, .gloss = 0.3f};

static void lay_aslant(Model *model, float height)
{
    model->frame = transform_yaw(transform_move(model->frame, vector(0, 0, height)), 0.6f);
    model->footprint = 8;
}

static void add_knuckle(Part *bone, float x)
{
    part_join(bone, shape_ball(vector(x, 2, 0.8f), 2.6f));
    part_join(bone, shape_ball(vector(x, -2, -0.8f), 2.6f));
}

void build_item_bone(Model *model, const Moment *moment)
{
    lay_aslant(model, 3.2f);

    Part *bone = model_add(model, ivory, shape_limb(vector(-10, 0, 0), vector(10, 0, 0), 1.7f, 1.7f));
    add_knuckle(bone, -10.5f);
    add_knuckle(bone, 10.5f);
}

void build_item_stick(Model *model, const Moment *moment)
{
    lay_aslant(model, 2);

    Part *stick = model_add(model, (Material){0x54341c, 0x845830, {5, 1, 1}},
                            shape_limb(vector(-14, 0, 0), vector(1, 1.5f, 0), 2, 1.7f));
    part_join(stick, shape_limb(vector(1, 1.5f, 0), vector(14, -2, 0), 1.7f, 1.2f));
    part_join(stick, shape_limb(vector(0, 1.5f, 0), vector(7, 7, 4), 1.3f, 0.9f));
    part_paint(stick, matte(0xe0c088), shape_beyond(vector(-1, 0, 0), 14.6f));
}

void build_item_bermuda_grass(Model *model, const Moment *moment)
{
    const Clump clump = {26, 4, 13, 0.8f, 1.3f, 0x1c7c38, 0x68d060};
    Random random = {.seed = 31};

    for (int i = 0; i < clump.blades; i++)
        plant_add_blade(model, &random, &clump, vector_all(0));

    /* It is known by its seed heads, which spread like fingers. */
    for (int stem = -1; stem <= 1; stem++) {
        const Vector top = vector(7.0f * stem, 0, 19 - 3.0f * ABS(stem));

        model_add(model, matte(0x48a848), shape_limb(vector_all(0), top, 0.6f, 0.5f));
        for (int finger = 0; finger < 4; finger++)
            model_add(
                model, matte(0x8c489c),
                shape_limb(top, vector_offset(top, 2.4f * finger - 3.6f, 0, finger % 3 ? 5 : 3), 0.6f, 0.5f));
    }
    model->footprint = 8;
}

void build_item_meat(Model *model, const Moment *moment)
{
    lay_aslant(model, 5);

    Part *haunch = model_add(model, flesh, shape_limb(vector(-5, 0, 0), vector(5, 0, 0), 6.5f, 3));
    part_paint(haunch, matte(0xf0d0b8), shape_stripes(vector(1, 0.3f, 0), -6, 0.8f, 6));
    add_knuckle(model_add(model, ivory, shape_limb(vector(4, 0, 0), vector(12, 0, 0), 1.5f, 1.5f)), 12.5f);
}

void build_item_carcass(Model *model, const Moment *moment)
{
    part_roughen(model_add(model, flesh, shape_ellipsoid(vector(0, 0, 1), vector(10, 6, 5))), 0.6f,
                 vector_all(2));
    part_join(model_add(model, matte(0xb87c40), shape_ellipsoid(vector(-10, 0, 2), vector(5, 6, 5))),
              shape_limb(vector(-10, -3, 2), vector(-6, -14, 1), 2.4f, 1));
    model_add(model, ivory, shape_limb(vector(10, 0, 3), vector(14, -6, 1.5f), 2.8f, 1.4f));
    for (int side = -1; side <= 1; side += 2)
        model_add(model, matte(0x2c221c),
                  shape_limb(vector(10 + side, 1, 5), vector(10 + 3 * side, 4, 11), 0.8f, 0.3f));
    for (int i = 0; i < 4; i++) {
        const float x = 3.2f * i - 4.5f;
        Part *rib = model_add(model, ivory, shape_limb(vector(x, 4, 5), vector(x, -1, 9), 0.8f, 0.8f));

        part_join(rib, shape_limb(vector(x, -1, 9), vector(x + 0.5f, -6, 6), 0.8f, 0.7f));
        part_join(rib, shape_limb(vector(x + 0.5f, -6, 6), vector(x + 1, -8, 1), 0.7f, 0.5f));
    }
    model->footprint = 13;
}

void build_item_herb(Model *model, const Moment *moment)
{
    for (int i = 0; i < 9; i++) {
        const Transform stalk = transform_pitch(
            transform_yaw(transform_at(vector(0, 0, 1)), i * GOLDEN_ANGLE), 0.25f + 0.07f * i);
        Part *leaf = model_add_in(model, stalk, matte(0x2c8464),
                                  shape_ellipsoid(vector(6.5f, 0, 0), vector(6.5f, 2.8f, 0.7f)));

        part_paint(leaf, matte(0x9cd8a0), shape_box(vector(6, 0, 0), vector(6, 0.35f, 2)));
    }
    for (int i = 0; i < 3; i++) {
        const Vector bloom = vector_around(i * GOLDEN_ANGLE, 4, 13 + 2.0f * i);

        model_add(model, matte(0x2c8464), shape_limb(vector_all(0), bloom, 0.5f, 0.5f));
        model_add(model, matte(0xfcd830), shape_ball(bloom, 2.2f));
    }
    model->footprint = 9;
}
