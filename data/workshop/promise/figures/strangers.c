#include "strangers.h"

#include "attire.h"
#include "body.h"
#include "clothes.h"
#include "gear.h"
#include "gestures.h"
#include "motions.h"
#include "people.h"
#include "soldiers.h"

#define WIG 0x1a1618

/* The striped royal headcloth, with its wings, its lappets and the cobra on the brow. */
static void add_nemes(Model *model, const Skeleton *skeleton)
{
    Part *cloth = clothes_add_hood(model, skeleton, MATERIAL_GOLD, 3.4f);

    part_join(cloth, shape_limb(vector(-2, 0, 0), vector(-4, 0, -6), 2.4f, 0.9f));
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const float sign = side_sign(side);
        Part *lappet =
            model_add_in(model, skeleton->chest, MATERIAL_GOLD,
                         shape_limb(vector(1, 3.2f * sign, 11.4f), vector(3, 2.7f * sign, 6.4f), 1.4f, 1));

        part_paint(lappet, matte(LAPIS), shape_stripes(vector(0, 0, 1), 0, 0.8f, 1.6f));
        part_join(cloth, shape_limb(vector(-1.3f, 2.2f * sign, 1.8f), vector(-1.7f, 4.7f * sign, -2.8f), 1.8f,
                                    1.5f));
    }
    part_paint(cloth, matte(LAPIS), shape_stripes(vector(-0.15f, 0, 1), 1.1f, 0.8f, 1.6f));
    part_paint(cloth, MATERIAL_GOLD, shape_box(vector(3, 0, 2.2f), vector(1.6f, 3, 0.6f)));
    model_add_in(model, skeleton->head, MATERIAL_GOLD,
                 shape_limb(vector(3.1f, 0, 2.6f), vector(3.3f, 0, 4.6f), 0.45f, 0.75f));
}

static void add_crook(Model *model, Transform hand)
{
    static const Vector bends[] = {{0, 0, -4},       {0, 0, 9},        {-0.8f, 0, 11.5f},
                                   {0.4f, 0, 13.6f}, {2.6f, 0, 13.2f}, {3, 0, 10.6f}};

    for (gsize i = 1; i < G_N_ELEMENTS(bends); i++)
        part_paint(model_add_in(model, transform_yaw(hand, -0.8f), MATERIAL_GOLD,
                                shape_limb(bends[i - 1], bends[i], 0.65f, 0.65f)),
                   matte(LAPIS), shape_stripes(vector(0, 0, 1), 0, 1.1f, 2.6f));
}

void build_pharaoh(Model *model, const Moment *moment)
{
    const gboolean in_state = moment->action == ACTION_STAND || moment->action == ACTION_WALK;
    const Skeleton skeleton = people_stand_up(
        model, gesture_pose(moment, ROBED_STRIDE, in_state ? GRIP_POLE : GRIP_FREE, GRIP_FREE),
        MAN_SHOULDERS + 0.5f, 1.15f);
    Part *chest = body_add_chest(model, &skeleton, EGYPTIAN_SKIN);
    Part *kilt = clothes_add_skirt(model, &skeleton, matte(BLEACHED_LINEN), HEM_ANKLE, 0.95f);

    part_paint(chest, MATERIAL_GOLD, shape_ball(vector(0, 0, 11.5f), 7.6f));
    part_paint(chest, matte(HOLY_SCARLET), shape_ball(vector(0, 0, 11.5f), 6.6f));
    soldiers_paint_collar(chest);
    part_paint(kilt, MATERIAL_GOLD, shape_box(vector(10, 0, 17), vector(9, 2.2f, 8)));
    for (int bar = 0; bar < 4; bar++)
        part_paint(kilt, matte(LAPIS), shape_box(vector(10, 0, 11 + 2.4f * bar), vector(9, 1.5f, 0.55f)));
    body_add(model, &skeleton, EGYPTIAN_SKIN, BLACK_HAIR);
    add_nemes(model, &skeleton);
    model_add_in(model, skeleton.head, matte(WIG),
                 shape_limb(vector(2, 0, -3.2f), vector(2.5f, 0, -5.6f), 0.6f, 0.8f));
    clothes_add_sash(model, &skeleton, 0.9f);
    attire_add_bracelets(model, &skeleton, MATERIAL_GOLD);
    model_dye(model, MATERIAL_GOLD);

    const Cloak cloak = attire_add_cloak(model, &skeleton, matte(0x8c1c24), 3, 0);
    part_paint(cloak.tail, MATERIAL_GOLD, shape_band(0, 4.6f));
    people_add_props(model, &skeleton, moment);
    if (in_state)
        add_crook(model, skeleton.arms[SIDE_RIGHT].tip);
}

