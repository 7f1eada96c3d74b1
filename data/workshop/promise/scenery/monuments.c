#include "monuments.h"

#include "carvings.h"
#include "masonry.h"
#include "noise.h"

#define TOWER_HEIGHT 171.0f
#define TOWER_LEAN 0.085f
#define TOWER_RADIUS 80.0f
#define GATEWAY_HEIGHT 108.0f
#define PYRAMID_HEIGHT 290.0f
#define PYRAMID_HALF_WIDTH 186.0f
#define PYRAMID_HALF_DEPTH 302.0f
#define PYRAMID_COURSE 8.0f

static const Material sandstone = {0xbc9c6c, 0xd0b484, {22, 22, 12}};
static const Material inscribed = {0xd4b884, 0xdcc494, {22, 22, 12}, .pattern = pattern_signs};

static Colour pattern_tower(Colour plain, Vector point)
{
    const gboolean has_signs = (point.z > SIGN_SIZE * 2 && point.z < SIGN_SIZE * 4) ||
                               (point.z > SIGN_SIZE * 15 && point.z < SIGN_SIZE * 18);
    static const struct {
        float height;
        Rgb paint;
    } rules[] = {
        {15.5f, EGYPTIAN_RED}, {38.5f, EGYPTIAN_BLUE}, {132.5f, EGYPTIAN_BLUE}, {164.5f, EGYPTIAN_RED}};

    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
        if (fabsf(point.z - rules[i].height) < 1.3f)
            return vector_mix(plain, colour_from_rgb(rules[i].paint), 0.8f);
    }
    return has_signs ? pattern_signs(plain, point) : vector_mix(plain, pattern_ashlar(plain, point), 0.55f);
}

static void add_flagpole(Model *model, Vector foot, Rgb dye)
{
    const Vector top = vector_offset(foot, 0, 6, TOWER_HEIGHT + 78);
    const int joints = 14;
    Vector joint = vector_offset(top, 2, 0, -9);

    model_add(model, (Material){0x7a4a28, 0x9a6438, {2, 2, 14}}, shape_limb(foot, top, 2.8f, 1.3f));
    model_add(model, MATERIAL_GOLD, shape_limb(top, vector_offset(top, 0, 0, 6), 2.2f, 0.6f));
    model_add(model, sandstone, shape_box(vector_offset(foot, 0, 0, 4), vector(5, 5, 4)));
    for (int i = 0; i < joints; i++) {
        const Vector next = vector_offset(joint, 2.6f, 0, 1.5f * sinf(0.7f * i + foot.x) - 0.9f);

        model_add_in(model, transform_scale(transform_at(joint), vector(1, 0.4f, 1)),
                     (Material){.colour = dye, .glow = 0.4f},
                     shape_limb(vector_all(0), vector_subtract(next, joint), mix(5, 1, (float)i / joints),
                                mix(5, 1, (i + 1.0f) / joints)));
        joint = next;
    }
}

/* `inward` is 1 for the tower that has the gateway on its east, and -1 for the other. */
static void add_pylon_tower(Model *model, float column, int inward)
{
    const Vector front = on_plan(column, 2.36f, 0);
    const Vector back = on_plan(column, 0.75f, 0);
    const float inset = TOWER_LEAN * TOWER_HEIGHT;
    const Transform face = transform_roll(transform_at(front), -atanf(TOWER_LEAN));
    const Transform scene =
        transform_scale(transform_move(face, vector(0, 0, 42)), vector(1.55f * inward, 1.5f, 1.72f));
    Material stone = sandstone;

    stone.pattern = pattern_tower;
    masonry_add_battered(model, stone,
                         (Bounds){vector_offset(front, -TOWER_RADIUS, 0, 0),
                                  vector_offset(back, TOWER_RADIUS, 0, TOWER_HEIGHT)},
                         TOWER_LEAN);
    masonry_add_cornice(model, sandstone,
                        (Bounds){vector_offset(front, inset - TOWER_RADIUS, inset, TOWER_HEIGHT),
                                 vector_offset(back, TOWER_RADIUS - inset, -inset, TOWER_HEIGHT + 17)});
    masonry_add_block(model, (Material){0xb89868, 0xc8ac7c, {14, 14, 14}, .pattern = pattern_ashlar},
                      vector_offset(front, inset - TOWER_RADIUS + 2, inset + 8, TOWER_HEIGHT),
                      vector_offset(back, TOWER_RADIUS - inset - 2, -inset - 8, TOWER_HEIGHT + 17.4f));
    carving_add_king(model, transform_move(scene, vector(-16, 0, 0)));
    carving_add_idol(model, transform_move(scene, vector(19, 0, 0)));
    for (int side = -1; side <= 1; side += 2) {
        model_add(model, sandstone,
                  shape_limb(vector_offset(front, side * TOWER_RADIUS, 0, 0),
                             vector_offset(front, side * (TOWER_RADIUS - inset), inset, TOWER_HEIGHT), 2, 2));
        add_flagpole(model, vector_offset(front, 55 * side, -4, 0),
                     side == inward ? EGYPTIAN_RED : EGYPTIAN_BLUE);
    }
}

