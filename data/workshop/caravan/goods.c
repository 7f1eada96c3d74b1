#include "goods.h"

#include "gear.h"
#include "noise.h"
#include "town.h"

#define HEMP 0xc8a468
#define LEATHER 0x70401e

/* Leans the x and z plane back to face the camera, with its origin above the ground and turned by `slant`. */
static void display(Model *model, float slant)
{
    model->frame = transform_pitch(
        transform_roll(transform_move(model->frame, vector(0, 0, 13)), -CAMERA_ELEVATION), slant);
    model->footprint = 9;
}

/* Discs and rings lie level. */
static float disc_distance(Vector offset, Vector radii)
{
    return greater(plane_length(offset.x, offset.y) - radii.x, fabsf(offset.z) - radii.z);
}

static Shape shape_disc(Vector centre, float radius, float half_thickness)
{
    return shape_custom(centre, vector(radius, radius, half_thickness), disc_distance);
}

static float ring_distance(Vector offset, Vector radii)
{
    return plane_length(plane_length(offset.x, offset.y) - radii.x + radii.z, offset.z) - radii.z;
}

static Shape shape_ring(Vector centre, float radius, float thickness)
{
    return shape_custom(centre, vector(radius + thickness, radius + thickness, thickness), ring_distance);
}

static Transform on_edge(Vector centre)
{
    return transform_roll(transform_at(centre), HALF_TURN / 2);
}

void build_item_sword(Model *model, const Moment *moment)
{
    const Material iron = {.colour = 0xb8c4d0, .gloss = 0.9f};

    display(model, -0.8f);

    Part *blade = model_add_in(model, transform_scale(TRANSFORM_IDENTITY, vector(1, 0.4f, 1)), iron,
                               shape_limb(vector(0, 0, -6), vector(0, 0, 12), 2, 2.5f));
    part_join(blade, shape_limb(vector(0, 0, 12), vector(0, 0, 19), 2.4f, 0.2f));
    model_add(model, MATERIAL_GOLD, shape_limb(vector(-5, 0, -7), vector(5, 0, -7), 1.3f, 1.3f));
    model_add(model, matte(LEATHER), shape_limb(vector(0, 0, -8), vector(0, 0, -14), 1.3f, 1.3f));
    model_add(model, MATERIAL_GOLD, shape_ball(vector(0, 0, -15), 2));
}

void build_item_shield(Model *model, const Moment *moment)
{
    display(model, 0);
    model_add(model, matte(MADDER), shape_ellipsoid(vector_all(0), vector(12, 3, 12)));
    model_add_in(model, on_edge(vector_all(0)), MATERIAL_BRONZE, shape_ring(vector_all(0), 11.6f, 1.3f));
    model_add(model, MATERIAL_BRONZE, shape_ball(vector(0, -2, 0), 3.6f));
    for (int i = 0; i < 8; i++)
        model_add_in(model, on_edge(vector_all(0)), MATERIAL_BRONZE,
                     shape_ball(vector_around(i * FULL_TURN / 8, 7.6f, 2.3f), 1));
}

void build_item_cloak(Model *model, const Moment *moment)
{
    display(model, 0);

    Part *cloth =
        model_add(model, matte(INDIGO), shape_drape((Drape){{{0, 0, 5}, 6, 3}, {{0, 0, -12}, 11, 4}, 0.9f}));
    cloth->melt = 1.5f;
    part_join(cloth, shape_ellipsoid(vector(0, 0, 4.5f), vector(6.5f, 3.4f, 3)));
    part_join(cloth, shape_ball(vector(0, 0, 10), 4.4f));
    part_paint(cloth, matte(SAFFRON), shape_band(-11, -9.4f));
    part_paint(cloth, matte(0x141c34), shape_ellipsoid(vector(0, -4, 9.6f), vector(2.7f, 3, 3.2f)));
    part_paint(cloth, matte(0x141c34), shape_limb(vector(0, -3, 3), vector(0, -4, -12), 0.6f, 2.4f));
    model_add(model, MATERIAL_GOLD, shape_ball(vector(0, -3.8f, 4.6f), 1.5f));
}

