#include "soldiers.h"

#include "body.h"
#include "clothes.h"
#include "gear.h"
#include "motions.h"
#include "people.h"

void build_israelite_warrior(Model *model, const Moment *moment)
{
    const gboolean swordsman = moment->variant == 1;
    const Rgb hair = swordsman ? BROWN_HAIR : BLACK_HAIR;
    const Material tunic = matte(swordsman ? 0xd2b47c : LINEN);
    const Material leather = {.colour = swordsman ? 0x64422a : 0x8a5a34, .gloss = 0.15f};
    const Pose pose = pose_for(moment, 1, swordsman ? GRIP_BLADE : GRIP_POLE, GRIP_SHIELD);
    const Skeleton skeleton = people_stand_up(model, pose, MAN_SHOULDERS + 0.3f, 1.05f);

    body_add(model, &skeleton, HEBREW_SKIN, hair);
    body_add_hair(model, &skeleton, hair, 3);
    body_add_beard(model, &skeleton, hair, 1);
    clothes_add_sleeves(model, &skeleton, tunic, -0.55f);
    clothes_add_skirt(model, &skeleton, tunic, HEM_KILT, 1);
    clothes_add_sash(model, &skeleton, 1);
    clothes_add_baldric(model, &skeleton);
    part_paint(clothes_add_bodice(model, &skeleton, leather, 1), matte(0x46301e),
               shape_stripes(vector(0, 0, 1), 0, 0.45f, 1.8f));

    gear_add_helmet(model, skeleton.head, swordsman ? MATERIAL_BRONZE : leather);
    gear_add_round_shield(model, skeleton.arms[SIDE_LEFT].tip);
    if (swordsman)
        gear_add_sword(model, skeleton.arms[SIDE_RIGHT].tip);
    else
        gear_add_spear(model, skeleton.arms[SIDE_RIGHT].tip);
}

void soldiers_paint_collar(Part *chest)
{
    const Vector throat = vector(0, 0, 11.5f);

    part_paint(chest, MATERIAL_BRONZE, shape_ball(throat, 5.6f));
    part_paint(chest, matte(0x1f8f8a), shape_ball(throat, 4.8f));
    part_paint(chest, MATERIAL_BRONZE, shape_ball(throat, 3.8f));
}

void build_egyptian_spearman(Model *model, const Moment *moment)
{
    const gboolean armoured = moment->variant == 1;
    const Skeleton skeleton =
        people_stand_up(model, pose_for(moment, 1, GRIP_POLE, GRIP_SHIELD), MAN_SHOULDERS + 0.2f, 1.05f);
    Part *chest = body_add_chest(model, &skeleton, armoured ? 0x9a6240 : EGYPTIAN_SKIN);

    if (armoured)
        part_paint(chest, matte(LINEN), shape_stripes(vector(0, 0.3f, 1), 2.6f, 1.5f, 1.9f));
    soldiers_paint_collar(chest);
    body_add(model, &skeleton, armoured ? 0x9a6240 : EGYPTIAN_SKIN, BLACK_HAIR);
    clothes_add_striped_headcloth(model, &skeleton, matte(BLEACHED_LINEN), MATERIAL_TEAM);
    clothes_add_skirt(model, &skeleton, matte(BLEACHED_LINEN), HEM_KILT, 0.95f);
    clothes_add_sash(model, &skeleton, 0.88f);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Limb *arm = &skeleton.arms[side];

        model_add(model, MATERIAL_BRONZE,
                  shape_limb(vector_mix(arm->middle, arm->end, 0.55f),
                             vector_mix(arm->middle, arm->end, 0.68f), 1.3f, 1.25f));
    }
    gear_add_spear(model, skeleton.arms[SIDE_RIGHT].tip);
    gear_add_tall_shield(model, skeleton.arms[SIDE_LEFT].tip, armoured ? 0x2e241e : 0x6a3c20);
}

void soldiers_add_archery(Model *model, const Skeleton *skeleton)
{
    /* At rest the bow is turned outwards, so that it shows from the front too. */
    const gboolean at_rest = vector_length(skeleton->pose.hands[SIDE_LEFT].place) == 0;
    const Transform hand = transform_yaw(skeleton->arms[SIDE_LEFT].tip, at_rest ? 0.7f : 0);

    gear_add_quiver(model, skeleton->chest);
    gear_add_bow(model, hand, skeleton->pose.loaded ? &skeleton->arms[SIDE_RIGHT].end : NULL);
}

void build_israelite_archer(Model *model, const Moment *moment)
{
    const Material tunic = matte(0x7c8448);
    const Skeleton skeleton =
        people_stand_up(model, pose_for(moment, 1, GRIP_FREE, GRIP_BOW), MAN_SHOULDERS, 1.04f);

    body_add(model, &skeleton, HEBREW_SKIN, BLACK_HAIR);
    body_add_hair(model, &skeleton, BLACK_HAIR, 2.5f);
    body_add_beard(model, &skeleton, BLACK_HAIR, 1);
    clothes_add_turban(model, &skeleton, matte(LINEN));
    clothes_add_bodice(model, &skeleton, tunic, 1);
    clothes_add_sleeves(model, &skeleton, tunic, -0.55f);
    clothes_add_skirt(model, &skeleton, tunic, HEM_KILT, 1);
    clothes_add_sash(model, &skeleton, 1);
    clothes_add_baldric(model, &skeleton);
    soldiers_add_archery(model, &skeleton);
}

