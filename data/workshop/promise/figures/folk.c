#include "folk.h"

#include "attire.h"
#include "body.h"
#include "clothes.h"
#include "gestures.h"
#include "motions.h"
#include "people.h"

#define CHILD_SIZE 0.7f
#define CHILD_HEAD_SIZE 1.28f

typedef struct {
    Rgb cloth;
    Rgb hair;
    Rgb headwear; /* or 0 for none */
} Looks;

static void add_plaits(Model *model, const Skeleton *skeleton, Rgb hair)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const float sign = side_sign(side);
        const Vector end = vector(-1.2f, 3.8f * sign + 0.5f * skeleton->pose.sway, -5.2f);
        Part *plait = model_add_in(model, skeleton->head, matte(hair),
                                   shape_limb(vector(-1.2f, 2.9f * sign, -0.5f), end, 1.1f, 0.7f));

        part_paint(plait, matte(HOLY_SCARLET), shape_band(-4.8f, -3.9f));
    }
}

void build_child(Model *model, const Moment *moment)
{
    static const Looks children[CHILD_VARIANTS] = {
        {LINEN, BLACK_HAIR, 0},
        {0xc8503c, BROWN_HAIR, 0},
        {0x7c9050, 0x64381a, 0xe6d2a8},
        {0xe8b850, BLACK_HAIR, 0xb04458},
    };
    const Looks *looks = &children[moment->variant];
    const gboolean girl = moment->variant % 2 == 1;

    model->frame = transform_scale(model->frame, vector_all(CHILD_SIZE));

    Skeleton skeleton = people_stand_up(model, gesture_pose(moment, 1.15f, GRIP_FREE, GRIP_FREE),
                                        WOMAN_SHOULDERS + 0.3f, 0.98f);
    model->footprint *= CHILD_SIZE;
    skeleton.head =
        transform_scale(transform_move(skeleton.head, vector(0, 0, 0.3f)), vector_all(CHILD_HEAD_SIZE));
    body_add(model, &skeleton, PALE_SKIN, looks->hair);
    body_add_hair(model, &skeleton, looks->hair, 1.8f);
    clothes_add_bodice(model, &skeleton, matte(looks->cloth), 0.92f);
    clothes_add_sleeves(model, &skeleton, matte(looks->cloth), -0.55f);
    clothes_add_skirt(model, &skeleton, matte(looks->cloth), girl ? 0.5f : HEM_KILT, 0.92f);
    clothes_add_sash(model, &skeleton, 0.92f);
    if (girl)
        add_plaits(model, &skeleton, looks->hair);
    if (looks->headwear != 0)
        clothes_add_circlet(model, &skeleton, matte(looks->headwear), 2.3f);
    people_add_props(model, &skeleton, moment);
}

void build_old_woman(Model *model, const Moment *moment)
{
    static const Looks women[OLD_WOMAN_VARIANTS] = {
        {0x9c7c5c, WHITE_HAIR, OLD_WOMAN_SHAWL},
        {0xc8bc9c, SILVER_HAIR, 0x6c3c38},
    };
    const Looks *looks = &women[moment->variant];
    const Material shawl = matte(looks->headwear);
    const gboolean bent = motion_fallen(moment) == 0 && !motion_bears_load(moment);
    Pose pose = gesture_pose(moment, 0.62f, GRIP_STAFF, GRIP_FREE);

    if (bent && pose.lean < 0.36f) {
        pose.nod -= 0.8f * (0.36f - pose.lean);
        pose.lean = 0.36f;
    }
    if (!pose.set_down && motion_fallen(moment) == 0)
        pose.hands[SIDE_RIGHT] = (Reach){.place = {6 - 1.5f * pose.sway, 1.5f, -7.5f}};

    const Skeleton skeleton = people_stand_up(model, pose, WOMAN_SHOULDERS + 0.2f, 0.95f);
    const Cloak cloak = attire_add_cloak(model, &skeleton, shawl, 15, 0);

    part_paint(cloak.tail, matte(0xd8ccb0), shape_band(15.6f, 16.6f));
    body_add(model, &skeleton, HEBREW_SKIN, SILVER_HAIR);
    body_add_hair(model, &skeleton, looks->hair, 1.6f);
    clothes_add_veil(model, &skeleton, shawl, shawl);
    attire_add_dress(model, &skeleton, matte(looks->cloth), HEBREW_SKIN, 0.5f);
    people_add_props(model, &skeleton, moment);
    if (!motion_bears_load(moment))
        attire_add_rod(model, people_place_staff(&skeleton), matte(0x5f3c20), 22, 2.5f);
}

