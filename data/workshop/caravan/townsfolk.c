#include "townsfolk.h"

#include "body.h"
#include "clothes.h"
#include "gear.h"
#include "motions.h"
#include "people.h"
#include "town.h"

#define HEAD_SIZE 1.12f

/* Sprites lift their chins to the map's camera, which would be haughty here. */
#define LOWERED_CHIN 0.3f

static Pose at_ease(Grip right_hand, Grip left_hand)
{
    Pose pose = pose_for(&(Moment){.heading = -HALF_TURN / 2}, 1, right_hand, left_hand);

    pose.nod += LOWERED_CHIN;
    return pose;
}

/* A sprite's face is a few dots, so this adds eyes, a nose and a mouth that bear looking at. */
static void add_features(Model *model, Transform head, Rgb skin, Rgb brows, float worry)
{
    const Material flesh = {.colour = skin, .glow = 0.24f};
    Part *nose = model_add_in(model, head, flesh,
                              shape_limb(vector(2.9f, 0, 0.5f), vector(3.55f, 0, -0.7f), 0.28f, 0.45f));

    part_join(nose, shape_limb(vector(3.1f, -0.4f, -0.9f), vector(3.1f, 0.4f, -0.9f), 0.3f, 0.3f));
    for (int side = -1; side <= 1; side += 2) {
        const Transform socket =
            transform_yaw(transform_move(head, vector(2.66f, 1.2f * side, 0.3f)), 0.45f * side);
        Part *eye = model_add_in(model, socket, (Material){.colour = 0xf4ece0, .glow = 0.4f},
                                 shape_ellipsoid(vector_all(0), vector(0.3f, 0.66f, 0.46f)));

        part_paint(eye, matte(0x2c180c), shape_ball(vector(0.3f, -0.1f * side, 0.03f), 0.34f));
        part_paint(eye, matte(0x3c2414), shape_beyond(vector(0, 0, 1), 0.22f));
        model_add_in(model, head, matte(brows),
                     shape_limb(vector(2.85f, 0.6f * side, 1.12f + 0.22f * worry),
                                vector(2.2f, 1.85f * side, 1.12f), 0.22f, 0.16f));
    }
}

static Skeleton add_person(Model *model, Pose pose, float turn, float shoulders, Rgb skin, Rgb hair,
                           float worry)
{
    model->frame =
        transform_scale(transform_yaw(model->frame, turn - HALF_TURN / 2), vector(0.88f, 0.88f, 1));

    Skeleton skeleton = people_stand_up(model, pose, shoulders, 1);
    skeleton.head = transform_scale(skeleton.head, vector_all(HEAD_SIZE));
    body_add(model, &skeleton, skin, hair);
    add_features(model, skeleton.head, skin, hair, worry);
    return skeleton;
}

static void add_moustache(Model *model, const Skeleton *skeleton, Rgb hair)
{
    for (int side = -1; side <= 1; side += 2)
        model_add_in(model, skeleton->head, matte(hair),
                     shape_limb(vector(3.05f, 0.25f * side, -1.4f), vector(2.65f, 1.45f * side, -1.95f),
                                0.36f, 0.22f));
}

static Shot look_at_person(Model *model, const Skeleton *skeleton, Rgb trim, const Framing *framing)
{
    static const Sky backdrop = {{0.16f, 0.3f, 0.5f}, {0.56f, 0.62f, 0.66f}};
    Shot shot = {.eye = {0, -170, 38},
                 .target = {0, 0, 24},
                 .breadth = 28.5f,
                 .lighting = day_lighting,
                 .occlusion_reach = 2};

    model_dye(model, matte(trim));
    shot.lighting.towards_sun = vector(-0.55f, -0.72f, 0.42f);
    if (*framing == FRAMING_PORTRAIT) {
        shot.target = vector_offset(transform_point(&model->frame, skeleton->head.origin), 0, 0, -0.8f);
        shot.eye = vector_offset(shot.target, 0, -60, 0);
        shot.breadth = 15;
        shot.sky = &backdrop;
    }
    return shot;
}