void build_item_sling(Model *model, const Moment *moment)
{
    display(model, -0.6f);
    model_add(model, matte(LEATHER), shape_ellipsoid(vector(0, 0, -10), vector(7, 3, 3.6f)));
    model_add(model, matte(0xa8a8a4), shape_ball(vector(0, -1.5f, -7.5f), 3.4f));
    for (int side = -1; side <= 1; side += 2)
        model_add(model, matte(0x8c5c2c),
                  shape_limb(vector(6.2f * side, 0, -9), vector(0.6f * side, 0, 10), 0.8f, 0.8f));
    model_add_in(model, on_edge(vector(0, 0, 13)), matte(0x8c5c2c), shape_ring(vector_all(0), 2.8f, 0.8f));
}

void build_item_salve(Model *model, const Moment *moment)
{
    Part *pot = model_add(model, (Material){.colour = 0x2c8c70, .gloss = 0.7f},
                          shape_ellipsoid(vector(0, 0, 8), vector(10, 10, 8.5f)));

    part_paint(pot, matte(WOOL), shape_band(7.5f, 9.5f));
    model_add(model, matte(WOOL),
              shape_drape((Drape){{{0, 0, 20}, 5.5f, 5.5f}, {{0, 0, 14}, 7.5f, 7.5f}, 0.6f}));
    model_add(model, matte(MADDER), shape_ring(vector(0, 0, 17.5f), 6.3f, 0.8f));
    model->footprint = 11;
}

void build_item_lamp(Model *model, const Moment *moment)
{
    Part *bowl = model_add(model, MATERIAL_BRONZE, shape_ellipsoid(vector(-1, 0, 6), vector(8, 7, 4.4f)));

    bowl->melt = 2;
    part_join(bowl, shape_limb(vector(4, 0, 6), vector(12, 0, 9), 2.6f, 1.5f));
    part_join(bowl, shape_disc(vector(-1, 0, 0.8f), 4.5f, 0.8f));
    part_paint(bowl, matte(0x3c2410), shape_ball(vector(-1, 0, 10.6f), 2.6f));
    model_add_in(model, on_edge(vector(-11, 0, 8)), MATERIAL_BRONZE, shape_ring(vector_all(0), 3.2f, 0.9f));
    gear_add_flame(model, transform_at(vector(12, 0, 10)), 11, 0);
    model->footprint = 9;
}

static Colour pattern_twist(Colour plain, Vector point)
{
    return vector_scale(plain, 0.86f + 0.18f * sinf(20 * atan2f(point.y, point.x) + 2 * point.z));
}

void build_item_rope(Model *model, const Moment *moment)
{
    const Material hemp = {.colour = HEMP, .pattern = pattern_twist};

    for (int i = 0; i < 4; i++)
        model_add(model, hemp,
                  shape_ring(vector(0.6f * (i % 2), 0, 1.6f + 2.9f * i), 10.5f - 0.5f * i, 1.6f));
    model_add(model, hemp, shape_limb(vector(6, -8, 9), vector(12, -13, 1.6f), 1.6f, 1.5f));
    model->footprint = 13;
}

void build_item_key(Model *model, const Moment *moment)
{
    display(model, 0.8f);
    model_add_in(model, on_edge(vector(0, 0, 9)), MATERIAL_BRONZE, shape_ring(vector_all(0), 4.8f, 1.6f));
    model_add(model, MATERIAL_BRONZE, shape_limb(vector(0, 0, 4), vector(0, 0, -15), 1.5f, 1.4f));
    for (int i = 0; i < 2; i++)
        model_add(model, MATERIAL_BRONZE,
                  shape_box(vector(3.2f, 0, -13 + 4.4f * i), vector(3 - 0.6f * i, 1, 1.2f)));
}