/* The lintel stands far enough back and high enough to clear the heads of those in the gateway. */
void build_pylon(Model *model, const Moment *moment)
{
    const Vector sill = on_plan(5.5f, 1.95f, 0);
    const float top = GATEWAY_HEIGHT + 20;

    add_pylon_tower(model, 2, 1);
    add_pylon_tower(model, 9, -1);
    for (int side = -1; side <= 1; side += 2)
        model_add_in(model, transform_at(vector_offset(sill, 38 * side, 0, 0)), inscribed,
                     box_between(vector(-6, 0, 0), vector(6, 50, GATEWAY_HEIGHT)));
    masonry_add_block(model, sandstone, vector_offset(sill, -48, -1, GATEWAY_HEIGHT),
                      vector_offset(sill, 48, 50, top));
    masonry_add_cornice(model, sandstone,
                        (Bounds){vector_offset(sill, -48, -1, top), vector_offset(sill, 48, 50, top + 13)});
    carving_add_winged_sun(
        model,
        transform_scale(transform_at(vector_offset(sill, 0, -1, GATEWAY_HEIGHT + 8)), vector_all(1.5f)));
}

/* The casing's courses run level round all four faces, and are duller towards the foot. */
static Colour pattern_casing(Colour plain, Vector point)
{
    const float course = floorf(point.z / PYRAMID_COURSE);
    const float along = (point.x + 0.5f * point.y) / 17 + 7 * noise_hash((int)course, 0, 0);
    const float joint = greater(ease(0.16f, 0.05f, fraction(point.z / PYRAMID_COURSE)),
                                0.6f * ease(0.06f, 0.02f, fraction(along)));
    const Colour dusty = vector_mix(plain, colour_from_rgb(0xbc9864), 0.7f * ease(150, 0, point.z));

    /* The sun strikes the south and the west faces alike, which would hide the edge between them. */
    const gboolean faces_south = -point.y / PYRAMID_HALF_DEPTH > fabsf(point.x) / PYRAMID_HALF_WIDTH;

    return vector_scale(dusty, (faces_south ? 0.84f : 1) +
                                   0.09f * noise_hash((int)floorf(along), (int)course, 2) - 0.17f * joint);
}

/* A spire on a base of these radii. It must taper fast, or rays would graze its faces. */
static Part *add_spire(Model *model, Material material, Vector foot, Vector radii)
{
    Part *spire =
        model_add_in(model, transform_at(foot), material, box_between(vector(-radii.x, -radii.y, 0), radii));

    for (int side = 0; side < 4; side++) {
        const Vector normal = vector_unit(vector_divide(vector_around(side * FULL_TURN / 4, 1, 1), radii));

        part_carve(spire, shape_beyond(normal, normal.z * radii.z));
    }
    return spire;
}

