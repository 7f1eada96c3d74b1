#include "priests.h"

#include "attire.h"
#include "body.h"
#include "clothes.h"
#include "gestures.h"
#include "leaders.h"
#include "people.h"

void priests_dress(Model *model, const Skeleton *skeleton, Rgb hair)
{
    const Material linen = matte(BLEACHED_LINEN);

    body_add(model, skeleton, HEBREW_SKIN, hair);
    body_add_hair(model, skeleton, hair, 2.4f);
    body_add_beard(model, skeleton, hair, 1.8f);
    attire_add_robe(model, skeleton, linen, HEM_ANKLE, 0.45f);
    part_paint(attire_add_cap(model, skeleton, linen), MATERIAL_TEAM, shape_band(1, 2.4f));
}

void build_levite(Model *model, const Moment *moment)
{
    const Skeleton skeleton = people_stand_up(model, gesture_pose(moment, ROBED_STRIDE, GRIP_FREE, GRIP_FREE),
                                              MAN_SHOULDERS, 1.04f);

    priests_dress(model, &skeleton, BLACK_HAIR);
    people_add_props(model, &skeleton, moment);
}

static void paint_weave(Part *cloth)
{
    static const Rgb threads[] = {HOLY_BLUE, HOLY_SCARLET, HOLY_PURPLE};

    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
        part_paint(cloth, matte(threads[i]), shape_stripes(vector(0, 0, 1), 1.7f * i, 0.65f, 5.1f));
}

/* Four rows of three stones. It is far larger than its span, or they would not show. */
static void add_breastplate(Model *model, Transform chest)
{
    static const Rgb stones[] = {0xd02820, 0xe8e060, 0x20a060, 0x20b890, 0x2848d0, 0xf4f8ff,
                                 0xe87820, 0x8a5a40, 0x9038c0, 0x50c8d0, 0x201820, 0xc03048};
    const Transform frame = transform_pitch(transform_move(chest, vector(3.9f, 0, 5)), 0.12f);

    model_add_in(model, frame, MATERIAL_GOLD, shape_box(vector_all(0), vector(0.6f, 2.9f, 3.2f)));
    for (int i = 0; i < (int)G_N_ELEMENTS(stones); i++) {
        const int row = i / 3;

        model_add_in(model, frame, (Material){.colour = stones[i], .gloss = 0.6f, .glow = 0.6f},
                     shape_ball(vector(0.5f, 1.7f * (i % 3 - 1), 2.2f - 1.45f * row), 0.68f));
    }
}

static void add_ephod(Model *model, const Skeleton *skeleton)
{
    paint_weave(clothes_add_bodice(model, skeleton, MATERIAL_GOLD, 1.1f));
    paint_weave(clothes_add_overskirt(model, skeleton, MATERIAL_GOLD, MATERIAL_GOLD, -0.3f, 1.1f));
    clothes_add_sash(model, skeleton, 1.2f);
    add_breastplate(model, skeleton->chest);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Part *setting = model_add_in(model, skeleton->chest, MATERIAL_GOLD,
                                     shape_ball(vector(0.3f, 4.3f * side_sign(side), 9.5f), 1.45f));

        part_paint(setting, (Material){.colour = 0x201820, .gloss = 1}, shape_band(10.3f, 12));
    }
}

void build_high_priest(Model *model, const Moment *moment)
{
    const Material linen = matte(BLEACHED_LINEN);
    const Skeleton skeleton = people_stand_up(model, gesture_pose(moment, ROBED_STRIDE, GRIP_FREE, GRIP_FREE),
                                              MAN_SHOULDERS + 0.4f, 1.1f);

    /* Scarlet pomegranates and golden bells go round the hem of the blue robe. */
    const Material fringe = {
        .colour = 0xffd040, .mottle = HOLY_SCARLET, .mottle_size = {0.7f, 0.7f, 9}, .gloss = 0.6f};
    Part *mitre = attire_add_cap(model, &skeleton, linen);

    part_join(mitre, shape_ellipsoid(vector(0, 0, 4.6f), vector(3.9f, 3.9f, 2.4f)));
    part_paint(mitre, matte(HOLY_BLUE), shape_band(1, 2.7f));
    part_paint(mitre, MATERIAL_GOLD, shape_box(vector(4, 0, 2.2f), vector(2.4f, 2.5f, 1)));
    body_add(model, &skeleton, HEBREW_SKIN, AARON_HAIR);
    body_add_hair(model, &skeleton, AARON_HAIR, 3);
    body_add_beard(model, &skeleton, AARON_HAIR, 1.6f);
    clothes_add_sleeves(model, &skeleton, linen, 0.6f);
    clothes_add_skirt(model, &skeleton, linen, HEM_FLOOR, 1);
    model_dye(model, linen);
    clothes_add_overskirt(model, &skeleton, matte(HOLY_BLUE), fringe, 0.52f, 0.75f);
    add_ephod(model, &skeleton);
    model_dye(model, matte(HOLY_PURPLE));
    people_add_props(model, &skeleton, moment);
}
