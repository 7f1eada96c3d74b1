#include "places.h"

#include "animals.h"
#include "goods.h"
#include "plants.h"
#include "rocks.h"
#include "town.h"
#include "trees.h"

#define EYE_HEIGHT 36

static const Sky desert_sky = {{0.22f, 0.46f, 0.8f}, {0.86f, 0.86f, 0.82f}, {1, 1, 0.9f}, {1, 0.98f, 0.95f}};
static const Rgb clays[] = {0xb46038, 0x3c7c88, 0xc89458, 0x8c4830, 0xd8c8a0};

static Colour pattern_ripples(Colour plain, Vector point)
{
    const float wander = noise_layered(vector(point.x / 26, point.y / 22, 0), 2);

    return vector_scale(plain, 1 + 0.03f * ease(420, 0, point.y) *
                                       sinf(0.8f * point.y + 0.2f * point.x + 9 * wander));
}

static Colour pattern_flagstones(Colour plain, Vector point)
{
    const Plate flag = noise_plate(point.x / 15, point.y / 15, 3);
    const float swept = ease(-0.3f, 0.1f, noise_layered(vector_scale(point, 1 / 45.0f), 2));

    return vector_scale(plain,
                        1 + swept * (0.14f * flag.lot - 0.1f - 0.22f * ease(0.07f, 0.02f, flag.margin)));
}

static const Material sand = {0xd0ac70, 0xe4c48c, {50, 70, 50}, .pattern = pattern_ripples};
static const Material paving = {0xc0a070, 0xd4b888, {30, 30, 30}, .pattern = pattern_flagstones};

Shot place_look_north(float breadth, const Material *ground)
{
    return (Shot){.eye = {0, -0.85f * breadth, EYE_HEIGHT},
                  .target = {0, 0, EYE_HEIGHT},
                  .breadth = breadth,
                  .lighting = day_lighting,
                  .occlusion_reach = 9,
                  .ground = ground};
}

void place_plant(Model *model, void (*build)(Model *model, const Moment *moment), const Vector *spots,
                 gsize count)
{
    for (gsize i = 0; i < count; i++)
        still_place(model, build, vector(spots[i].x, spots[i].y, 0), spots[i].z,
                    (Moment){.variant = (int)i % SCENERY_VARIANTS});
}

static Shot look_north_outdoors(float breadth, const Material *ground)
{
    Shot shot = place_look_north(breadth, ground);

    shot.sky = &desert_sky;
    shot.visibility = 5000;
    return shot;
}

static void add_jars(Model *model, Vector foot, int count)
{
    for (int i = 0; i < count; i++)
        masonry_add_jar(model, clays[(2 * i) % G_N_ELEMENTS(clays)],
                        vector_add(foot, vector_around(i * GOLDEN_ANGLE + 1.5f, 11 * sqrtf(i), 0)),
                        22 - 3.5f * i);
}

static void add_battlements(Model *model, Bounds wall, float gateway)
{
    const int merlons = (int)((wall.high.x - wall.low.x) / 16) + 1;

    town_add_stonework(model, wall, gateway);
    for (int i = 0; i < merlons; i++) {
        const float x = mix(wall.low.x, wall.high.x - 9, i / (merlons - 1.0f));

        town_add_stonework(
            model, (Bounds){{x, wall.low.y, wall.high.z}, {x + 9, wall.low.y + 5, wall.high.z + 8}}, 0);
    }
}