void build_egyptian(Model *model, const Moment *moment)
{
    const gboolean woman = moment->variant == 1;
    const Rgb skin = woman ? 0xc48c58 : EGYPTIAN_SKIN;
    const Material linen = matte(BLEACHED_LINEN);
    const Skeleton skeleton =
        people_stand_up(model, gesture_pose(moment, woman ? 0.7f : 0.9f, GRIP_FREE, GRIP_FREE),
                        woman ? WOMAN_SHOULDERS : MAN_SHOULDERS, woman ? 1 : 1.04f);
    Part *wig = body_add_hair(model, &skeleton, WIG, woman ? 5 : 2.8f);

    body_add(model, &skeleton, skin, BLACK_HAIR);
    soldiers_paint_collar(woman ? clothes_add_bodice(model, &skeleton, linen, WOMAN_GIRTH)
                                : body_add_chest(model, &skeleton, skin));
    clothes_add_skirt(model, &skeleton, linen, woman ? HEM_FLOOR : HEM_CALF, woman ? WOMAN_GIRTH : 0.95f);
    clothes_add_sash(model, &skeleton, WOMAN_GIRTH);
    if (woman) {
        for (Side side = 0; side < SIDE_COUNT; side++)
            part_join(wig, shape_limb(vector(-0.8f, 2.7f * side_sign(side), 0),
                                      vector(-0.6f, 3 * side_sign(side), -5.6f), 1.3f, 1.3f));
        clothes_add_circlet(model, &skeleton, MATERIAL_GOLD, 2.2f);
        attire_add_bracelets(model, &skeleton, MATERIAL_GOLD);
    }
    model_dye(model, matte(woman ? 0x1f8f8a : 0xc04830));
    people_add_props(model, &skeleton, moment);
}

/* A rider is drawn over his mount, so a leg on its far side stays drawn up, where his body hides it. */
static Pose sit_astride(Pose pose)
{
    const LimbPose hanging = {.swing = 0.95f, .spread = 0.5f, .bend = 1.15f};
    const LimbPose drawn_up = {.swing = 1.3f, .bend = 2.9f};
    const float thigh_and_shin = 13.6f;

    for (Side side = 0; side < SIDE_COUNT; side++)
        pose.legs[side] = side_sign(side) * cosf(pose.heading) > 0.3f ? drawn_up : hanging;
    pose.lift = -thigh_and_shin;
    return pose;
}