Shot compose_merchant(Model *model, const void *design)
{
    const float girth = 1.2f;
    Pose pose = at_ease(GRIP_FREE, GRIP_FREE);

    pose.hands[SIDE_RIGHT] = (Reach){.place = {7, 4, -6}};
    pose.hands[SIDE_LEFT] = (Reach){.place = {5, -2.5f, -8}};

    const Skeleton skeleton =
        add_person(model, pose, 0.2f, MAN_SHOULDERS + 0.3f, HEBREW_SKIN, BLACK_HAIR, 0.4f);
    body_add_beard(model, &skeleton, BLACK_HAIR, 1.6f);
    add_moustache(model, &skeleton, BLACK_HAIR);
    body_add_hair(model, &skeleton, BLACK_HAIR, 2);
    clothes_add_turban(model, &skeleton, matte(BLEACHED_LINEN));
    clothes_add_bodice(model, &skeleton, matte(SAFFRON), girth);
    clothes_add_sleeves(model, &skeleton, matte(SAFFRON), 0.6f);
    clothes_add_skirt(model, &skeleton, matte(SAFFRON), HEM_ANKLE, 1);
    clothes_add_sash(model, &skeleton, girth);
    clothes_add_mantle(model, &skeleton, matte(0x70284c), matte(0xf0cc60), HEM_CALF);
    return look_at_person(model, &skeleton, 0x1c7c78, design);
}

Shot compose_old_woman(Model *model, const void *design)
{
    const Material dress = matte(0x8c6c50);
    Pose pose = at_ease(GRIP_STAFF, GRIP_FREE);

    pose.lean = 0.4f;
    pose.nod -= 0.35f;
    pose.hands[SIDE_LEFT] = (Reach){.place = {5, -3, -6}};
    model->frame = transform_scale(model->frame, vector_all(0.94f));

    const Skeleton skeleton =
        add_person(model, pose, -0.35f, WOMAN_SHOULDERS + 0.2f, HEBREW_SKIN, SILVER_HAIR, 1);
    body_add_hair(model, &skeleton, WHITE_HAIR, 1.6f);
    clothes_add_veil(model, &skeleton, matte(INDIGO), matte(INDIGO));
    clothes_add_bodice(model, &skeleton, dress, 0.95f);
    clothes_add_sleeves(model, &skeleton, matte(INDIGO), 0.6f);
    clothes_add_skirt(model, &skeleton, dress, HEM_FLOOR, 1);
    clothes_add_sash(model, &skeleton, 0.95f);
    gear_add_staff(model, people_place_staff(&skeleton));
    return look_at_person(model, &skeleton, MADDER, design);
}

Shot compose_guard(Model *model, const void *design)
{
    Pose pose = at_ease(GRIP_POLE, GRIP_SHIELD);

    pose.hands[SIDE_RIGHT] = (Reach){.place = {5, 2, -8}, .slide = -2};

    const Skeleton skeleton =
        add_person(model, pose, -0.1f, MAN_SHOULDERS + 0.4f, EGYPTIAN_SKIN, BLACK_HAIR, -1);

    body_add_hair(model, &skeleton, BLACK_HAIR, 3);
    body_add_beard(model, &skeleton, BLACK_HAIR, 0.6f);
    add_moustache(model, &skeleton, BLACK_HAIR);
    clothes_add_sleeves(model, &skeleton, matte(LINEN), -0.55f);
    clothes_add_skirt(model, &skeleton, matte(LINEN), HEM_KNEE, 1);
    clothes_add_sash(model, &skeleton, 1);
    clothes_add_baldric(model, &skeleton);
    part_paint(clothes_add_bodice(model, &skeleton, MATERIAL_BRONZE, 1), matte(0x5c3c1c),
               shape_stripes(vector(0, 0, 1), 0, 0.3f, 1.2f));
    gear_add_helmet(model, skeleton.head, MATERIAL_BRONZE);
    gear_add_round_shield(model, skeleton.arms[SIDE_LEFT].tip);
    gear_add_spear(model, skeleton.arms[SIDE_RIGHT].tip);
    return look_at_person(model, &skeleton, INDIGO, design);
}

Shot compose_driver(Model *model, const void *design)
{
    const Material dusty = {0xd0c09c, 0xa08860, {3, 3, 5}};
    Pose pose = at_ease(GRIP_STAFF, GRIP_FREE);

    pose.lean = 0.16f;
    pose.hands[SIDE_LEFT] = (Reach){.place = {4.5f, -3.5f, -4}};

    const Skeleton skeleton = add_person(model, pose, 0.3f, MAN_SHOULDERS, EGYPTIAN_SKIN, BROWN_HAIR, 1.2f);
    body_add_beard(model, &skeleton, BROWN_HAIR, 0.5f);
    add_moustache(model, &skeleton, BROWN_HAIR);
    clothes_add_headcloth(model, &skeleton, matte(MADDER), matte(0x2c2018));
    clothes_add_bodice(model, &skeleton, dusty, 1);
    clothes_add_sleeves(model, &skeleton, dusty, 0.2f);
    clothes_add_skirt(model, &skeleton, dusty, HEM_CALF, 1);
    clothes_add_sash(model, &skeleton, 1);
    clothes_add_baldric(model, &skeleton);
    gear_add_staff(model, people_place_staff(&skeleton));
    return look_at_person(model, &skeleton, 0x5c4430, design);
}
