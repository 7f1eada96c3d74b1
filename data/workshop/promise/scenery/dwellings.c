#include "dwellings.h"

#include "masonry.h"
#include "noise.h"

#define HUT_HEIGHT 58.0f
#define HUT_SILL 11.0f
#define HUT_DOOR_HEIGHT 43.0f
#define HUT_DOOR_WIDTH 22.0f
#define HUT_BACK_ROW 0.25f
#define HUT_FRONT_ROW 2.3f

static const Material mud_wall = {0x9c7850, 0xb08c60, {12, 12, 7}, .pattern = pattern_worn_plaster};
static const Material mud_roof = {0x8e704c, 0xa8885c, {9, 14, 9}};
static const Material mud_coping = {0xb4946a, 0xc8a878, {6, 9, 6}};
static const Material whitewash = {0xdcd2bc, 0xeee6d4, {14, 14, 20}};
static const Material straw = {0xb8963e, 0xe0c468, {1, 2, 1}};

/* Swaps east and west, within a plan of this many columns. */
static void mirror_plan(Model *model, int columns)
{
    model->frame =
        transform_scale(transform_move(model->frame, on_plan(columns - 1, 0, 0)), vector(-1, 1, 1));
}

/* Stalks or fronds, laid side by side from west to east across `bed`. */
static void add_thatch(Model *model, Bounds bed, Rgb dark, Rgb light)
{
    const int count = (int)((bed.high.x - bed.low.x) / 1.1f);
    Random random = {.seed = count};

    for (int i = 0; i < count; i++) {
        const float x = mix(bed.low.x, bed.high.x, (float)i / count);
        const Vector south = random_in_ellipsoid(&random, vector(2, 7, 1.2f));
        const Vector north = random_in_ellipsoid(&random, vector(2, 7, 1.2f));

        model_add(model, matte(rgb_between(dark, light, random_between(&random, 0, 1))),
                  shape_limb(vector_offset(south, x, bed.low.y, bed.low.z),
                             vector_offset(north, x, bed.high.y, bed.high.z), 0.8f, 0.9f));
    }
}

static void add_rug(Model *model, Vector centre, Vector radii, Rgb ground, Rgb stripe)
{
    Part *rug = model_add(model, matte(ground), shape_box(centre, radii));

    part_paint(rug, matte(stripe), shape_stripes(vector(1, 0, 0), centre.x, 2.4f, 7));
}

/* A flat basket of something that dries in the sun. */
static void add_tray(Model *model, Vector centre, Rgb fruit)
{
    model_add(model, straw, shape_ellipsoid(centre, vector(9, 13, 2.4f)));
    part_roughen(model_add(model, matte(fruit),
                           shape_ellipsoid(vector_offset(centre, 0, 0, 1.5f), vector(7, 10, 2.6f))),
                 1, vector_all(1.5f));
}

/* Cloth on four poles, which stand on the foot of `awning`. */
static void add_awning(Model *model, Bounds awning, Rgb stripe)
{
    const Vector top =
        vector_offset(vector_mix(awning.low, awning.high, 0.5f), 0, 0, (awning.high.z - awning.low.z) / 2);
    const Vector reach = vector_scale(vector_subtract(awning.high, awning.low), 0.5f);
    Part *cloth = model_add(model, matte(0xece0c4), shape_box(top, vector(reach.x + 2, reach.y + 2, 1.2f)));

    part_paint(cloth, matte(stripe), shape_stripes(vector(1, 0, 0), top.x, 5, 10));
    part_roughen(cloth, 1, vector(6, 24, 9));
    for (int corner = 0; corner < 4; corner++)
        model_add(model, MATERIAL_TIMBER,
                  upright(vector(corner & 1 ? awning.low.x : awning.high.x,
                                 corner & 2 ? awning.low.y : awning.high.y, awning.low.z),
                          2 * reach.z + 2, 1.1f));
}