Shot compose_gate(Model *model, const void *design)
{
    add_battlements(model, (Bounds){{-45, 0, 0}, {45, 22, 80}}, 44);
    for (int side = -1; side <= 1; side += 2) {
        const Transform hinge = transform_yaw(transform_at(vector(22 * side, 20, 0)), -1.05f * side);
        Part *door = model_add_in(model, hinge, MATERIAL_TIMBER,
                                  shape_box(vector(-10 * side, 0, 27), vector(10, 1, 27)));

        part_paint(door, matte(0x382414), shape_stripes(vector(1, 0, 0), 0, 0.5f, 4));
        part_paint(door, MATERIAL_BRONZE, shape_stripes(vector(0, 0, 1), 10, 2, 17));
        add_battlements(model, (Bounds){{62.0f * side - 21, -12, 0}, {62.0f * side + 21, 24, 88}}, 0);
        add_battlements(model, (Bounds){{128.0f * side - 46, 10, 0}, {128.0f * side + 46, 22, 56}}, 0);
        town_add_rug(model, transform_roll(transform_at(vector(62 * side, -14, 58)), HALF_TURN / 2), 16, 38,
                     INDIGO);
        town_add_pole(model, vector(62 * side - 11, -14.5f, 77), vector(62 * side + 11, -14.5f, 77), 0.9f);
    }
    town_add_house(model, vector(-52, 190, 0), vector(80, 60, 70), 0xe0cca4, MADDER);
    town_add_house(model, vector(42, 300, 0), vector(90, 60, 104), 0xcc9c68, INDIGO);
    town_add_stall(model, vector(48, 150, 0), -0.4f, MADDER);
    PLANT(model, palm, {-135, 70, 1.15f}, {165, 90, 1.35f}, {-12, 260, 0.8f});
    PLANT(model, dry_bush, {-104, -14, 0.8f}, {70, -60, 0.5f});
    PLANT(model, stones, {-70, -70, 0.6f}, {100, -16, 0.9f});
    still_place(model, build_camel, vector(100, -24, 0), 0.8f, (Moment){.variant = 1, .heading = 3.8f});
    model_dye(model, matte(MADDER));
    add_jars(model, vector(-74, -26, 0), 3);
    return look_north_outdoors(266, &sand);
}

static void add_bunting(Model *model, Vector from, Vector to)
{
    static const Rgb dyes[] = {MADDER, WOOL, INDIGO, SAFFRON};
    const int flags = 22;
    Vector last = from;

    for (int i = 1; i <= flags; i++) {
        const Vector next =
            vector_offset(vector_mix(from, to, (float)i / flags), 0, 0, -14 * sinf(HALF_TURN * i / flags));

        town_add_pole(model, last, next, 0.25f);
        model_add_in(model, transform_scale(transform_at(vector_mix(last, next, 0.5f)), vector(1, 0.2f, 1)),
                     (Material){.colour = dyes[i % G_N_ELEMENTS(dyes)], .glow = 0.5f},
                     shape_limb(vector(0, 0, -2), vector(0, 0, -8), 2.4f, 0.2f));
        last = next;
    }
}

Shot compose_market(Model *model, const void *design)
{
    town_add_house(model, vector(-84, 60, 0), vector(90, 90, 100), 0xd8b888, INDIGO);
    town_add_house(model, vector(-170, 40, 0), vector(84, 90, 74), 0xc49060, SAFFRON);
    town_add_house(model, vector(134, 10, 0), vector(104, 110, 96), 0xe4d0a8, MADDER);
    town_add_house(model, vector(82, 150, 0), vector(84, 90, 72), 0xc89868, INDIGO);
    town_add_house(model, vector(-72, 260, 0), vector(90, 90, 76), 0xe0cca4, MADDER);
    town_add_house(model, vector(60, 400, 0), vector(90, 90, 128), 0xd4b080, SAFFRON);
    town_add_house(model, vector(-30, 560, 0), vector(130, 90, 80), 0xcca070, INDIGO);
    model_add(model, matte(0xf0e4cc), shape_ball(vector(82, 185, 72), 30));
    town_add_awning(model, vector(115, 10, 62), vector(115, -8, 55), 45, INDIGO);
    town_add_stall(model, vector(-92, -6, 0), 0.35f, MADDER);
    town_add_stall(model, vector(58, 70, 0), -0.3f, SAFFRON);
    add_bunting(model, vector(-42, 60, 96), vector(84, 40, 92));
    add_jars(model, vector(88, -8, 0), 3);
    town_add_sack(model, vector(-50, -6, 0), 0xc84c20);
    town_add_sack(model, vector(-60, -24, 0), 0xe8b830);
    town_add_basket(model, vector(-84, -44, 0), 8, 0x78a030);
    PLANT(model, palm, {-26, 220, 1.3f}, {26, 330, 1.3f});
    return look_north_outdoors(270, &paving);
}

