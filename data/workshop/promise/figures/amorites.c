#include "amorites.h"

#include "attire.h"
#include "body.h"
#include "clothes.h"
#include "gear.h"
#include "gestures.h"
#include "people.h"
#include "soldiers.h"

#define GIANT_SIZE 1.6f

static const Material dark_bronze = {.colour = 0x8c6c44, .gloss = 1};

/* Wool that is woven in slanting bands. */
static void paint_bands(Part *cloth)
{
    const Vector slant = vector(0.2f, 0.45f, 1);

    part_paint(cloth, matte(0xe8d4a0), shape_stripes(slant, 0, 0.7f, 3.6f));
    part_paint(cloth, MATERIAL_TEAM, shape_stripes(slant, 1.1f, 1.2f, 3.6f));
}

static void add_amorite(Model *model, const Skeleton *skeleton, float hem)
{
    body_add(model, skeleton, AMORITE_SKIN, BLACK_HAIR);
    body_add_hair(model, skeleton, BLACK_HAIR, 3.4f);
    body_add_beard(model, skeleton, BLACK_HAIR, 3);
    clothes_add_sleeves(model, skeleton, matte(AMORITE_WINE), -0.45f);
    paint_bands(clothes_add_skirt(model, skeleton, matte(AMORITE_WINE), hem, 1));
    clothes_add_sash(model, skeleton, 1);
}

static void add_horned_helmet(Model *model, Transform head, float spread)
{
    gear_add_helmet(model, head, dark_bronze);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const float sign = side_sign(side);
        const Vector bend = vector(0.8f, (3 + spread) * sign, 3.6f);
        Part *horn = model_add_in(model, head, matte(0xf0e4c4),
                                  shape_limb(vector(0.3f, 2.6f * sign, 2.6f), bend, 0.9f, 0.7f));

        part_join(horn, shape_limb(bend, vector_offset(bend, 0.6f, 0, 1.3f * spread), 0.7f, 0.15f));
    }
}

static void add_oblong_shield(Model *model, Transform hand)
{
    const Transform frame = transform_move(transform_yaw(hand, 42 * DEGREES), vector(1.6f, 0.4f, -1));
    Part *shield = model_add_in(model, frame, dark_bronze, shape_box(vector_all(0), vector(0.6f, 4.2f, 7)));

    part_paint(shield, MATERIAL_TEAM, shape_box(vector(1, 0, 0), vector(1, 3.3f, 6.1f)));
    part_paint(shield, matte(0x2c2024), shape_box(vector(1, 0, 0), vector(1, 3.3f, 1.3f)));
    part_paint(shield, matte(0x6a4628), shape_beyond(vector(-1, 0, 0), 0.3f));
    model_add_in(model, frame, MATERIAL_BRONZE, shape_ball(vector(0.5f, 0, 0), 1.3f));
}

void build_amorite_spearman(Model *model, const Moment *moment)
{
    const Skeleton skeleton =
        people_stand_up(model, gesture_pose(moment, 1, GRIP_POLE, GRIP_SHIELD), MAN_SHOULDERS + 0.3f, 1.06f);

    add_amorite(model, &skeleton, HEM_KNEE);
    attire_paint_scales(clothes_add_bodice(model, &skeleton, matte(AMORITE_WINE), 1), dark_bronze, 0x34241c);
    gear_add_helmet(model, transform_scale(skeleton.head, vector(1, 1, 1.25f)), dark_bronze);
    gear_add_spear(model, skeleton.arms[SIDE_RIGHT].tip);
    add_oblong_shield(model, skeleton.arms[SIDE_LEFT].tip);
}

void build_amorite_archer(Model *model, const Moment *moment)
{
    const Skeleton skeleton =
        people_stand_up(model, gesture_pose(moment, 1, GRIP_FREE, GRIP_BOW), MAN_SHOULDERS, 1.04f);

    add_amorite(model, &skeleton, HEM_CALF);
    paint_bands(clothes_add_bodice(model, &skeleton, matte(AMORITE_WINE), 1));
    clothes_add_circlet(model, &skeleton, MATERIAL_TEAM, 2.2f);
    soldiers_add_archery(model, &skeleton);
}

