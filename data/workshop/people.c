#include "people.h"

#include "body.h"
#include "clothes.h"
#include "gear.h"

#define HEBREW_SKIN 0xcf9868
#define PALE_SKIN 0xdba678
#define EGYPTIAN_SKIN 0xac7046
#define BLACK_HAIR 0x2a1b12
#define BROWN_HAIR 0x4c2e1a
#define GREY_HAIR 0x6a625c
#define SILVER_HAIR 0xd4d2d0
#define WHITE_HAIR 0xf8f6f0
#define LINEN 0xefe4c8
#define BLEACHED_LINEN 0xf6efdc

#define MAN_SHOULDERS 5.1f
#define WOMAN_SHOULDERS 4.1f
#define WOMAN_GIRTH 0.84f
#define ROBED_STRIDE 0.85f

/* True proportions look spindly at 44 pixels. */
#define WIDENING 1.22f

typedef enum {
    LOAD_NONE,
    LOAD_BUNDLE,
    LOAD_JAR,
    LOAD_BASKET,
} Load;

typedef struct {
    Rgb robe;
    Rgb mantle; /* or 0 for none */
    Rgb headwear;
    Rgb trim;
    Rgb hair;
    gboolean turban;
    Load load;
} Outfit;

static Skeleton stand_up(Model *model, Pose pose, float shoulder_width, float stature)
{
    const Skeleton skeleton = skeleton_pose(&pose, shoulder_width);

    model->frame = transform_scale(model->frame, vector(WIDENING, WIDENING, stature));
    model->footprint = 8.5f;
    for (Side side = 0; side < SIDE_COUNT; side++)
        model_mark_foot(model, skeleton.legs[side].end);
    return skeleton;
}

void build_israelite(Model *model, const Moment *moment)
{
    static const Outfit outfits[ISRAELITE_VARIANTS] = {
        {.robe = LINEN, .mantle = 0x8a5a34, .headwear = BLEACHED_LINEN, .trim = 0x4a2e1c, .hair = BLACK_HAIR},
        {.robe = 0xd9a850, .headwear = LINEN, .hair = BROWN_HAIR, .turban = TRUE, .load = LOAD_BUNDLE},
        {.robe = 0xdccca4, .mantle = 0x6c7442, .headwear = 0xb5603c, .trim = LINEN, .hair = BLACK_HAIR},
        {.robe = 0x9a5238, .headwear = 0xe2cfa0, .trim = 0x54463c, .hair = GREY_HAIR},
    };
    const Outfit *outfit = &outfits[moment->variant];
    const Skeleton skeleton =
        stand_up(model, pose_for(moment, ROBED_STRIDE, GRIP_FREE, GRIP_FREE), MAN_SHOULDERS, 1.04f);

    body_add(model, &skeleton, HEBREW_SKIN, outfit->hair);
    body_add_beard(model, &skeleton, outfit->hair, 1.5f);
    clothes_add_bodice(model, &skeleton, matte(outfit->robe), 1);
    clothes_add_sleeves(model, &skeleton, matte(outfit->robe), outfit->turban ? -0.2f : 0.35f);
    clothes_add_skirt(model, &skeleton, matte(outfit->robe), outfit->turban ? HEM_CALF : HEM_ANKLE, 1);
    clothes_add_sash(model, &skeleton, 1);
    if (outfit->mantle != 0)
        clothes_add_mantle(model, &skeleton, matte(outfit->mantle), MATERIAL_TEAM, HEM_KNEE);
    else
        clothes_add_baldric(model, &skeleton);

    if (outfit->turban) {
        body_add_hair(model, &skeleton, outfit->hair, 2.5f);
        clothes_add_turban(model, &skeleton, matte(outfit->headwear));
    } else {
        clothes_add_headcloth(model, &skeleton, matte(outfit->headwear), matte(outfit->trim));
    }
    if (outfit->load == LOAD_BUNDLE)
        gear_add_bundle(model, skeleton.chest, 0xb8996a);
}

void build_israelite_woman(Model *model, const Moment *moment)
{
    static const Outfit outfits[WOMAN_VARIANTS] = {
        {.robe = 0xb0533a, .headwear = 0xe8bf68, .trim = LINEN, .hair = BLACK_HAIR, .load = LOAD_JAR},
        {.robe = LINEN, .headwear = 0xa83e34, .trim = 0xe9c260, .hair = BLACK_HAIR},
        {.robe = 0x7f8f58, .headwear = 0xe6d2a8, .trim = 0xa8553a, .hair = BROWN_HAIR, .load = LOAD_BASKET},
        {.robe = 0xdcae5c, .headwear = 0x7c4668, .trim = LINEN, .hair = BLACK_HAIR},
    };
    const Outfit *outfit = &outfits[moment->variant];
    const Grip grip = outfit->load == LOAD_NONE ? GRIP_FREE : GRIP_OVERHEAD;
    const Skeleton skeleton =
        stand_up(model, pose_for(moment, 0.75f, grip, GRIP_FREE), WOMAN_SHOULDERS, 0.99f);
    const Transform crown = transform_at(vector_offset(skeleton.head.origin, -0.5f, 0, 4.4f));

    body_add(model, &skeleton, PALE_SKIN, outfit->hair);
    body_add_hair(model, &skeleton, outfit->hair, 1.6f);
    clothes_add_veil(model, &skeleton, matte(outfit->headwear), matte(outfit->trim));
    clothes_add_sleeves(model, &skeleton, matte(outfit->robe), -0.45f);
    clothes_add_skirt(model, &skeleton, matte(outfit->robe), HEM_FLOOR, WOMAN_GIRTH);
    clothes_add_sash(model, &skeleton, WOMAN_GIRTH);

    Part *bodice = clothes_add_bodice(model, &skeleton, matte(outfit->robe), WOMAN_GIRTH);
    part_join(bodice, shape_ellipsoid(vector(1.5f, 0, 5.6f), vector(1.8f, 2.7f, 1.6f)));
    part_paint(bodice, MATERIAL_TEAM, shape_ball(vector(1, 0, 11), 3.6f));
    part_paint(bodice, matte(PALE_SKIN), shape_ball(vector(1, 0, 11), 2.5f));

    if (outfit->load == LOAD_JAR)
        gear_add_jar(model, crown);
    if (outfit->load == LOAD_BASKET)
        gear_add_basket(model, crown);
}