void build_item_coins(Model *model, const Moment *moment)
{
    static const Vector stacks[] = {{-1, 6, 8}, {-7, -3, 4}, {7, 0, 5}, {2, -11, 1}}; /* z counts the coins */

    for (gsize i = 0; i < G_N_ELEMENTS(stacks); i++) {
        for (int coin = 0; coin < (int)stacks[i].z; coin++) {
            const Vector centre = vector_offset(vector_around(coin * GOLDEN_ANGLE, 0.6f, 0.9f + 2 * coin),
                                                stacks[i].x, stacks[i].y, 0);

            part_carve(model_add(model, MATERIAL_GOLD, shape_disc(centre, 5.2f, 0.8f)),
                       shape_ring(vector_offset(centre, 0, 0, 0.9f), 3.6f, 0.5f));
        }
    }
    model->footprint = 13;
}

static Shot look_down_at(float height, float breadth)
{
    return (Shot){.eye = {0, -110, 44},
                  .target = {0, 0, height},
                  .breadth = breadth,
                  .lighting = day_lighting,
                  .occlusion_reach = 2};
}

static void bind_in_bronze(Part *part)
{
    part_paint(part, matte(0x382414), shape_stripes(vector(0, 0, 1), 0, 0.3f, 3));
    part_paint(part, MATERIAL_BRONZE, shape_stripes(vector(1, 0, 0), 0, 2, 11));
}

static void add_chest(Model *model, float lid_angle)
{
    const Material cedar = {0x743c1c, 0x9c5c2c, {9, 1, 0.8f}};
    const Transform lid =
        transform_move(transform_roll(transform_at(vector(0, 7, 12)), -lid_angle), vector(0, -7, 0.2f));

    model->frame = transform_yaw(model->frame, -0.35f);
    model->footprint = 16.5f;

    Part *box = model_add(model, cedar, shape_box(vector(0, 0, 6), vector(12, 7, 6)));
    Part *vault = model_add_in(model, lid, cedar, shape_ellipsoid(vector_all(0), vector(40, 7.4f, 5.4f)));
    bind_in_bronze(box);
    bind_in_bronze(vault);
    part_carve(box, shape_box(vector(0, 0, 12), vector(11, 6, 2)));
    part_carve(vault, shape_beyond(vector(0, 0, -1), 0));
    for (int side = -1; side <= 1; side += 2)
        part_carve(vault, shape_beyond(vector(side, 0, 0), 12.1f));
    part_paint(model_add(model, MATERIAL_BRONZE, shape_box(vector(0, -7.2f, 9), vector(2.2f, 0.5f, 2.6f))),
               MATERIAL_DARKNESS, shape_limb(vector(0, -7.7f, 9.6f), vector(0, -7.7f, 8), 0.75f, 0.35f));
}

Shot compose_chest(Model *model, const void *design)
{
    add_chest(model, 0);
    return look_down_at(11.5f, 36);
}

Shot compose_open_chest(Model *model, const void *design)
{
    Random random = {.seed = 9};

    add_chest(model, 1.9f);
    for (int i = 0; i < 110; i++) {
        const Vector spot = random_in_disc(&random, 1);
        const Transform frame =
            transform_at(vector(10 * spot.x, 5 * spot.y, 14 - 2.6f * vector_dot(spot, spot)));

        model_add_in(model, transform_roll(transform_yaw(frame, (float)i), 0.5f), MATERIAL_GOLD,
                     shape_disc(vector_all(0), 1.3f, 0.2f));
    }
    return look_down_at(11.5f, 36);
}

Shot compose_jar(Model *model, const void *design)
{
    Part *jar = masonry_add_jar(model, 0xb46038, vector(0, 0, 0.5f), 16);

    part_paint(jar, matte(0x3c2418), shape_band(7, 10));
    part_paint(jar, matte(WOOL), shape_band(8, 9));
    for (int side = -1; side <= 1; side += 2)
        model_add_in(model, on_edge(vector(3.4f * side, 0, 13)), matte(0xb46038),
                     shape_ring(vector_all(0), 1.7f, 0.5f));
    model->footprint = 5;
    return look_down_at(8, 13.5f);
}
