#include "bearers.h"

#include "attire.h"
#include "body.h"
#include "clothes.h"
#include "motions.h"
#include "people.h"
#include "priests.h"

#define POLE_FROM_SPINE 6.0f

typedef void (*Dress)(Model *model, const Skeleton *skeleton, Rgb hair);

/* Adds a man beside the pole that passes over `place`, and returns the height of the shoulder that bears it.
 */
static float add_bearer(Model *model, const Moment *moment, Vector place, Side shoulder, Dress dress,
                        Rgb hair)
{
    const float kneeling = ease(0, 1, motion_fallen(moment));
    const Moment upright = {.heading = moment->heading};
    const Transform group = model->frame;
    Pose pose = pose_for(kneeling > 0 ? &upright : moment, 0.75f, GRIP_FREE, GRIP_FREE);

    pose.twist = 0;
    pose.nod += 0.5f * kneeling;
    pose.hands[shoulder] = (Reach){.place = {5.5f, 0, 2.4f}};
    for (Side side = 0; side < SIDE_COUNT && kneeling > 0; side++)
        pose.legs[side] =
            (LimbPose){.swing = 0.75f * kneeling, .bend = 2.35f * kneeling, .tilt = -2.4f * kneeling};

    /* One pair of feet measures the stride for all. */
    model->n_feet = 0;
    model->frame = transform_move(group, vector_offset(place, 0, -side_sign(shoulder) * POLE_FROM_SPINE, 0));

    const Skeleton skeleton = people_stand_up(model, pose, MAN_SHOULDERS, 1.02f);
    const float height = transform_point(&model->frame, skeleton.arms[shoulder].root).z + 2.8f;

    dress(model, &skeleton, hair);
    model->frame = group;
    return height;
}

static void add_cherub(Model *model, Transform lid, float end)
{
    const Transform frame =
        transform_yaw(transform_move(lid, vector(7.2f * end, 0, 0)), end > 0 ? HALF_TURN : 0);
    Part *body = model_add_in(model, frame, MATERIAL_GOLD,
                              shape_limb(vector(-0.6f, 0, 1), vector(0.6f, 0, 4), 2, 1.4f));

    part_join(body, shape_ball(vector(1.6f, 0, 6), 1.3f));
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Transform wing =
            transform_pitch(transform_move(frame, vector(2.4f, 2.3f * side_sign(side), 7.4f)), 0.7f);

        model_add_in(model, wing, MATERIAL_GOLD, shape_ellipsoid(vector_all(0), vector(5.4f, 0.7f, 1.7f)));
    }
}

/* Its blue travelling cloth (Numbers 4:6) hangs beneath it, so that the ark itself shows. */
static void add_ark(Model *model, Transform base)
{
    const Material chased = {.colour = 0xc88c24, .gloss = 1};
    Part *chest = model_add_in(model, base, MATERIAL_GOLD, shape_box(vector(0, 0, 5), vector(9.5f, 5.6f, 5)));
    Part *cloth =
        model_add_in(model, base, matte(HOLY_BLUE), shape_box(vector(0, 0, -3.2f), vector(9, 5.8f, 3.6f)));

    part_paint(chest, chased, shape_box(vector(0, 0, 5.4f), vector(7.8f, 9, 2.8f)));
    part_paint(chest, chased, shape_box(vector(0, 0, 5.4f), vector(12, 4, 2.8f)));
    part_paint(chest, MATERIAL_GOLD, shape_box(vector(0, 0, 5.4f), vector(0.7f, 9, 3)));
    part_roughen(cloth, 0.5f, vector(1.6f, 1.6f, 9));
    part_paint(cloth, MATERIAL_GOLD, shape_band(-8, -5.8f));
    model_add_in(model, base, MATERIAL_GOLD, shape_box(vector(0, 0, 10.4f), vector(10.4f, 6.5f, 0.8f)));
    for (int end = -1; end <= 1; end += 2)
        add_cherub(model, transform_move(base, vector(0, 0, 11)), end);
}