void build_pyramid(Model *model, const Moment *moment)
{
    const Material casing = {0xd8c49c, 0xe8dab8, {40, 60, 22}, .pattern = pattern_casing};
    const Vector porch = on_plan(5.5f, 9.42f, 0);

    masonry_add_block(model, (Material){0xb89868, 0xc8ac7c, {14, 14, 14}, .pattern = pattern_ashlar},
                      on_plan(-0.5f, 9.4f, -1), on_plan(11.5f, -0.4f, 4));
    part_paint(add_spire(model, casing, on_plan(5.5f, 4.5f, 4),
                         vector(PYRAMID_HALF_WIDTH, PYRAMID_HALF_DEPTH, PYRAMID_HEIGHT)),
               MATERIAL_GOLD, shape_beyond(vector(0, 0, 1), PYRAMID_HEIGHT - 3 * PYRAMID_COURSE));
    model_add_in(model, transform_at(porch), inscribed, box_between(vector(-23, 0, 0), vector(23, 60, 36)));
    masonry_add_cornice(model, sandstone,
                        (Bounds){vector_offset(porch, -23, 0, 36), vector_offset(porch, 23, 66, 45)});
    masonry_add_opening(model, sandstone, porch, 17, 27);
}

/* A chapel with a porch of two columns, under a small steep pyramid. */
void build_egyptian_tomb(Model *model, const Moment *moment)
{
    const Material limewash = {0xd0c4a8, 0xe4dac4, {12, 12, 16}, .pattern = pattern_ashlar};
    const float eaves = 6 * SIGN_SIZE;

    model->frame = transform_move(model->frame, on_plan(1.5f, 2.4f, 0));
    masonry_add_block(model, sandstone, vector(-63, -4, -1), vector(63, 132, 2));
    masonry_add_block(model, limewash, vector(-30, 18, 0), vector(30, 126, eaves));
    masonry_add_opening(model, matte(EGYPTIAN_RED), vector(0, 18, 2), 18, 33);
    for (int side = -1; side <= 1; side += 2) {
        masonry_add_block(model, inscribed, vector(31.5f * side, 4, 0), vector(58.5f * side, 126, eaves));
        masonry_add_column(model, matte(limewash.mottle), vector(19 * side, 5, 2), eaves - 3, 3.2f);
    }
    masonry_add_cornice(model, sandstone, (Bounds){{-59, 4, eaves}, {59, 126, eaves + 9}});
    part_paint(add_spire(model, limewash, vector(0, 66, eaves + 9), vector(48, 52, 76)), MATERIAL_GOLD,
               shape_beyond(vector(0, 0, 1), 64));
}

/* The striped headcloth, the beard and the double crown, round a head at the origin. */
static void add_royal_head(Model *model, Transform head, Material stone)
{
    const Material paint = {0x3c6490, 0x7c8894, {5, 5, 5}};
    Part *face = model_add_in(model, head, stone, shape_ellipsoid(vector(0, -2, 0), vector(6.6f, 7, 8.2f)));
    Part *cloth = model_add_in(model, head, stone, shape_ellipsoid(vector(0, 1.5f, 4), vector(10, 8, 7.5f)));

    part_join(face, shape_limb(vector(0, -8.4f, 2.5f), vector(0, -9.6f, -0.6f), 0.6f, 1.1f));
    part_paint(face, matte(0x7a5434), shape_ellipsoid(vector(0, -8, -3.2f), vector(2.2f, 3, 0.45f)));
    cloth->melt = 3;
    for (int side = -1; side <= 1; side += 2) {
        part_paint(face, matte(0x44301e),
                   shape_ellipsoid(vector(2.9f * side, -8, 2.2f), vector(1.8f, 3, 0.7f)));
        part_join(cloth, shape_limb(vector(6.5f * side, 2, 4), vector(11 * side, 2, -6), 4, 4.4f));
        part_join(cloth, shape_limb(vector(8 * side, -2, -7), vector(6.5f * side, -6, -17), 2.8f, 2.4f));
    }
    part_paint(cloth, paint, shape_stripes(vector(0, 0, 1), 0, 1.5f, 3.2f));
    model_add_in(model, head, paint, shape_limb(vector(0, -7, -8), vector(0, -8.5f, -13), 1.3f, 1.8f));
    model_add_in(model, head, MATERIAL_GOLD, shape_limb(vector(0, -7.5f, 6), vector(0, -8, 10), 0.9f, 1.3f));
    part_carve(
        model_add_in(model, head, matte(0xa85438), shape_limb(vector(0, 1, 12), vector(0, 1, 19), 5.4f, 7)),
        shape_beyond(vector(0, 0, 1), 18));
    part_join(model_add_in(model, head, matte(0xe8dcc0),
                           shape_limb(vector(0, 1, 18), vector(0, 1, 27), 5.2f, 2.2f)),
              shape_ball(vector(0, 1, 30), 2.4f));
}

