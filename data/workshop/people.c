#include "people.h"

#include "body.h"
#include "clothes.h"
#include "gear.h"
#include "motions.h"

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

Skeleton people_stand_up(Model *model, Pose pose, float shoulder_width, float stature)
{
    Skeleton skeleton = skeleton_pose(&pose, shoulder_width);

    skeleton_settle(&skeleton, model, vector(WIDENING, WIDENING, stature));
    model->footprint = 8.5f;
    for (Side side = 0; side < SIDE_COUNT; side++)
        model_mark_foot(model, skeleton.legs[side].end);
    return skeleton;
}

/* A ring of foam where a swimmer breaks the surface. */
static void add_wake(Model *model, Transform water, float phase)
{
    const Material foam = {.colour = 0xd8f0f0, .glow = 0.7f};

    for (int fleck = 0; fleck < 14; fleck++) {
        const float age = fraction(phase + 0.37f * fleck);
        const int row = fleck / 2;
        const Vector place =
            vector(15 - 4 * row - 4 * age, (fleck % 2 ? 1 : -1) * (4 + 0.9f * row + 2 * age), 0);

        model_add_in(model, water, foam, shape_ellipsoid(place, vector(2.6f - age, 1.1f - 0.6f * age, 0.4f)));
    }
}

void people_add_props(Model *model, const Skeleton *skeleton, const Moment *moment)
{
    const Limb *right = &skeleton->arms[SIDE_RIGHT];

    if (moment->action == ACTION_BUILD)
        gear_add_mallet(model, right->tip);
    if (moment->action == ACTION_EAT)
        gear_add_loaf(model, right->tip);
    if (moment->action == ACTION_SACRIFICE)
        gear_add_fire_bowl(model, transform_at(vector_mix(right->end, skeleton->arms[SIDE_LEFT].end, 0.5f)),
                           2 * moment->phase);
    if (moment->action == ACTION_SWIM)
        add_wake(model, skeleton->ground, moment->phase);
}

Transform people_place_staff(const Skeleton *skeleton)
{
    const Transform beside = transform_move(skeleton->ground, vector(0, -11, 0.9f));

    if (!skeleton->pose.set_down)
        return skeleton->arms[SIDE_RIGHT].tip;
    return transform_yaw(transform_pitch(beside, -90 * DEGREES), -90 * DEGREES);
}

/* On the head, or set down beside its owner, or on its way there as she falls. */
static Transform place_head_load(const Skeleton *skeleton, const Moment *moment)
{
    const Vector crown = vector_offset(skeleton->head.origin, -0.5f, 0, 4.4f);
    Transform beside = transform_move(skeleton->ground, vector(-2, -13, 0));

    if (moment->action == ACTION_DIE || moment->action == ACTION_DEAD) {
        const float fallen = saturate(1.25f * motion_fallen(moment));

        beside = transform_roll(
            transform_move(skeleton->ground, vector(-2, -11 * fallen, mix(43, 2, fallen * fallen))),
            1.3f * fallen);
    }
    return skeleton->pose.set_down ? beside : transform_at(crown);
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
        people_stand_up(model, pose_for(moment, ROBED_STRIDE, GRIP_FREE, GRIP_FREE), MAN_SHOULDERS, 1.04f);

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
    people_add_props(model, &skeleton, moment);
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
        people_stand_up(model, pose_for(moment, 0.75f, grip, GRIP_FREE), WOMAN_SHOULDERS, 0.99f);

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

    people_add_props(model, &skeleton, moment);
    if (motion_bears_load(moment))
        return;
    if (outfit->load == LOAD_JAR)
        gear_add_jar(model, place_head_load(&skeleton, moment));
    if (outfit->load == LOAD_BASKET)
        gear_add_basket(model, place_head_load(&skeleton, moment));
}

void build_elder(Model *model, const Moment *moment)
{
    const Material robe = matte(0xe2d2ac);
    const Material mantle = matte(0x963c28);
    const Skeleton skeleton = people_stand_up(model, pose_for(moment, ROBED_STRIDE, GRIP_STAFF, GRIP_FREE),
                                              MAN_SHOULDERS + 0.2f, 1.1f);

    body_add(model, &skeleton, HEBREW_SKIN, WHITE_HAIR);
    body_add_hair(model, &skeleton, SILVER_HAIR, 4.2f);
    clothes_add_circlet(model, &skeleton, matte(0x6a4226), 2.3f);
    body_add_beard(model, &skeleton, WHITE_HAIR, 5.5f);
    clothes_add_bodice(model, &skeleton, matte(0x6a4a34), 1);
    clothes_add_sleeves(model, &skeleton, mantle, 0.5f);
    clothes_add_skirt(model, &skeleton, robe, HEM_FLOOR, 1);
    clothes_add_sash(model, &skeleton, 1);
    clothes_add_mantle(model, &skeleton, mantle, MATERIAL_TEAM, 0.5f);
    people_add_props(model, &skeleton, moment);
    if (!motion_bears_load(moment))
        gear_add_staff(model, people_place_staff(&skeleton));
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
        people_stand_up(model, pose_for(moment, 1, GRIP_FREE, GRIP_FREE), MAN_SHOULDERS, 1.03f);
    const Material net = {.colour = 0xc9b98e, .mottle = 0x5c4a2c, .mottle_size = {0.6f, 0.6f, 0.6f}};

    dress_for_water(model, &skeleton, older ? 0xb87c4e : HEBREW_SKIN, older ? GREY_HAIR : BLACK_HAIR);
    part_join(model_add_in(model, skeleton.chest, net,
                           shape_limb(vector(1.6f, 3.8f, 8.4f), vector(-2.6f, 3.6f, 8), 1.4f, 1.7f)),
              shape_limb(vector(-2.6f, 3.6f, 8), vector(-4, 1.5f, -1), 1.7f, 2.6f));
    people_add_props(model, &skeleton, moment);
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
