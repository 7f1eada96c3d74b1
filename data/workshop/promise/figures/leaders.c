#include "leaders.h"

#include "attire.h"
#include "body.h"
#include "clothes.h"
#include "gear.h"
#include "gestures.h"
#include "motions.h"
#include "people.h"

/* The stock staff, but longer and stouter, and held with its crook away from his face. */
static void add_staff_of_moses(Model *model, const Skeleton *skeleton)
{
    const Transform hand = people_place_staff(skeleton);
    const Transform turned = skeleton->pose.set_down ? transform_yaw(hand, -90 * DEGREES)
                                                     : transform_yaw(transform_roll(hand, 0.07f), -0.7f);

    gear_add_staff(model,
                   transform_scale(transform_move(turned, vector(0, 0, 3.5f)), vector(1.2f, 1.2f, 1.14f)));
}

static void add_tablets(Model *model, const Skeleton *skeleton)
{
    const Material stone = {.colour = 0xccd0d0, .mottle = 0xa0a4ac, .mottle_size = {3, 3, 3}, .glow = 0.3f};

    for (Side side = 0; side < SIDE_COUNT; side++) {
        const float sign = side_sign(side);
        const Transform held = transform_roll(
            transform_yaw(transform_move(skeleton->chest, vector(6.4f, 4.6f * sign, -0.4f)), 0.4f * sign),
            -0.14f * sign);
        Part *tablet = model_add_in(model, transform_scale(held, vector_all(1.18f)), stone,
                                    shape_box(vector(0, 0, 3.4f), vector(0.8f, 3.1f, 3.9f)));

        tablet->melt = 0.1f;
        part_join(tablet, shape_limb(vector(-1, 0, 7.2f), vector(1, 0, 7.2f), 3.1f, 3.1f));
        part_carve(tablet, shape_beyond(vector(1, 0, 0), 0.8f));
        part_carve(tablet, shape_beyond(vector(-1, 0, 0), 0.8f));
        for (int line = 0; line < 5; line++)
            part_paint(tablet, matte(0x3c3c48),
                       shape_box(vector(0, 0, 1.6f + 1.55f * line), vector(2, line % 2 ? 1.7f : 2.1f, 0.3f)));
    }
}

static void paint_stripes_of_moses(Part *part)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Vector middle = vector(0, 3.4f * side_sign(side), 0);

        part_paint(part, matte(BLEACHED_LINEN), shape_box(middle, vector(40, 1.15f, 60)));
        part_paint(part, matte(MOSES_STRIPE), shape_box(middle, vector(40, 0.5f, 60)));
    }
}

void build_moses(Model *model, const Moment *moment)
{
    const Gesture gesture = gesture_of(moment);
    const gboolean in_the_wind = gesture == GESTURE_RAISE_HANDS || gesture == GESTURE_RAISE_STAFF;
    const Material mantle = matte(MOSES_RED);
    const Skeleton skeleton = people_stand_up(
        model, gesture_pose(moment, ROBED_STRIDE, GRIP_STAFF, GRIP_FREE), MAN_SHOULDERS + 0.5f, 1.17f);
    const Cloak cloak = attire_add_cloak(model, &skeleton, mantle, 3, in_the_wind ? 1 : 0);
    Part *mane = body_add_hair(model, &skeleton, WHITE_HAIR, 4.6f);

    for (Side side = 0; side < SIDE_COUNT; side++)
        part_join(mane, shape_limb(vector(-1.2f, 2.2f * side_sign(side), 0.5f),
                                   vector(-1.9f, 3.1f * side_sign(side), -3.2f), 1.7f, 1.5f));
    part_roughen(mane, 0.5f, vector(1.1f, 1.1f, 2));
    body_add(model, &skeleton, HEBREW_SKIN, WHITE_HAIR);
    body_add_beard(model, &skeleton, WHITE_HAIR, 6.5f);
    clothes_add_bodice(model, &skeleton, matte(0x4c382c), 1);
    clothes_add_sleeves(model, &skeleton, mantle, 0.55f);
    part_paint(clothes_add_skirt(model, &skeleton, matte(0xd0c4a8), HEM_FLOOR, 1), matte(0x5c4838),
               shape_stripes(vector(0, 1, 0), 0, 0.9f, 2.2f));
    clothes_add_sash(model, &skeleton, 1);
    clothes_add_mantle(model, &skeleton, mantle, MATERIAL_TEAM, 0.62f);
    paint_stripes_of_moses(cloak.shoulders);
    paint_stripes_of_moses(cloak.tail);
    model_dye(model, matte(MOSES_STRIPE));

    people_add_props(model, &skeleton, moment);
    if (gesture == GESTURE_SHOW_TABLETS)
        add_tablets(model, &skeleton);
    else if (!motion_bears_load(moment))
        add_staff_of_moses(model, &skeleton);
}