void build_israelite_warrior(Model *model, const Moment *moment)
{
    const gboolean swordsman = moment->variant == 1;
    const Rgb hair = swordsman ? BROWN_HAIR : BLACK_HAIR;
    const Material tunic = matte(swordsman ? 0xd2b47c : LINEN);
    const Material leather = {.colour = swordsman ? 0x64422a : 0x8a5a34, .gloss = 0.15f};
    const Pose pose = pose_for(moment, 1, swordsman ? GRIP_BLADE : GRIP_POLE, GRIP_SHIELD);
    const Skeleton skeleton = stand_up(model, pose, MAN_SHOULDERS + 0.3f, 1.05f);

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

/* The broad collar of bronze and faience, painted on whatever covers the chest. */
static void paint_collar(Part *chest)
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
        stand_up(model, pose_for(moment, 1, GRIP_POLE, GRIP_SHIELD), MAN_SHOULDERS + 0.2f, 1.05f);
    Part *chest = body_add_chest(model, &skeleton, armoured ? 0x9a6240 : EGYPTIAN_SKIN);

    if (armoured)
        part_paint(chest, matte(LINEN), shape_stripes(vector(0, 0.3f, 1), 2.6f, 1.5f, 1.9f));
    paint_collar(chest);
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

void build_elder(Model *model, const Moment *moment)
{
    const Material robe = matte(0xe2d2ac);
    const Material mantle = matte(0x963c28);
    const Skeleton skeleton =
        stand_up(model, pose_for(moment, ROBED_STRIDE, GRIP_POLE, GRIP_FREE), MAN_SHOULDERS + 0.2f, 1.1f);

    body_add(model, &skeleton, HEBREW_SKIN, WHITE_HAIR);
    body_add_hair(model, &skeleton, SILVER_HAIR, 4.2f);
    clothes_add_circlet(model, &skeleton, matte(0x6a4226), 2.3f);
    body_add_beard(model, &skeleton, WHITE_HAIR, 5.5f);
    clothes_add_bodice(model, &skeleton, matte(0x6a4a34), 1);
    clothes_add_sleeves(model, &skeleton, mantle, 0.5f);
    clothes_add_skirt(model, &skeleton, robe, HEM_FLOOR, 1);
    clothes_add_sash(model, &skeleton, 1);
    clothes_add_mantle(model, &skeleton, mantle, MATERIAL_TEAM, 0.5f);
    gear_add_staff(model, skeleton.arms[SIDE_RIGHT].tip);
}

/* Those who work on the water go bare to the waist, and show their team on their heads. */
static void dress_for_water(Model *model, const Skeleton *skeleton, Rgb skin, Rgb hair)
{
    body_add(model, skeleton, skin, hair);
    body_add_chest(model, skeleton, skin);
    body_add_hair(model, skeleton, hair, 2.5f);
    body_add_beard(model, skeleton, hair, 1);
    clothes_add_turban(model, skeleton, MATERIAL_TEAM);
    clothes_add_skirt(model, skeleton, matte(LINEN), HEM_KILT, 0.95f);
    clothes_add_sash(model, skeleton, 0.88f);
}

void build_fisherman(Model *model, const Moment *moment)
{
    const gboolean older = moment->variant == 1;
    const Skeleton skeleton =
        stand_up(model, pose_for(moment, 1, GRIP_FREE, GRIP_FREE), MAN_SHOULDERS, 1.03f);
    const Material net = {.colour = 0xc9b98e, .mottle = 0x5c4a2c, .mottle_size = {0.6f, 0.6f, 0.6f}};

    dress_for_water(model, &skeleton, older ? 0xb87c4e : HEBREW_SKIN, older ? GREY_HAIR : BLACK_HAIR);
    part_join(model_add_in(model, skeleton.chest, net,
                           shape_limb(vector(1.6f, 3.8f, 8.4f), vector(-2.6f, 3.6f, 8), 1.4f, 1.7f)),
              shape_limb(vector(-2.6f, 3.6f, 8), vector(-4, 1.5f, -1), 1.7f, 2.6f));
}

void build_boatman(Model *model, const Moment *moment)
{
    const float push = moment->action == ACTION_WALK ? sinf(FULL_TURN * moment->phase) : 0;
    Pose pose = pose_for(&(Moment){.heading = moment->heading}, 1, GRIP_POLE, GRIP_FREE);

    pose.lean = 0.1f - 0.1f * push;
    pose.arms[SIDE_RIGHT].swing += 0.45f * push;
    pose.arms[SIDE_RIGHT].spread += 0.25f;

    const Skeleton skeleton = skeleton_pose(&pose, MAN_SHOULDERS);
    const Vector hand = skeleton.arms[SIDE_RIGHT].end;
    const Vector down = vector(-0.25f + 0.25f * push, -0.1f, -1);

    model->frame = transform_scale(model->frame, vector(WIDENING, WIDENING, 0.98f));
    dress_for_water(model, &skeleton, HEBREW_SKIN, BROWN_HAIR);
    model_add(model, matte(0x7a5230),
              shape_limb(vector_advance(hand, down, -17), vector_advance(hand, down, 34), 0.55f, 0.65f));
}