static void add_crown(Model *model, const Skeleton *skeleton)
{
    const Transform frame = transform_pitch(skeleton->head, 0.15f);
    const int points = 8;

    part_paint(attire_add_cap(model, skeleton, matte(KING_PURPLE)), MATERIAL_GOLD, shape_band(1, 3.2f));
    for (int point = 0; point < points; point++) {
        const float bearing = FULL_TURN * point / points;

        model_add_in(model, frame, MATERIAL_GOLD,
                     shape_limb(vector_around(bearing, 3, 3), vector_around(bearing, 3.9f, 6), 0.95f, 0.3f));
    }
}

void build_king(Model *model, const Moment *moment)
{
    const Skeleton skeleton = people_stand_up(model, gesture_pose(moment, 0.9f, GRIP_BLADE, GRIP_FREE),
                                              MAN_SHOULDERS + 0.6f, 1.14f);
    const Cloak cloak = attire_add_cloak(model, &skeleton, matte(KING_PURPLE), 4, 0.2f);

    part_paint(cloak.tail, MATERIAL_GOLD, shape_band(0, 6.4f));
    add_amorite(model, &skeleton, 0.6f);
    attire_paint_scales(clothes_add_bodice(model, &skeleton, matte(AMORITE_WINE), 1.06f), MATERIAL_GOLD,
                        0x8a5418);
    attire_add_bracelets(model, &skeleton, MATERIAL_GOLD);
    add_crown(model, &skeleton);
    model_dye(model, MATERIAL_GOLD);
    gear_add_sickle_sword(model, transform_scale(skeleton.arms[SIDE_RIGHT].tip, vector_all(1.15f)));
}

void build_giant(Model *model, const Moment *moment)
{
    const Material pelt = {.colour = 0x4a3628, .mottle = 0x7c6448, .mottle_size = {1, 1, 2}};

    model->frame = transform_scale(model->frame, vector(1.08f * GIANT_SIZE, 1.08f * GIANT_SIZE, GIANT_SIZE));

    Skeleton skeleton =
        people_stand_up(model, gesture_pose(moment, 0.85f, GRIP_BLADE, GRIP_FREE), MAN_SHOULDERS + 1, 1.04f);
    Part *chest = body_add_chest(model, &skeleton, GIANT_SKIN);
    Part *fur = model_add_in(model, skeleton.chest, pelt,
                             shape_ellipsoid(vector(-1, 0, 9.2f), vector(3.6f, 7.2f, 2.5f)));

    model->footprint *= GIANT_SIZE;
    skeleton.head = transform_scale(transform_move(skeleton.head, vector(0.4f, 0, -0.9f)), vector_all(0.86f));
    part_join(chest, shape_ellipsoid(vector(0.6f, 0, 5.6f), vector(3.4f, 5.2f, 3.8f)));
    part_paint(chest, matte(0x3c281c), shape_stripes(vector(0, 0.72f, 0.69f), 3.6f, 1.4f, 40));
    part_join(fur, shape_ellipsoid(vector(-2.8f, 0, 4), vector(1.8f, 5, 6.5f)));
    part_roughen(fur, 0.55f, vector(0.9f, 0.9f, 1.6f));
    body_add(model, &skeleton, GIANT_SKIN, GIANT_HAIR);
    body_add_hair(model, &skeleton, GIANT_HAIR, 4.2f);
    body_add_beard(model, &skeleton, GIANT_HAIR, 4.2f);
    add_horned_helmet(model, skeleton.head, 2.2f);
    part_paint(clothes_add_skirt(model, &skeleton, matte(0x54382a), HEM_KILT, 1), dark_bronze,
               shape_stripes(vector(0.4f, 1, 0), 0, 0.6f, 2));
    clothes_add_sash(model, &skeleton, 0.95f);
    attire_add_bracelets(model, &skeleton, dark_bronze);
    model_dye(model, matte(0xa02824));
    gear_add_sword(model, transform_scale(skeleton.arms[SIDE_RIGHT].tip, vector(1.25f, 1.25f, 1.15f)));
}