void build_aaron(Model *model, const Moment *moment)
{
    const Material mantle = matte(AARON_TEAL);
    const Skeleton skeleton = people_stand_up(
        model, gesture_pose(moment, ROBED_STRIDE, GRIP_STAFF, GRIP_FREE), MAN_SHOULDERS + 0.3f, 1.1f);

    body_add(model, &skeleton, HEBREW_SKIN, AARON_HAIR);
    body_add_hair(model, &skeleton, AARON_HAIR, 3);
    body_add_beard(model, &skeleton, AARON_HAIR, 4.2f);
    clothes_add_turban(model, &skeleton, matte(BLEACHED_LINEN));
    clothes_add_bodice(model, &skeleton, matte(LINEN), 1);
    clothes_add_sleeves(model, &skeleton, mantle, 0.5f);
    clothes_add_skirt(model, &skeleton, matte(LINEN), HEM_FLOOR, 1);
    clothes_add_sash(model, &skeleton, 1);
    clothes_add_mantle(model, &skeleton, mantle, MATERIAL_TEAM, 0.6f);
    model_dye(model, matte(0xe8b848));

    people_add_props(model, &skeleton, moment);
    if (motion_bears_load(moment))
        return;

    Part *rod = attire_add_rod(model, people_place_staff(&skeleton), matte(0x8a5c30), 25, 17);
    part_join(rod, shape_ball(vector(0, 0, 17.5f), 1.25f));
}

void build_miriam(Model *model, const Moment *moment)
{
    const gboolean dances = gesture_of(moment) == GESTURE_DANCE;
    const Skeleton skeleton =
        people_stand_up(model, gesture_pose(moment, 0.75f, GRIP_FREE, GRIP_FREE), WOMAN_SHOULDERS, 1.03f);
    const Transform at_her_hip = transform_yaw(transform_move(skeleton.hips, vector(1.6f, -4.8f, -5)), -1.5f);
    Part *skirt = attire_add_dress(model, &skeleton, matte(MIRIAM_PURPLE), HEBREW_SKIN, 0.15f);

    part_paint(skirt, matte(BLEACHED_LINEN), shape_band(7.6f, 8.4f));
    body_add(model, &skeleton, HEBREW_SKIN, GREY_HAIR);
    body_add_hair(model, &skeleton, MIRIAM_HAIR, 1.6f);
    clothes_add_veil(model, &skeleton, matte(MIRIAM_SAFFRON), matte(0xb02c50));
    attire_add_bracelets(model, &skeleton, MATERIAL_GOLD);
    model_dye(model, matte(MIRIAM_SAFFRON));

    people_add_props(model, &skeleton, moment);
    attire_add_timbrel(model, dances ? skeleton.arms[SIDE_LEFT].tip : at_her_hip, HOLY_SCARLET);
}

/* A captain lays his spear and shield aside to carry, to pray and to sit. */
static gboolean is_armed(const Moment *moment)
{
    return !motion_bears_load(moment) && moment->action != ACTION_PRAY && moment->action != ACTION_SIT &&
           moment->action != ACTION_GET_UP;
}