void build_israelite_slinger(Model *model, const Moment *moment)
{
    const Material fleece = {.colour = 0xf0e6cc, .mottle = 0xc8b48c, .mottle_size = {1.2f, 1.2f, 1.2f}};
    const Skeleton skeleton =
        people_stand_up(model, pose_for(moment, 1, GRIP_SLING, GRIP_FREE), MAN_SHOULDERS - 0.3f, 1);

    body_add(model, &skeleton, HEBREW_SKIN, BROWN_HAIR);
    body_add_hair(model, &skeleton, BROWN_HAIR, 2.8f);
    clothes_add_circlet(model, &skeleton, MATERIAL_TEAM, 2.2f);
    part_roughen(clothes_add_bodice(model, &skeleton, fleece, 1.04f), 0.4f, vector_all(1.2f));
    clothes_add_skirt(model, &skeleton, matte(0xb5763c), HEM_KILT, 0.95f);
    clothes_add_sash(model, &skeleton, 0.95f);
    model_add_in(model, skeleton.hips, matte(0x64422a),
                 shape_ellipsoid(vector(0.5f, 5, 0), vector(2.2f, 1.5f, 2.4f)));
    gear_add_sling(model, skeleton.arms[SIDE_RIGHT].tip, skeleton.pose.loaded);
}

/* A linen kilt and a black wig, cut level with the jaw. */
static void dress_lightly(Model *model, const Skeleton *skeleton)
{
    soldiers_paint_collar(body_add_chest(model, skeleton, EGYPTIAN_SKIN));
    body_add(model, skeleton, EGYPTIAN_SKIN, BLACK_HAIR);
    body_add_hair(model, skeleton, 0x1a1618, 3.2f);
    clothes_add_circlet(model, skeleton, MATERIAL_TEAM, 2.2f);
    clothes_add_skirt(model, skeleton, matte(BLEACHED_LINEN), HEM_KILT, 0.95f);
    clothes_add_sash(model, skeleton, 0.88f);
}

void build_egyptian_archer(Model *model, const Moment *moment)
{
    const Skeleton skeleton =
        people_stand_up(model, pose_for(moment, 1, GRIP_FREE, GRIP_BOW), MAN_SHOULDERS, 1.04f);

    dress_lightly(model, &skeleton);
    model_add_in(model, skeleton.head, (Material){.colour = 0xfaf6ea, .glow = 0.4f},
                 shape_limb(vector(-3, 0, 3), vector(-4.2f, 0, 7), 0.45f, 0.95f));
    soldiers_add_archery(model, &skeleton);
}

void build_charioteer(Model *model, const Moment *moment)
{
    const Pose driving = {.heading = moment->heading,
                          .lean = 0.2f,
                          .nod = -0.2f,
                          .legs = {{.swing = 0.1f, .bend = 0.5f}, {.swing = 0.4f, .bend = 0.5f}},
                          .hands = {{.place = {9, -2, -4}}, {.place = {9, -2, -4}}}};
    const Pose pose = motion_fallen(moment) > 0 ? pose_for(moment, 1, GRIP_FREE, GRIP_FREE) : driving;
    const Skeleton skeleton = people_stand_up(model, pose, MAN_SHOULDERS, 1.02f);

    dress_lightly(model, &skeleton);
    gear_add_helmet(model, skeleton.head, MATERIAL_BRONZE);
}

void build_amalekite(Model *model, const Moment *moment)
{
    const Material robe = matte(0x4a3e3a);
    const Material wrap = matte(0x35303a);
    const Skeleton skeleton =
        people_stand_up(model, pose_for(moment, 1, GRIP_BLADE, GRIP_SHIELD), MAN_SHOULDERS + 0.2f, 1.05f);

    body_add(model, &skeleton, 0xb87c4e, BLACK_HAIR);
    body_add_beard(model, &skeleton, BLACK_HAIR, 2.6f);
    clothes_add_headcloth(model, &skeleton, wrap, MATERIAL_TEAM);
    clothes_add_bodice(model, &skeleton, robe, 1);
    clothes_add_sleeves(model, &skeleton, robe, -0.3f);
    part_paint(clothes_add_skirt(model, &skeleton, robe, HEM_CALF, 1), matte(0xc0a070),
               shape_stripes(vector(0, 1, 0), 0, 0.7f, 2.8f));
    clothes_add_sash(model, &skeleton, 1);
    clothes_add_baldric(model, &skeleton);
    gear_add_sickle_sword(model, skeleton.arms[SIDE_RIGHT].tip);
    gear_add_hide_shield(model, skeleton.arms[SIDE_LEFT].tip);
}