/* The doorposts and the lintel, struck with blood (Exodus 12:22). In the cutaway, only the posts' feet. */
static void add_marked_door(Model *model, float height)
{
    const Material wood = {0xc4a474, 0xd8bc8c, {2, 2, 9}};
    const Material blood = {0x8c1410, 0xb82018, {1, 1, 3}};
    const Vector sill = on_plan(1, HUT_FRONT_ROW, 0);

    for (int side = -1; side <= 1; side += 2) {
        const Vector foot = vector_offset(sill, side * (HUT_DOOR_WIDTH / 2 + 2), 0, 0);
        Part *post = masonry_add_block(model, wood, vector_offset(foot, -2.8f, -2.5f, 0),
                                       vector_offset(foot, 2.8f, 8, height));

        part_paint(
            post, blood,
            shape_limb(vector_offset(foot, 0, -2.5f, 33), vector_offset(foot, 0.6f, -2.5f, 17), 2.8f, 1));
    }
    if (height < HUT_DOOR_HEIGHT)
        return;

    const Vector middle = vector_offset(sill, 0, -3, height + 3.4f);
    Part *lintel = model_add(model, wood, shape_box(vector_offset(middle, 0, 4, 0), vector(19, 4, 3.4f)));
    part_paint(
        lintel, blood,
        shape_limb(vector_offset(middle, -10, 0, 0.3f), vector_offset(middle, 11, 0, -0.3f), 2.9f, 1.7f));
    masonry_add_block(model, MATERIAL_DARKNESS, vector_offset(sill, -HUT_DOOR_WIDTH / 2, -0.5f, 0),
                      vector_offset(sill, HUT_DOOR_WIDTH / 2, 2, height));
}

static void add_hut_roof(Model *model, int variant)
{
    const float roof = HUT_HEIGHT + 1;

    if (variant == 0) {
        add_thatch(model, (Bounds){on_plan(1.5f, 2.05f, roof + 2), on_plan(3.2f, 1.2f, roof + 5)}, 0x8a7438,
                   0xd0b868);
        add_thatch(model, (Bounds){on_plan(1.4f, 1.3f, roof + 6), on_plan(3.2f, 0.45f, roof + 7)}, 0x8a7438,
                   0xd0b868);
        add_tray(model, on_plan(0.5f, 1.6f, roof), 0x7a3a1c);
        masonry_add_jar(model, 0xb5603c, on_plan(0.2f, 0.75f, roof), 16);
    } else if (variant == 1) {
        /* A hood that turns the north wind down into the room. */
        masonry_add_battered(model, mud_coping,
                             (Bounds){on_plan(2, 1, roof), on_plan(3.1f, 0.45f, roof + 17)}, 0.2f);
        masonry_add_opening(model, MATERIAL_TIMBER, on_plan(2.55f, 1, roof + 2), 14, 8);
        add_rug(model, on_plan(0.6f, 1.3f, roof), vector(17, 26, 0.6f), 0xc8ac6c, 0x9a4a2c);
        add_tray(model, on_plan(2.4f, 1.7f, roof), 0xd0a848);
    } else {
        add_thatch(model, (Bounds){on_plan(-0.2f, 1.25f, roof + 3), on_plan(3.2f, 0.4f, roof + 6)}, 0x6c7038,
                   0xb8ac60);
        masonry_add_jar(model, 0xc89058, on_plan(0.3f, 1.85f, roof), 14);
        add_tray(model, on_plan(1.4f, 1.75f, roof), 0x6a8434);
        masonry_add_ladder(model, on_plan(2.95f, 2.52f, 0), on_plan(2.95f, 2.33f, roof + 12));
    }
}

static void add_hut_exterior(Model *model, int variant)
{
    const Vector south_west = on_plan(-0.42f, HUT_FRONT_ROW, 0);
    const Vector north_east = on_plan(3.42f, HUT_BACK_ROW, HUT_HEIGHT);
    const Vector eaves = vector_offset(south_west, 0, 0, HUT_HEIGHT);

    part_paint(masonry_add_block(model, mud_wall, south_west, north_east), mud_roof,
               shape_beyond(vector(0, 0, 1), HUT_HEIGHT - 0.3f));
    masonry_add_parapet(
        model, mud_coping,
        (Bounds){vector_offset(eaves, -0.8f, -0.8f, -1), vector_offset(north_east, 0.8f, 0, 4)}, 4.5f);
    masonry_add_beam_ends(model, vector_offset(eaves, 0, 0, -4),
                          on_plan(3.42f, HUT_FRONT_ROW, HUT_HEIGHT - 4), 8);
    add_marked_door(model, HUT_DOOR_HEIGHT);
    masonry_add_opening(model, MATERIAL_TIMBER, on_plan(2.35f, HUT_FRONT_ROW, 31), 11, 9);
    masonry_add_jar(model, 0xb5603c, on_plan(variant == 1 ? 2.9f : -0.05f, 2.42f, 0), 18);
    if (variant == 0)
        part_roughen(model_add(model, straw, shape_ellipsoid(on_plan(2.7f, 2.36f, 0), vector(15, 9, 13))),
                     1.5f, vector(1, 3, 3));
    add_hut_roof(model, variant);
}

