#include "attire.h"

#include "clothes.h"
#include "people.h"

#define CLOAK_OPENING 1.2f /* how far forward of the spine it comes */

Cloak attire_add_cloak(Model *model, const Skeleton *skeleton, Material cloth, float hem, float wind)
{
    const Pose *pose = &skeleton->pose;
    const Vector waist = vector_offset(skeleton->chest.origin, -0.9f, 0, 1.5f);
    const float heel = lesser(skeleton->legs[SIDE_RIGHT].end.x, skeleton->legs[SIDE_LEFT].end.x);
    const float lying = fabsf(sinf(pose->topple));
    const float trail = (0.25f * lesser(0, heel) - 1.6f - wind * (5 + 1.2f * pose->sway)) * (1 - lying);
    const Drape upper = {
        .top = {{-0.5f, 0, 8.4f}, 3.5f, 6.6f}, .hem = {{-0.9f, 0, -1}, 4.2f, 6.3f}, .fold_depth = 0.3f};
    const Drape lower = {.top = {waist, 4.1f, 6.2f},
                         .hem = {{trail, 1.2f * wind * pose->sway, lesser(hem + 3 * wind, waist.z - 5)},
                                 5.8f - 2 * lying,
                                 7.6f},
                         .fold_depth = 0.6f,
                         .sway = pose->sway};
    const Cloak cloak = {model_add_in(model, skeleton->chest, cloth, shape_drape(upper)),
                         model_add(model, cloth, shape_drape(lower))};

    cloak.shoulders->melt = 1.2f;
    part_join(cloak.shoulders, shape_ellipsoid(vector(-0.4f, 0, 8.3f), vector(3.7f, 7.3f, 2.9f)));
    part_carve(cloak.shoulders, shape_beyond(vector(1, 0, -0.2f), -0.2f));
    part_carve(cloak.tail, shape_beyond(vector(1, 0, 0), CLOAK_OPENING - 1.5f));
    return cloak;
}

void attire_paint_cloak(const Cloak *cloak, Material material, Shape region)
{
    part_paint(cloak->shoulders, material, region);
    part_paint(cloak->tail, material, region);
}

Part *attire_add_dress(Model *model, const Skeleton *skeleton, Material cloth, Rgb skin, float sleeves)
{
    const Vector throat = vector(1, 0, 11);
    Part *bodice = clothes_add_bodice(model, skeleton, cloth, WOMAN_GIRTH);

    part_join(bodice, shape_ellipsoid(vector(1.5f, 0, 5.6f), vector(1.8f, 2.7f, 1.6f)));
    part_paint(bodice, MATERIAL_TEAM, shape_ball(throat, 3.6f));
    part_paint(bodice, matte(skin), shape_ball(throat, 2.5f));
    clothes_add_sleeves(model, skeleton, cloth, sleeves);
    clothes_add_sash(model, skeleton, WOMAN_GIRTH);
    return clothes_add_skirt(model, skeleton, cloth, HEM_FLOOR, WOMAN_GIRTH);
}

Part *attire_add_robe(Model *model, const Skeleton *skeleton, Material cloth, float hem, float sleeves)
{
    clothes_add_bodice(model, skeleton, cloth, 1);
    clothes_add_sleeves(model, skeleton, cloth, sleeves);
    clothes_add_sash(model, skeleton, 1);
    return clothes_add_skirt(model, skeleton, cloth, hem, 1);
}

void attire_add_bracelets(Model *model, const Skeleton *skeleton, Material material)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Limb *arm = &skeleton->arms[side];

        model_add(model, material,
                  shape_limb(vector_mix(arm->middle, arm->end, 0.5f),
                             vector_mix(arm->middle, arm->end, 0.66f), 1.35f, 1.25f));
    }
}

Part *attire_add_cap(Model *model, const Skeleton *skeleton, Material cloth)
{
    Part *cap = model_add_in(model, transform_pitch(skeleton->head, 0.15f), cloth,
                             shape_limb(vector(0, 0, 1.6f), vector(0, 0, 4), 3.55f, 2.9f));

    part_carve(cap, shape_beyond(vector(0, 0, -1), -1.4f));
    part_roughen(cap, 0.15f, vector(3, 3, 0.7f));
    return cap;
}

void attire_paint_scales(Part *bodice, Material plate, Rgb gaps)
{
    part_paint(bodice, plate, shape_band(1, 9.4f));
    part_paint(bodice, matte(gaps), shape_stripes(vector(0, 0, 1), 0, 0.4f, 1.6f));
    part_paint(bodice, matte(gaps), shape_stripes(vector(0.4f, 1, 0), 0, 0.22f, 1.5f));
}

void attire_add_timbrel(Model *model, Transform hand, Rgb ribbon)
{
    const Transform frame = transform_move(transform_yaw(hand, 0.45f), vector(0.4f, 0, 3.4f));
    Part *drum = model_add_in(model, frame, matte(0x9a4a22),
                              shape_limb(vector(-2, 0, 0), vector(2, 0, 0), 3.5f, 3.5f));

    part_carve(drum, shape_beyond(vector(1, 0, 0), 0.75f));
    part_carve(drum, shape_beyond(vector(-1, 0, 0), 0.75f));
    part_paint(drum, (Material){.colour = 0xf6e4b8, .glow = 0.5f},
               shape_limb(vector(-2, 0, 0), vector(2, 0, 0), 2.7f, 2.7f));
    for (int jingle = 0; jingle < 5; jingle++) {
        const float bearing = FULL_TURN * jingle / 5;

        model_add_in(model, frame, MATERIAL_GOLD,
                     shape_ball(vector(0, 3.5f * sinf(bearing), 3.5f * cosf(bearing)), 0.65f));
    }
    model_add_in(model, frame, matte(ribbon), shape_limb(vector(0, 3, -2), vector(-1, 4.2f, -7), 0.4f, 0.6f));
}

Part *attire_add_rod(Model *model, Transform hand, Material material, float below, float above)
{
    return model_add_in(model, transform_roll(hand, 0.07f), material,
                        shape_limb(vector(0, 0, -below), vector(0, 0, above), 0.55f, 0.7f));
}