void build_colossus(Model *model, const Moment *moment)
{
    const Material stone = {0x9c8464, 0xb8a07c, {6, 6, 4}};

    model->frame = transform_move(model->frame, on_plan(0.5f, 0.85f, 0));
    masonry_add_block(model, inscribed, vector(-30, -38, 0), vector(30, 40, 2 * SIGN_SIZE));
    masonry_add_block(model, sandstone, vector(-31, -39, 2 * SIGN_SIZE), vector(31, 41, 21));
    masonry_add_block(model, inscribed, vector(-24, -12, 21), vector(24, 32, 54));
    masonry_add_block(model, sandstone, vector(-24, -12.5f, 54), vector(24, 32, 56));
    masonry_add_block(model, sandstone, vector(-22, 22, 56), vector(22, 32, 80));

    Part *body = model_add(model, stone, shape_limb(vector(0, 12, 66), vector(0, 12, 88), 10, 11));
    body->melt = 3;
    part_join(body, shape_ellipsoid(vector(0, 11, 95), vector(17, 10, 11)));
    part_join(body, shape_limb(vector(0, 11, 100), vector(0, 10, 112), 5, 4.5f));
    part_paint(body, matte(EGYPTIAN_GREEN), shape_ball(vector(0, 3, 106), 12));
    part_paint(body, matte(EGYPTIAN_YELLOW), shape_ball(vector(0, 3, 106), 9.5f));
    for (int side = -1; side <= 1; side += 2) {
        const Vector knee = vector(8 * side, -19, 61);
        const Vector ankle = vector(7.5f * side, -19, 26);
        const Vector elbow = vector(19 * side, 8, 74);
        Part *leg = model_add(model, stone, shape_limb(knee, ankle, 6.6f, 4.2f));
        Part *arm = model_add(model, stone, shape_limb(vector(17.5f * side, 11, 98), elbow, 6, 4.6f));

        part_join(leg, shape_ellipsoid(vector_offset(ankle, 0, -7, -4), vector(4.8f, 11, 3.8f)));

        part_join(arm, shape_limb(elbow, vector(11 * side, -10, 71), 4.4f, 3.2f));
        part_join(arm, shape_ellipsoid(vector(9.5f * side, -16, 69), vector(3.8f, 6.5f, 2)));
    }

    Part *kilt = model_add(model, matte(0xece0c0), shape_box(vector(0, -4, 62), vector(14, 18, 6)));
    part_roughen(kilt, 0.5f, vector(1, 30, 30));
    part_paint(kilt, matte(0xb89c6c), shape_stripes(vector(1, 0, 0), 0, 0.7f, 2.6f));
    part_paint(masonry_add_block(model, matte(EGYPTIAN_YELLOW), vector(-3, -26, 42), vector(3, 2, 69)),
               matte(EGYPTIAN_BLUE), shape_stripes(vector(0, 0.6f, 1), 0, 1.6f, 4));
    add_royal_head(
        model, transform_scale(transform_roll(transform_at(vector(0, 8, 118)), -0.22f), vector_all(1.15f)),
        stone);
}

static void add_fan(Model *model, Vector foot, float lean)
{
    const Transform head = transform_pitch(transform_at(vector_offset(foot, 44 * lean, 0, 44)), -lean);

    model_add(model, MATERIAL_GOLD, shape_limb(foot, head.origin, 0.8f, 0.8f));
    for (int i = -3; i <= 3; i++) {
        Part *plume =
            model_add_in(model, transform_pitch(head, 0.3f * i), (Material){.colour = 0xf4eee0, .glow = 0.5f},
                         shape_ellipsoid(vector(0, 0, 7), vector(1.9f, 0.8f, 7.5f)));

        part_paint(plume, matte(EGYPTIAN_RED), shape_band(-1, 7));
        part_paint(plume, matte(EGYPTIAN_BLUE), shape_band(-1, 5));
    }
}

