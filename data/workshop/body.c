#include "body.h"

#define EYE_RGB 0x1e110a
#define SANDAL_RGB 0x4f2f1a
#define LIP_RGB 0xa5553e

static Material skin_material(Rgb colour)
{
    return (Material){.colour = colour, .gloss = 0.1f, .glow = 0.24f};
}

static Material hair_material(Rgb colour)
{
    return (Material){
        .colour = colour, .mottle = rgb_between(colour, 0x80705e, 0.22f), .mottle_size = {0.8f, 0.6f, 3}};
}

static void add_head(Model *model, const Skeleton *skeleton, Material skin, Rgb brows)
{
    const float eye_height = skeleton->pose.eyes_shut ? 0.15f : 0.45f;
    Part *head =
        model_add_in(model, skeleton->head, skin, shape_ellipsoid(vector(0, 0, 0), vector(3.1f, 2.8f, 3.5f)));

    part_join(head, shape_limb(vector(2.8f, 0, 0.3f), vector(3.35f, 0, -0.7f), 0.3f, 0.5f));
    part_paint(head, matte(LIP_RGB), shape_ellipsoid(vector(2.6f, 0, -1.9f), vector(1, 0.8f, 0.26f)));
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const float y = 1.25f * side_sign(side);

        part_paint(head, matte(EYE_RGB),
                   shape_ellipsoid(vector(2.7f, y, 0.3f), vector(1.2f, 0.55f, eye_height)));
        part_paint(head, matte(brows), shape_ellipsoid(vector(2.6f, y, 1.15f), vector(1.2f, 0.85f, 0.2f)));
    }
    model_add_in(model, skeleton->chest, skin, shape_limb(vector(0, 0, 9), vector(0.4f, 0, 13), 1.7f, 1.4f));
}

static void add_leg(Model *model, const Limb *leg, Material skin)
{
    const Vector calf = vector_mix(leg->middle, leg->end, 0.3f);
    Part *flesh =
        model_add(model, skin, shape_limb(vector_mix(leg->root, leg->middle, 0.4f), leg->middle, 1.8f, 1.5f));
    Part *foot = model_add_in(model, leg->tip, skin,
                              shape_limb(vector(-0.2f, 0, -0.4f), vector(2.8f, 0, -0.7f), 1.2f, 0.95f));

    part_join(flesh, shape_limb(calf, leg->end, 1.65f, 1));
    part_paint(flesh, matte(SANDAL_RGB), shape_ball(leg->end, 1.5f));
    part_paint(foot, matte(SANDAL_RGB), shape_band(-3, -0.8f));
    part_paint(foot, matte(SANDAL_RGB), shape_box(vector(1.7f, 0, 0), vector(0.4f, 2, 2)));
}

static void add_arm(Model *model, const Limb *arm, Material skin)
{
    Part *flesh = model_add(model, skin, shape_limb(arm->root, arm->middle, 1.7f, 1.3f));

    part_join(flesh, shape_limb(arm->middle, arm->end, 1.35f, 0.9f));
    part_join(flesh, shape_ball(arm->end, 1.25f));
}

void body_add(Model *model, const Skeleton *skeleton, Rgb skin, Rgb brows)
{
    add_head(model, skeleton, skin_material(skin), brows);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        add_leg(model, &skeleton->legs[side], skin_material(skin));
        add_arm(model, &skeleton->arms[side], skin_material(skin));
    }
}

Part *body_add_chest(Model *model, const Skeleton *skeleton, Rgb skin)
{
    Part *chest = model_add_in(model, skeleton->chest, skin_material(skin),
                               shape_ellipsoid(vector(0.2f, 0, 6.2f), vector(3, 4.3f, 3.9f)));

    chest->melt = 1.5f;
    part_join(chest, shape_ellipsoid(vector(0, 0, 1), vector(2.5f, 3.3f, 4.5f)));
    part_join(chest, shape_limb(vector(0, -4.6f, 8.2f), vector(0, 4.6f, 8.2f), 1.8f, 1.8f));
    return chest;
}

Part *body_add_hair(Model *model, const Skeleton *skeleton, Rgb colour, float length)
{
    Part *hair = model_add_in(model, skeleton->head, hair_material(colour),
                              shape_ellipsoid(vector(-0.3f, 0, 0.6f), vector(3.5f, 3.3f, 3.5f)));

    part_join(hair, shape_ellipsoid(vector(-1.6f, 0, -length / 3), vector(2.3f, 3.2f, length)));
    part_carve(hair, shape_ellipsoid(vector(3, 0, -1.2f), vector(3.7f, 3.3f, 3.5f)));
    part_roughen(hair, 0.3f, vector(1, 1, 2));
    return hair;
}

void body_add_beard(Model *model, const Skeleton *skeleton, Rgb colour, float length)
{
    Part *beard = model_add_in(model, skeleton->head, hair_material(colour),
                               shape_ellipsoid(vector(1.1f, 0, -2.5f), vector(2.1f, 2.35f, 1.5f)));

    beard->melt = 1;
    part_join(beard,
              shape_limb(vector(1.9f, 0, -3), vector(2.2f - 0.04f * length, 0, -3 - length), 1.55f, 0.7f));
    part_roughen(beard, 0.22f, vector(0.8f, 0.7f, 3));
}