void build_chieftain(Model *model, const Moment *moment)
{
    const Material mantle = matte(CHIEFTAIN_INDIGO);
    const Pose pose = gesture_pose(moment, ROBED_STRIDE, GRIP_STAFF, GRIP_FREE);
    const gboolean rides = moment->action == ACTION_RIDING;
    const Skeleton skeleton =
        people_stand_up(model, rides ? sit_astride(pose) : pose, MAN_SHOULDERS + 0.5f, 1.07f);
    Skeleton turbaned = skeleton;

    turbaned.head = transform_scale(skeleton.head, vector(1.15f, 1.18f, 1.12f));
    body_add(model, &skeleton, 0xb87c4e, SILVER_HAIR);
    body_add_hair(model, &skeleton, SILVER_HAIR, 3);
    body_add_beard(model, &skeleton, SILVER_HAIR, 3.6f);
    clothes_add_turban(model, &turbaned, matte(CHIEFTAIN_ORANGE));
    clothes_add_bodice(model, &skeleton, matte(LINEN), 1.05f);
    clothes_add_sleeves(model, &skeleton, mantle, 0.55f);
    clothes_add_sash(model, &skeleton, 1.08f);
    if (rides) {
        clothes_add_lap(model, &skeleton, mantle, MATERIAL_TEAM, HEM_ANKLE, 0);
        attire_add_cloak(model, &skeleton, mantle, skeleton.hips.origin.z - 2, 0);
    } else {
        part_paint(clothes_add_skirt(model, &skeleton, matte(LINEN), HEM_FLOOR, 1), matte(0xa83c2c),
                   shape_stripes(vector(0, 1, 0), 0, 0.8f, 2));
        clothes_add_mantle(model, &skeleton, mantle, MATERIAL_TEAM, 0.55f);
    }
    model_dye(model, matte(CHIEFTAIN_ORANGE));
    people_add_props(model, &skeleton, moment);
    if (!motion_bears_load(moment))
        attire_add_rod(model, people_place_staff(&skeleton), matte(0x3c2818), rides ? 8 : 25, 13);
}

/* A ring of rays that faces the camera from behind the head. */
static void add_radiance(Model *model, const Skeleton *skeleton, float phase)
{
    const Material light = {.colour = 0xffe890, .glow = 1.5f};
    const Transform body = model->frame;
    const Vector gaze = vector_towards(90 * DEGREES, -CAMERA_ELEVATION);
    const int rays = 16;

    model->frame =
        transform_roll(transform_at(vector_advance(transform_point(&body, skeleton->head.origin), gaze, 8)),
                       90 * DEGREES - CAMERA_ELEVATION);
    model_add(model, light, shape_ellipsoid(vector_all(0), vector(7.6f, 7.6f, 0.6f)));
    for (int ray = 0; ray < rays; ray++) {
        const float bearing = FULL_TURN * ray / rays;
        const float reach = (ray % 2 ? 11.5f : 15) + 1.2f * sinf(FULL_TURN * phase + ray * GOLDEN_ANGLE);

        model_add(model, light,
                  shape_limb(vector_around(bearing, 7, 0), vector_around(bearing, reach, 0), 1.1f, 0.15f));
    }
    model->frame = body;
}

void build_angel(Model *model, const Moment *moment)
{
    const Material white = {.colour = 0xfffcf0, .glow = 0.75f};
    const Rgb hair = 0xf8e0a0;
    Pose pose = gesture_pose(moment, ROBED_STRIDE, GRIP_BLADE, GRIP_FREE);

    if (moment->action == ACTION_STAND) {
        pose.sway = sinf(FULL_TURN * moment->phase);
        pose.hands[SIDE_RIGHT] = (Reach){.place = {7, 5, -1}, .tilt = -0.15f};
        pose.hands[SIDE_LEFT] = (Reach){.place = {7, 6, -2}};
    }
    model->frame = transform_scale(model->frame, vector_all(1.15f));

    const Skeleton skeleton = people_stand_up(model, pose, MAN_SHOULDERS + 0.3f, 1.14f);
    const Transform sword = transform_scale(skeleton.arms[SIDE_RIGHT].tip, vector(1.3f, 1.3f, 1.45f));

    body_add(model, &skeleton, 0xf0c48c, 0xb88838);
    body_add_hair(model, &skeleton, hair, 4);
    attire_add_robe(model, &skeleton, white, HEM_FLOOR, 0.55f);
    attire_add_cloak(model, &skeleton, white, 3, 0.8f);
    model_dye(model, MATERIAL_GOLD);
    gear_add_sword(model, sword);
    add_radiance(model, &skeleton, moment->phase);
}