static void add_shelves(Model *model, float left, float right, float y)
{
    for (int shelf = 0; shelf < 3; shelf++) {
        const float z = 24 + 18.0f * shelf;

        masonry_add_block(model, MATERIAL_TIMBER, vector(left, y - 12, z - 1.6f), vector(right, y, z));
        for (int i = 0; left + 11.5f * (i + 1) < right; i++) {
            const Vector foot = vector(left + 7 + 11.5f * i, y - 7, z);
            const float lot = noise_hash(i, shelf, 5);
            const Rgb colour = clays[(i + 2 * shelf) % G_N_ELEMENTS(clays)];

            if (lot < 0.55f)
                masonry_add_jar(model, colour, foot, 8 + 11 * lot);
            else if (lot < 0.72f)
                town_add_basket(model, foot, 5, colour);
            else
                for (int bolt = 0; bolt < 3; bolt++)
                    model_add(model, matte((Rgb[]){MADDER, WOOL, INDIGO, SAFFRON}[(i + bolt) % 4]),
                              shape_limb(vector_offset(foot, -3, -1, 1.8f + 3.2f * bolt),
                                         vector_offset(foot, 3, -1, 1.8f + 3.2f * bolt), 1.9f, 1.9f));
        }
    }
    town_add_pole(model, vector(left, y - 12, 0), vector(left, y - 12, 74), 1.2f);
    town_add_pole(model, vector(right, y - 12, 0), vector(right, y - 12, 74), 1.2f);
}

static void add_shop_room(Model *model)
{
    const Material walls = town_plaster(0xd0b080);

    masonry_add_block(model, walls, vector(-110, 50, 0), vector(58, 58, 90));
    masonry_add_block(model, walls, vector(58, 50, 54), vector(86, 58, 90));
    masonry_add_block(model, walls, vector(86, 50, 0), vector(110, 58, 90));
    masonry_add_block(model, MATERIAL_TIMBER, vector(54, 48, 54), vector(90, 52, 58));
    masonry_add_block(model, matte(0x6c5030), vector(-110, -200, 84), vector(110, 58, 90));
    for (int side = -1; side <= 1; side += 2)
        masonry_add_block(model, walls, vector(100 * side, -200, 0), vector(110 * side, 58, 90));
    for (int i = -3; i <= 3; i++)
        town_add_pole(model, vector(30 * i, -60, 82), vector(30 * i, 50, 82), 2.6f);
}

Shot compose_shop(Model *model, const void *design)
{
    Shot shot = look_north_outdoors(190, &paving);

    add_shop_room(model);
    add_shelves(model, -94, 14, 50);
    town_add_rug(model, transform_roll(transform_at(vector(35, 49.5f, 46)), HALF_TURN / 2), 26, 44, INDIGO);
    town_add_rug(model, transform_yaw(transform_at(vector(18, -14, 0)), 0.1f), 74, 54, MADDER);
    masonry_add_block(model, matte(0x94683c), vector(-100, -14, 20), vector(-26, 8, 22.5f));
    part_paint(masonry_add_block(model, MATERIAL_TIMBER, vector(-100, -11, 0), vector(-29, 6, 20)),
               matte(0x382414), shape_stripes(vector(1, 0, 0), 0, 0.5f, 8));
    still_place(model, build_item_coins, vector(-42, -6, 22.5f), 0.3f, (Moment){0});
    still_place(model, build_item_lamp, vector(-62, -4, 22.5f), 0.5f, (Moment){0});
    still_place(model, build_item_rope, vector(-82, -4, 22.5f), 0.55f, (Moment){0});
    town_add_sack(model, vector(26, 38, 0), 0xe8b830);
    town_add_sack(model, vector(42, 40, 0), 0xc84c20);
    add_jars(model, vector(86, 4, 0), 3);
    town_add_house(model, vector(170, 260, 0), vector(130, 60, 70), 0xe8d8b0, INDIGO);
    shot.lighting = (Lighting){.towards_sun = {0.5f, 0.62f, 0.6f},
                               .sun = {2.4f, 2, 1.4f},
                               .sky = {0.2f, 0.17f, 0.17f},
                               .bounce = {0.22f, 0.14f, 0.09f},
                               .lamps = {{{-20, -45, 62}, {1.3f, 0.92f, 0.52f}, 85},
                                         {{-54, -6, 36}, {1.6f, 0.9f, 0.3f}, 18},
                                         {{130, 170, 50}, {2, 1.8f, 1.4f}, 70}}};
    return shot;
}