static Skeleton stand_captain_up(Model *model, const Moment *moment, float shoulder_width, float stature)
{
    const gboolean armed = is_armed(moment);
    const Pose pose = gesture_pose(moment, 1, armed ? GRIP_POLE : GRIP_FREE, armed ? GRIP_SHIELD : GRIP_FREE);
    const Skeleton skeleton = people_stand_up(model, pose, shoulder_width, stature);

    if (armed) {
        gear_add_spear(model, skeleton.arms[SIDE_RIGHT].tip);
        gear_add_round_shield(model, skeleton.arms[SIDE_LEFT].tip);
    }
    return skeleton;
}

static float wind_of_motion(const Moment *moment)
{
    return moment->action == ACTION_WALK || moment->action == ACTION_ATTACK ? 0.5f : 0;
}

void build_joshua(Model *model, const Moment *moment)
{
    const Skeleton skeleton = stand_captain_up(model, moment, MAN_SHOULDERS + 0.4f, 1.13f);
    Part *crest = model_add_in(model, skeleton.head, matte(BLEACHED_LINEN),
                               shape_limb(vector(-0.5f, 0, 5.8f), vector(-2.8f, 0, 5.8f), 0.9f, 1.25f));

    part_join(crest, shape_limb(vector(-2.8f, 0, 5.8f), vector(-5.2f, 0.6f * skeleton.pose.sway, 1.6f), 1.25f,
                                0.5f));
    body_add(model, &skeleton, HEBREW_SKIN, BLACK_HAIR);
    body_add_hair(model, &skeleton, BLACK_HAIR, 3);
    body_add_beard(model, &skeleton, BLACK_HAIR, 0.6f);
    gear_add_helmet(model, skeleton.head, MATERIAL_BRONZE);
    clothes_add_sleeves(model, &skeleton, matte(LINEN), -0.55f);
    clothes_add_skirt(model, &skeleton, matte(LINEN), HEM_KILT, 1);
    clothes_add_sash(model, &skeleton, 1);
    attire_paint_scales(clothes_add_bodice(model, &skeleton, matte(0x64422a), 1), MATERIAL_BRONZE, 0x7a5020);
    attire_add_bracelets(model, &skeleton, MATERIAL_BRONZE);

    const Cloak cloak = attire_add_cloak(model, &skeleton, MATERIAL_TEAM, 9, wind_of_motion(moment));
    part_paint(cloak.tail, matte(0xe8c868), shape_band(0, 10.4f + 3 * wind_of_motion(moment)));
    model_dye(model, matte(JOSHUA_GREEN));
}

void build_caleb(Model *model, const Moment *moment)
{
    const Material leather = {.colour = 0x4e3220, .gloss = 0.2f};
    const Material fleece = {.colour = 0xf0e2c0, .mottle = 0xc8ac7c, .mottle_size = {1, 1, 1}};
    const Skeleton skeleton = stand_captain_up(model, moment, MAN_SHOULDERS + 0.8f, 1.08f);
    Part *collar = model_add_in(model, skeleton.chest, fleece,
                                shape_ellipsoid(vector(-0.8f, 0, 9.5f), vector(3.8f, 6.6f, 2.1f)));

    part_roughen(collar, 0.55f, vector_all(1.1f));
    body_add(model, &skeleton, 0xc48a58, CALEB_HAIR);
    body_add_hair(model, &skeleton, CALEB_HAIR, 3.2f);
    body_add_beard(model, &skeleton, CALEB_HAIR, 2.4f);
    clothes_add_circlet(model, &skeleton, MATERIAL_TEAM, 2.2f);
    clothes_add_bodice(model, &skeleton, leather, 1.08f);
    clothes_add_skirt(model, &skeleton, matte(0x8c3424), HEM_KNEE, 1.05f);
    clothes_add_sash(model, &skeleton, 1.08f);
    attire_add_bracelets(model, &skeleton, leather);
    attire_add_cloak(model, &skeleton, MATERIAL_TEAM, 11, wind_of_motion(moment));
    model_dye(model, matte(CALEB_OCHRE));
}