/* The canopy is shallow and high, so that the sun and the camera both find the seat under it. */
void build_throne(Model *model, const Moment *moment)
{
    const Material alabaster = {0xdcd0b4, 0xf0e8d4, {9, 9, 3}};
    const float dais = 9;
    const float eaves = 84;

    model->frame = transform_move(model->frame, on_plan(1, 0, 0));
    for (int step = 0; step < 3; step++) {
        Part *slab = masonry_add_block(model, alabaster, vector(2 * step - 47, 6 * step - 32, 0),
                                       vector(47 - 2 * step, 28, dais * (step + 1) / 3));

        part_paint(slab, matte(EGYPTIAN_YELLOW), shape_box(vector_all(0), vector(15, 99, 99)));
        part_paint(slab, matte(0x9c2820), shape_box(vector_all(0), vector(13, 99, 99)));
    }
    part_paint(masonry_add_block(model, matte(EGYPTIAN_YELLOW), vector(-15, -88, -1), vector(15, -30, 0.6f)),
               matte(0x9c2820), shape_box(vector_all(0), vector(13, 84, 9)));
    part_paint(masonry_add_block(model, (Material){.colour = 0x24488c, .glow = 0.5f}, vector(-38, 22, dais),
                                 vector(38, 24, eaves)),
               matte(EGYPTIAN_YELLOW), shape_stripes(vector(1, 0, 0), 0, 0.8f, 9.5f));

    Part *back = masonry_add_block(model, MATERIAL_GOLD, vector(-11, 2, dais), vector(11, 5, dais + 42));
    part_paint(back, matte(EGYPTIAN_GREEN), shape_box(vector(0, 2, dais + 27), vector(8, 1, 11)));
    part_paint(back, matte(EGYPTIAN_RED), shape_ball(vector(0, 2, dais + 31), 4.4f));
    masonry_add_block(model, MATERIAL_GOLD, vector(-11, -14, dais + 9), vector(11, 4, dais + 13));
    model_add(model, matte(0xf0e8d4), shape_ellipsoid(vector(0, -6, dais + 14), vector(9.5f, 8.5f, 2.6f)));
    for (int side = -1; side <= 1; side += 2) {
        const Vector lion = vector(11.5f * side, -14, dais + 21);

        part_join(model_add(model, MATERIAL_GOLD, shape_limb(vector(lion.x, lion.y, dais), lion, 2, 1.7f)),
                  shape_ball(lion, 3.2f));
        model_add(model, MATERIAL_GOLD, shape_limb(lion, vector_offset(lion, 0, 18, 1), 1.7f, 1.7f));
        masonry_add_column(model, MATERIAL_GOLD, vector(38 * side, -8, dais), eaves - dais, 2.8f);
        add_fan(model, vector(19 * side, 0, dais), 0.1f * side);
    }
    masonry_add_cornice(model, MATERIAL_GOLD, (Bounds){vector(-42, -10, eaves), vector(42, 26, eaves + 10)});
    part_paint(
        masonry_add_block(model, matte(0xf0e8d4), vector(-41, -6, eaves), vector(41, 22, eaves + 10.5f)),
        matte(EGYPTIAN_RED), shape_stripes(vector(1, 0, 0), 0, 5, 11));
    carving_add_winged_sun(model, transform_at(vector(0, -13, eaves + 4)));
}

void build_obelisk(Model *model, const Moment *moment)
{
    const Material granite = {0xb47860, 0xc89478, {4, 4, 9}, .gloss = 0.15f};
    const float height = 14 * SIGN_SIZE;
    const float lean = 0.024f;
    const float tip = 9 - lean * (height - SIGN_SIZE);
    Material shaft = granite;

    shaft.pattern = pattern_signs;
    model->footprint = 16;
    model->frame = transform_yaw(model->frame, -0.35f);
    masonry_add_block(model, sandstone, vector(-13, -13, 0), vector(13, 13, SIGN_SIZE));
    masonry_add_battered(model, granite, (Bounds){{-9, -9, SIGN_SIZE}, {9, 9, height}}, lean);
    model_add_in(
        model, transform_roll(transform_at(vector(0, -9, SIGN_SIZE)), -lean), shaft,
        box_between(vector(-SIGN_SIZE / 2, -0.2f, 0), vector(SIGN_SIZE / 2, 1, height - 2 * SIGN_SIZE)));
    add_spire(model, MATERIAL_GOLD, vector(0, 0, height), vector(tip, tip, 14));
}