static void add_well(Model *model)
{
    const int stones = 13;

    for (int i = 0; i < 4 * stones; i++) {
        const int course = i / stones;
        const Transform frame =
            transform_move(transform_yaw(TRANSFORM_IDENTITY, FULL_TURN * (i + 0.5f * course) / stones),
                           vector(16, 0, 2.2f + 4.5f * course));
        const Material limestone = {
            rgb_between(0x948068, 0xc4b090, noise_hash(i, 1, 1)), 0xc8b89c, {3, 3, 3}};

        part_roughen(model_add_in(model, frame, limestone,
                                  shape_box(vector_all(0), vector(course == 3 ? 3.6f : 2.8f, 4.1f, 2))),
                     0.6f, vector_all(2.5f));
    }
    model_add(model, MATERIAL_DARKNESS, shape_ellipsoid(vector(0, 0, 11), vector(15, 15, 1)));
    for (int side = -1; side <= 1; side += 2)
        town_add_pole(model, vector(21 * side, 0, 0), vector(20 * side, 0, 52), 1.6f);
    town_add_pole(model, vector(-25, 0, 48), vector(25, 0, 48), 1.4f);
    part_paint(model_add(model, matte(0xd0b478), shape_limb(vector(-4, 0, 48), vector(4, 0, 48), 2.4f, 2.4f)),
               matte(0x80643c), shape_stripes(vector(1, 0, 0.1f), 0, 0.3f, 1.2f));
    model_add(model, matte(0xd0b478), shape_limb(vector(0, -2, 48), vector(0, -2, 33), 0.4f, 0.4f));
    masonry_add_jar(model, clays[0], vector(0, -2, 23), 11);
}

Shot compose_well(Model *model, const void *design)
{
    add_well(model);
    add_jars(model, vector(-36, 4, 0), 2);
    PLANT(model, palm, {-92, 60, 0.9f}, {118, 80, 1.1f}, {-150, 190, 1}, {84, 170, 1.2f}, {210, 260, 1});
    PLANT(model, bush, {-100, 40, 0.9f}, {94, 60, 1}, {-128, 150, 1.2f});
    PLANT(model, grass_tuft, {24, -12, 0.6f}, {-22, -16, 0.5f}, {70, 20, 0.8f}, {-74, 24, 0.8f},
          {112, 30, 0.9f}, {40, 40, 0.7f});
    PLANT(model, rock, {84, -10, 0.7f}, {-190, 330, 1.4f});
    PLANT(model, stones, {-60, -46, 0.5f}, {44, -30, 0.4f});
    PLANT(model, boulder, {420, 2300, 9}, {820, 2500, 10}, {1250, 2400, 10}, {-1300, 3600, 8},
          {1650, 2600, 9});
    for (int i = 0; i < 7; i++)
        part_roughen(
            model_add(model, matte(0xdcb474),
                      shape_ellipsoid(vector(330.0f * i - 1100, 900 + 700 * fraction(0.62f * i), -60),
                                      vector(420, 200, 100 + 36 * fraction(0.4f * i)))),
            16, vector_all(170));
    return look_north_outdoors(216, &sand);
}

Shot compose_awning(Model *model, const void *design)
{
    Shot shot = place_look_north(95, NULL);

    town_add_awning(model, vector(0, -16, 66), vector(0, 0, 60), 100, MADDER);
    shot.lighting.towards_sun = vector(-0.3f, -1, 0.15f);
    return shot;
}