/* The roof is off, and the side walls step down towards the camera. The meal of Exodus 12:8 is laid. */
static void add_hut_room(Model *model)
{
    const int steps = 5;
    const Vector table = on_plan(2.55f, 1.85f, 0);

    masonry_add_block(model, (Material){0x6e5436, 0x82663f, {9, 9, 9}}, on_plan(-0.4f, HUT_BACK_ROW, -1),
                      on_plan(3.4f, HUT_FRONT_ROW, 0.3f));
    part_paint(masonry_add_block(model, mud_wall, on_plan(-0.42f, HUT_BACK_ROW, 0),
                                 on_plan(3.42f, 0.42f, HUT_HEIGHT)),
               mud_coping, shape_beyond(vector(0, 0, 1), HUT_HEIGHT - 0.3f));
    for (int i = 0; i < 2 * steps; i++) {
        const float along = (float)(i % steps) / steps;
        const float column = i < steps ? -0.42f : 3.2f;

        masonry_add_block(model, mud_coping, on_plan(column, mix(0.42f, 2.2f, along), 0),
                          on_plan(column + 0.22f, mix(0.42f, 2.2f, along + 1.0f / steps),
                                  mix(HUT_HEIGHT - 6, HUT_SILL, along)));
    }
    add_rug(model, on_plan(1.5f, 1.05f, 0.5f), vector(34, 26, 0.5f), 0xb89c5c, 0x8a6c3c);
    masonry_add_jar(model, 0xb5603c, on_plan(0.1f, 0.7f, 0), 20);
    masonry_add_jar(model, 0xc89058, on_plan(0.15f, 1.3f, 0), 14);
    model_add(model, matte(0xa3301f), shape_limb(on_plan(2.9f, 0.7f, 4), on_plan(2.9f, 1.2f, 4), 5, 5));
    add_tray(model, vector_offset(table, 0, 0, 2), 0x8a4a24);
    add_tray(model, vector_offset(table, -21, 2, 2), 0xe0c488);
}

void build_hut(Model *model, const Moment *moment)
{
    const Layer layer = ((const Building *)moment->design)->layer;

    if (layer == LAYER_EXTERIOR) {
        add_hut_exterior(model, moment->variant);
    } else if (layer == LAYER_BACK) {
        add_hut_room(model);
    } else {
        masonry_add_block(model, mud_wall, on_plan(-0.42f, 2.15f, 0),
                          on_plan(0.55f, HUT_FRONT_ROW, HUT_SILL));
        masonry_add_block(model, mud_wall, on_plan(1.45f, 2.15f, 0), on_plan(3.42f, HUT_FRONT_ROW, HUT_SILL));
        add_marked_door(model, 0.8f * HUT_DOOR_HEIGHT);
    }
}

static void add_potted_tree(Model *model, Vector foot)
{
    Random random = {.seed = (int)foot.x};

    masonry_add_jar(model, 0xb5603c, foot, 11);
    for (int i = 0; i < 160; i++) {
        const Vector leaf = random_in_ellipsoid(&random, vector(7.5f, 7.5f, 9));

        model_add(model,
                  (Material){.colour = rgb_between(0x3a642c, 0x90b04c, 0.5f + leaf.z / 14), .glow = 0.2f},
                  shape_ball(vector_offset(vector_add(foot, leaf), 0, 0, 19), 1.3f));
    }
}

static void add_grille(Model *model, Vector sill)
{
    masonry_add_opening(model, matte(EGYPTIAN_BLUE), sill, 14, 11);
    for (int bar = -1; bar <= 1; bar++)
        model_add(model, whitewash, upright(vector_offset(sill, 3.6f * bar, -0.6f, 0), 10.5f, 0.7f));
}

static void add_painted_door(Model *model, Vector sill, float height)
{
    Part *frame = masonry_add_block(model, matte(EGYPTIAN_RED), vector_offset(sill, -13, -1, 0),
                                    vector_offset(sill, 13, 2, height + 4));

    part_paint(frame, matte(EGYPTIAN_YELLOW), shape_box(sill, vector(10, 9, height + 1)));
    part_paint(frame, MATERIAL_DARKNESS, shape_box(sill, vector(8.5f, 9, height - 0.5f)));
}