void build_dancer(Model *model, const Moment *moment)
{
    static const Looks dancers[DANCER_VARIANTS] = {
        {0xd8483c, BLACK_HAIR, 0xf6efdc},
        {0x2c9c94, BROWN_HAIR, 0xf0c048},
    };
    const Looks *looks = &dancers[moment->variant];
    const gboolean plays = moment->action == ACTION_STAND || moment->action == ACTION_WALK;
    const Pose pose = gesture_pose(moment, 0.8f, GRIP_FREE, plays ? GRIP_SHIELD : GRIP_FREE);
    const Skeleton skeleton = people_stand_up(model, pose, WOMAN_SHOULDERS, 1);
    Part *hair = body_add_hair(model, &skeleton, looks->hair, 3);

    part_join(hair, shape_limb(vector(-2.2f, 0, -1), vector(-4.2f, 1.2f * pose.sway, -8), 2.4f, 1.5f));
    body_add(model, &skeleton, PALE_SKIN, looks->hair);
    clothes_add_circlet(model, &skeleton, matte(looks->headwear), 2.3f);
    part_paint(attire_add_dress(model, &skeleton, matte(looks->cloth), PALE_SKIN, -0.55f),
               matte(looks->headwear), shape_band(7.6f, 8.8f));
    attire_add_bracelets(model, &skeleton, MATERIAL_GOLD);
    model_dye(model, matte(looks->headwear));
    people_add_props(model, &skeleton, moment);
    if (plays)
        attire_add_timbrel(model, skeleton.arms[SIDE_LEFT].tip, looks->headwear);
}

void build_scout(Model *model, const Moment *moment)
{
    const Material wool = {.colour = SCOUT_CLOAK, .mottle = 0x74704c, .mottle_size = {3, 3, 4}};
    const Skeleton skeleton =
        people_stand_up(model, gesture_pose(moment, 1, GRIP_STAFF, GRIP_FREE), MAN_SHOULDERS, 1.04f);
    Part *hood = clothes_add_hood(model, &skeleton, wool, 3.6f);

    part_join(hood, shape_limb(vector(-1.5f, 0, 1.5f), vector(-4.4f, 0, 2), 2.6f, 0.6f));
    part_join(hood, shape_ellipsoid(vector(-1.4f, 0, -3.2f), vector(3.2f, 4.2f, 2.4f)));
    body_add(model, &skeleton, HEBREW_SKIN, BLACK_HAIR);
    body_add_beard(model, &skeleton, BLACK_HAIR, 1);
    attire_add_robe(model, &skeleton, matte(0xc0a070), HEM_KNEE, -0.1f);
    clothes_add_baldric(model, &skeleton);

    const Cloak cloak = attire_add_cloak(model, &skeleton, wool, 7, moment->action == ACTION_WALK ? 0.4f : 0);
    part_paint(cloak.tail, MATERIAL_TEAM, shape_band(9.4f, 10.8f));
    model_add_in(model, skeleton.hips, matte(0x64422a),
                 shape_ellipsoid(vector(2, 4.6f, 0), vector(2.2f, 1.6f, 2.6f)));
    people_add_props(model, &skeleton, moment);
    if (!motion_bears_load(moment))
        attire_add_rod(model, people_place_staff(&skeleton), matte(0x5f3c20), 25, 8);
}