void build_ark_bearers(Model *model, const Moment *moment)
{
    static const Rgb hair[] = {BLACK_HAIR, GREY_HAIR, BROWN_HAIR, BLACK_HAIR};
    const Vector corner = vector(19.5f, 6.8f, 0);
    float height = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(hair); i++) {
        const gboolean left = i % 2 == 1;
        const Vector place = vector_multiply(corner, vector(i < 2 ? 1 : -1, left ? 1 : -1, 0));

        height = add_bearer(model, moment, place, left ? SIDE_RIGHT : SIDE_LEFT, priests_dress, hair[i]);
    }
    model_dye(model, matte(HOLY_BLUE));
    for (int side = -1; side <= 1; side += 2)
        model_add(model, MATERIAL_GOLD,
                  shape_limb(vector(-corner.x - 6, side * corner.y, height),
                             vector(corner.x + 10, side * corner.y, height), 0.85f, 0.85f));
    add_ark(model, transform_scale(transform_at(vector(0, 0, height - 0.5f)), vector(1.15f, 1.05f, 1.15f)));
    model->footprint = 0;
}

static void dress_for_the_road(Model *model, const Skeleton *skeleton, Rgb hair)
{
    const gboolean leads = hair == BLACK_HAIR;

    body_add(model, skeleton, HEBREW_SKIN, hair);
    body_add_beard(model, skeleton, hair, 1.4f);
    attire_add_robe(model, skeleton, matte(leads ? 0xc0a070 : 0xa85838), HEM_KNEE, -0.3f);
    clothes_add_headcloth(model, skeleton, matte(leads ? 0x74784c : LINEN), matte(0x4a2e1c));
}

static void add_cluster(Model *model, Transform stalk)
{
    const int grapes = 70;

    for (int grape = 0; grape < grapes; grape++) {
        const float down = powf((float)grape / grapes, 1.35f);
        const float girth = 6.6f * ease(-0.25f, 0.15f, down) * (1.05f - down);
        const Material skin = {
            .colour = rgb_between(0x48206c, 0x9450a8, fraction(0.41f * grape)), .gloss = 0.6f, .glow = 0.2f};

        model_add_in(model, stalk, skin,
                     shape_ball(vector_around(grape * GOLDEN_ANGLE, girth, -5 - 21 * down), 2.1f));
    }
    model_add_in(model, stalk, matte(0x5c4424), shape_limb(vector(0, 0, 1), vector(0, 0, -8), 1.1f, 1.4f));
    for (int leaf = 0; leaf < 5; leaf++) {
        const Transform frame = transform_pitch(transform_yaw(stalk, leaf * GOLDEN_ANGLE), -0.35f);
        Part *blade =
            model_add_in(model, frame, (Material){.colour = leaf % 2 ? 0x5c9430 : 0x78a83c, .glow = 0.4f},
                         shape_ellipsoid(vector(4.4f, 0, 0.6f), vector(3.8f, 1.8f, 0.5f)));

        part_join(blade, shape_ellipsoid(vector(3.6f, 0, 0.6f), vector(1.9f, 3.4f, 0.5f)));
    }
}

void build_grape_bearers(Model *model, const Moment *moment)
{
    const float apart = 16;
    const float swing = moment->action == ACTION_WALK ? 0.08f * sinf(FULL_TURN * moment->phase) : 0;

    add_bearer(model, moment, vector(-apart, -3, 0), SIDE_RIGHT, dress_for_the_road, BROWN_HAIR);

    const float height =
        add_bearer(model, moment, vector(apart, -3, 0), SIDE_RIGHT, dress_for_the_road, BLACK_HAIR);
    model_add(model, matte(0x6a4424),
              shape_limb(vector(-apart - 6, -3, height), vector(apart + 10, -3, height), 0.9f, 0.9f));
    add_cluster(model, transform_pitch(transform_at(vector(0, -3, height)), swing));
    model->footprint = 0;
}