/* Two wings with a porch of columns between them, under a roof terrace with an upper room. */
void build_villa(Model *model, const Moment *moment)
{
    const Material terrace = {0xc0a880, 0xd0bc94, {11, 16, 11}, .pattern = pattern_ashlar};
    const float eaves = 62;
    const float roof = eaves + 9;

    if (moment->variant == 1)
        mirror_plan(model, 6);
    masonry_add_block(model, terrace, on_plan(-0.48f, 3.38f, -1), on_plan(5.48f, 0.5f, 3));
    masonry_add_block(model, terrace, on_plan(1.6f, 3.5f, -1), on_plan(3.4f, 3.3f, 1.5f));
    masonry_add_block(model, whitewash, on_plan(0.5f, 2.85f, 0), on_plan(4.5f, 0.55f, eaves));
    add_painted_door(model, on_plan(2.5f, 2.85f, 3), 32);
    for (int wing = 0; wing < 2; wing++) {
        const float column = 0.25f + 4.5f * wing;
        Part *wall = masonry_add_block(model, whitewash, on_plan(column - 0.62f, 3.2f, 0),
                                       on_plan(column + 0.62f, 0.55f, eaves));

        part_paint(wall, matte(EGYPTIAN_BLUE), shape_band(0, 17));
        part_paint(wall, matte(EGYPTIAN_YELLOW), shape_band(0, 15));
        part_paint(wall, matte(EGYPTIAN_RED), shape_band(0, 13));
        add_grille(model, on_plan(column, 3.2f, 38));
        add_potted_tree(model, on_plan(column, 3.35f, 3));
    }
    for (int i = 0; i < 4; i++)
        masonry_add_column(model, whitewash, on_plan((i < 2 ? 1.22f : 1.72f) + 0.687f * i, 3.17f, 3),
                           eaves - 4, 3.4f);
    masonry_add_cornice(model, whitewash,
                        (Bounds){on_plan(-0.37f, 3.2f, eaves), on_plan(5.37f, 0.55f, roof)});
    masonry_add_block(model, terrace, on_plan(-0.25f, 3.08f, roof - 1), on_plan(5.25f, 0.65f, roof + 0.4f));

    masonry_add_block(model, whitewash, on_plan(-0.25f, 1.65f, roof), on_plan(2.75f, 0.6f, roof + 40));
    masonry_add_cornice(model, whitewash,
                        (Bounds){on_plan(-0.25f, 1.65f, roof + 40), on_plan(2.75f, 0.6f, roof + 47)});
    masonry_add_block(model, terrace, on_plan(-0.15f, 1.55f, roof + 46), on_plan(2.65f, 0.7f, roof + 47.4f));
    add_painted_door(model, on_plan(1.25f, 1.65f, roof), 29);
    add_grille(model, on_plan(0.28f, 1.65f, roof + 20));
    add_grille(model, on_plan(2.22f, 1.65f, roof + 20));
    add_awning(model, (Bounds){on_plan(3.2f, 1.9f, roof), on_plan(5.05f, 0.85f, roof + 34)},
               moment->variant ? EGYPTIAN_RED : EGYPTIAN_BLUE);
    add_rug(model, on_plan(4.1f, 2, roof + 1), vector(22, 30, 0.5f),
            moment->variant ? EGYPTIAN_GREEN : EGYPTIAN_RED, EGYPTIAN_YELLOW);
    add_potted_tree(model, on_plan(0.1f, 2.75f, roof));
    add_potted_tree(model, on_plan(2.5f, 2.75f, roof));
    masonry_add_jar(model, 0x4a84b0, on_plan(4.95f, 2.85f, roof), 15);
}

/* It is filled through the top, and emptied through the hatch. */
static void add_silo(Model *model, Vector foot, float radius, float height)
{
    const Transform frame = transform_at(foot);
    Part *dome =
        model_add_in(model, frame, (Material){0xc0a47c, 0xdcc8a0, {9, 9, 5}},
                     shape_ellipsoid(vector(0, 0, 0.15f * height), vector(radius, radius, 0.85f * height)));

    part_roughen(dome, 0.5f, vector(14, 14, 1.6f));
    part_paint(dome, (Material){0x94744c, 0xa8885c, {5, 5, 3}}, shape_band(-1, 8));
    part_paint(dome, matte(0xa8583a), shape_band(0.72f * height, 0.76f * height));
    model_add_in(model, frame, straw, shape_ellipsoid(vector(0, 0, height - 1), vector(6.5f, 6.5f, 2.6f)));
    masonry_add_opening(model, MATERIAL_TIMBER, vector_offset(foot, 0, -radius, 11), 8, 9);
}

void build_granary(Model *model, const Moment *moment)
{
    masonry_add_block(model, mud_roof, on_plan(-0.48f, 2.42f, -1), on_plan(2.48f, -0.3f, 1.5f));
    masonry_add_parapet(model, (Material){0xa07c54, 0xb08c60, {9, 9, 9}, .pattern = pattern_bricks},
                        (Bounds){on_plan(-0.48f, 2.42f, 0), on_plan(2.48f, -0.3f, 9)}, 3.5f);
    add_silo(model, on_plan(0.32f, 0.2f, 0), 23, 58);
    add_silo(model, on_plan(1.7f, 0.3f, 0), 23, 64);
    add_silo(model, on_plan(0.34f, 1.6f, 0), 23, 50);
    add_silo(model, on_plan(1.74f, 1.45f, 0), 20, 44);
    masonry_add_ladder(model, on_plan(1.05f, 2.1f, 0), on_plan(0.72f, 1.8f, 44));
    part_roughen(model_add(model, straw, shape_ellipsoid(on_plan(1.8f, 2.08f, 0), vector(15, 14, 15))), 0.6f,
                 vector_all(1.2f));
}

/* A room of rough stone under a roof of beams and clay, with a parapet (Deuteronomy 22:8). */
static void add_stone_room(Model *model, Bounds room)
{
    const Material stones = {0xb0a080, 0xc4b494, {16, 16, 12}, .pattern = pattern_fieldstones};
    const float top = room.high.z;

    part_paint(masonry_add_block(model, stones, room.low, room.high),
               (Material){0xa0845c, 0xb89c70, {9, 15, 9}}, shape_beyond(vector(0, 0, 1), top - 0.3f));
    masonry_add_parapet(
        model, (Material){0xc8b898, 0xdccfb0, {4, 6, 4}},
        (Bounds){vector(room.low.x - 0.7f, room.low.y - 0.7f, top), vector_offset(room.high, 0.7f, 0, 4)}, 4);
    masonry_add_beam_ends(model, vector(room.low.x, room.low.y, top - 4),
                          vector(room.high.x, room.low.y, top - 4), (int)((room.high.x - room.low.x) / 14));
}

void build_house(Model *model, const Moment *moment)
{
    const float roof = 52;
    const float upper_column = 1.5f;
    const float terrace_column = 0.5f;
    const int steps = 8;

    if (moment->variant == 1)
        mirror_plan(model, 4);
    add_stone_room(model, (Bounds){on_plan(-0.42f, 2.2f, 0), on_plan(3.42f, 0.2f, roof)});
    masonry_add_opening(model, MATERIAL_TIMBER, on_plan(0.5f, 2.2f, 0), 19, 37);
    masonry_add_opening(model, MATERIAL_TIMBER, on_plan(1.55f, 2.2f, 29), 8, 9);
    masonry_add_jar(model, 0xb5603c, on_plan(-0.15f, 2.36f, 0), 17);
    for (int i = 0; i < steps; i++)
        part_paint(masonry_add_block(model, (Material){.colour = 0xa89878, .pattern = pattern_fieldstones},
                                     on_plan(1.5f + 0.22f * i, 2.46f, 0),
                                     on_plan(3.42f, 2.2f, roof * (i + 1) / steps)),
                   matte(0xd8caa8), shape_beyond(vector(0, 0, 1), roof * (i + 1) / steps - 0.8f));
    if (moment->variant == 2) {
        add_awning(model, (Bounds){on_plan(1.6f, 1.35f, roof), on_plan(3.1f, 0.5f, roof + 28)}, 0x9a6a44);
        add_tray(model, on_plan(2.3f, 1.7f, roof + 1), 0x54284c);
    } else {
        add_stone_room(model, (Bounds){on_plan(upper_column, 1.3f, roof),
                                       on_plan(upper_column + 1.92f, 0.2f, roof + 38)});
        masonry_add_opening(model, MATERIAL_TIMBER, on_plan(upper_column + 0.96f, 1.3f, roof), 14, 26);
        add_tray(model, on_plan(upper_column + 0.5f, 1.75f, roof + 1), 0xb8402c);
    }
    /* Flax is laid out to dry (Joshua 2:6). */
    add_thatch(model,
               (Bounds){on_plan(terrace_column - 0.6f, 1.15f, roof + 1),
                        on_plan(terrace_column + 0.6f, 0.6f, roof + 2)},
               0xa09448, 0xdcd088);
    add_rug(model, on_plan(terrace_column, 1.68f, roof), vector(17, 15, 0.7f),
            moment->variant ? 0x2c4470 : 0xa3301f, 0xe6d8b8);
}
