#include "loads.h"

#include "landmarks.h"
#include "masonry.h"
#include "noise.h"
#include "objects.h"

#define CORD 0xdcc898

/* The lower half of an ellipsoid, with its rim at `radii.z`. */
static Part *add_bowl(Model *model, Material material, Vector radii)
{
    Part *bowl = model_add(model, material,
                           shape_ellipsoid(vector(0, 0, radii.z), vector(radii.x, radii.y, 1.3f * radii.z)));

    part_carve(bowl, shape_beyond(vector(0, 0, 1), radii.z));
    return bowl;
}

/* The dough has not risen, and a cloth is bound round it (Exodus 12:34). */
void build_kneading_trough(Model *model, const Moment *moment)
{
    object_lay_across(model, 10);
    add_bowl(model, (Material){0x7a4c26, 0xa06c3c, {7, 1, 1}}, vector(13, 7.5f, 6));
    model_add(model, matte(0xf0e0b8), shape_ellipsoid(vector(0, 0, 6), vector(10.5f, 5.6f, 2.4f)));

    Part *cloth = model_add(model, matte(0x3c64a8), shape_ellipsoid(vector(6, 0, 5), vector(6, 8, 4.8f)));
    part_paint(cloth, matte(0xe6d8b8), shape_stripes(vector(1, 0, 0), 0, 1, 3.4f));
    part_roughen(cloth, 0.4f, vector(1.5f, 5, 5));
}

/* Made in Egypt, in the shape of a man (Genesis 50:26). */
void build_coffin(Model *model, const Moment *moment)
{
    object_lay_across(model, 15);
    model->frame = transform_scale(model->frame, vector_all(1.25f));

    Part *chest = model_add(model, (Material){.colour = 0xc8983c, .gloss = 0.5f},
                            shape_limb(vector(-7, 0, 3.5f), vector(15, 0, 3), 6.6f, 3.8f));
    Part *head =
        model_add(model, matte(EGYPTIAN_BLUE), shape_ellipsoid(vector(-15, 0, 4), vector(5.4f, 5.6f, 5.4f)));

    part_join(chest, shape_ellipsoid(vector(16.5f, 0, 5), vector(2.2f, 3.6f, 5)));
    part_paint(chest, matte(EGYPTIAN_BLUE), shape_stripes(vector(1, 0, 0), 2, 1.3f, 5.5f));
    part_paint(chest, matte(EGYPTIAN_RED), shape_ball(vector(-12, 0, 8), 8.4f));
    part_paint(chest, matte(EGYPTIAN_GREEN), shape_ball(vector(-12, 0, 8), 6.6f));
    part_paint(chest, matte(0x54341c), shape_band(-1, 2));
    part_paint(head, MATERIAL_GOLD, shape_stripes(vector(1, 0, 0), 0, 0.8f, 2));
    model_add(model, MATERIAL_GOLD, shape_ellipsoid(vector(-14, -0.6f, 8.4f), vector(3.4f, 2.9f, 2.2f)));
}

static void add_handle(Model *model, Rgb clay, Vector neck, Vector elbow, Vector shoulder)
{
    part_join(model_add(model, matte(clay), shape_limb(neck, elbow, 0.8f, 0.8f)),
              shape_limb(elbow, shoulder, 0.8f, 0.8f));
}

void build_water_jar(Model *model, const Moment *moment)
{
    const Rgb clay = 0xb5603c;

    object_lay_across(model, 7);

    Part *jar = masonry_add_jar(model, clay, vector_all(0), 19);
    part_paint(jar, matte(0x3c78b8), shape_band(7, 9.4f));
    part_paint(jar, (Material){.colour = 0x48a8d0, .glow = 1}, shape_ball(vector(0, 0, 16.4f), 2.3f));
    for (int side = -1; side <= 1; side += 2)
        add_handle(model, clay, vector(2.4f * side, 0, 17), vector(6.4f * side, 0, 16.5f),
                   vector(5.4f * side, 0, 12));
}

void build_oil_jar(Model *model, const Moment *moment)
{
    const Rgb clay = 0xdccca4;

    object_lay_across(model, 7);

    Part *jar = masonry_add_jar(model, clay, vector_all(0), 18);
    part_paint(jar, matte(0x5c7428), shape_band(5.5f, 9.5f));
    part_paint(jar, matte(0xd8b030), shape_band(7, 8));
    model_add(model, matte(0xa83424), shape_ball(vector(0, 0, 18.4f), 2.4f));
    add_handle(model, clay, vector(2.4f, 0, 16), vector(6.6f, 0, 15.5f), vector(5.2f, 0, 11));
}

void build_branch(Model *model, const Moment *moment)
{
    Random random = {.seed = 400};

    object_lay_across(model, 8);
    part_paint(
        model_add(model, MATERIAL_TIMBER, shape_limb(vector(-16, 0, 2.2f), vector(-2, 1, 3.5f), 2.2f, 1.7f)),
        matte(0xe6c488), shape_beyond(vector(-1, 0, 0), 16.5f));
    for (int twig = 0; twig < 5; twig++) {
        const Vector fork = vector(-2 - twig % 3 * 3, 1, 3.3f);
        const Vector tip = vector(15 - 2.5f * twig, 8 * sinf(twig * GOLDEN_ANGLE), 4 + 2 * twig);

        model_add(model, MATERIAL_TIMBER, shape_limb(fork, tip, 1.3f, 0.5f));
        for (int leaf = 0; leaf < 14; leaf++) {
            const Vector stalk = vector_mix(fork, tip, random_between(&random, 0.55f, 1.05f));
            const Vector end = vector_add(stalk, random_in_ellipsoid(&random, vector_all(4.2f)));

            model_add(model,
                      (Material){.colour = rgb_between(0x447428, 0x9cbc4c, leaf / 14.0f), .glow = 0.3f},
                      shape_limb(stalk, end, 0.5f, 1));
        }
    }
}

void build_manna_basket(Model *model, const Moment *moment)
{
    object_lay_across(model, 9);
    part_paint(add_bowl(model, matte(0xc09850), vector(10, 10, 7)), matte(0x845828),
               shape_stripes(vector(0, 0, 1), 0, 0.7f, 1.9f));
    part_roughen(model_add(model, (Material){.colour = 0xf4f6fc, .glow = 0.6f},
                           shape_ellipsoid(vector(0, 0, 7), vector(8, 8, 4.6f))),
                 0.7f, vector_all(1));
}

void build_planks(Model *model, const Moment *moment)
{
    object_lay_across(model, 11);
    for (int i = 0; i < 5; i++) {
        const int layer = i / 2;
        const Vector centre =
            vector(2 * sinf(3.0f * i), i == 4 ? 0 : i % 2 * 6.4f - 3.2f, 1.2f + 2.6f * layer);
        Part *plank = model_add(model, (Material){i % 3 ? 0xa86430 : 0xbc7c40, 0xd8a060, {12, 0.7f, 0.7f}},
                                shape_box(centre, vector(17, 2.9f, 1.1f)));

        part_paint(plank, matte(0x54381e), shape_stripes(vector(1, 0, 0), 9, 1.2f, 18));
    }
}

/* Blue, purple, scarlet and fine linen (Exodus 25:4). */
void build_cloth_bale(Model *model, const Moment *moment)
{
    static const struct {
        Vector centre;
        Rgb dye;
    } rolls[] = {{{0, -4.6f, 3}, 0xb82820},
                 {{0, 1.6f, 3}, 0xf6f0e2},
                 {{-1, -2, 7.6f}, 0x7a349a},
                 {{1, 3.4f, 9.4f}, 0x2a54b0}};

    object_lay_across(model, 10);
    for (gsize i = 0; i < G_N_ELEMENTS(rolls); i++) {
        Part *roll = model_add_in(model, transform_at(rolls[i].centre), matte(rolls[i].dye),
                                  shape_limb(vector(-12, 0, 0), vector(12, 0, 0), 3.2f, 3.2f));

        for (int end = -1; end <= 1; end += 2)
            part_carve(roll, shape_beyond(vector(end, 0, 0), 11.5f));
        part_paint(roll, matte(CORD), shape_stripes(vector(1, 0, 0), 6 - rolls[i].centre.x, 1, 12));
    }
}

/* Dyed red (Exodus 25:5), and rolled up with the fleece inside. */
void build_hides(Model *model, const Moment *moment)
{
    static const Vector rolls[] = {{-1, -3.8f, 3.8f}, {1, 3.8f, 3.8f}, {0, 0, 10}};

    object_lay_across(model, 10);
    for (gsize i = 0; i < G_N_ELEMENTS(rolls); i++) {
        const Transform frame = transform_at(rolls[i]);
        Part *leather = model_add_in(model, frame, (Material){0x6c1c14, 0x983020, {4, 3, 3}, .gloss = 0.2f},
                                     shape_limb(vector(-7, 0, 0), vector(7, 0, 0), 3.9f, 3.9f));

        part_paint(leather, matte(0x38200f), shape_stripes(vector(1, 0, 0), 3.5f - rolls[i].x, 1.1f, 7));
        for (int end = -1; end <= 1; end += 2)
            part_roughen(model_add_in(model, frame, matte(0xece0c4),
                                      shape_ellipsoid(vector(9.4f * end, 0, 0), vector(2.8f, 3.7f, 3.7f))),
                         0.9f, vector_all(1.3f));
    }
}

/* Its lid is thrown back on a heap of rings and bracelets. */
static void add_chest(Model *model, Material wood, Material metal)
{
    const Transform hinge = transform_roll(transform_at(vector(0, 6, 8)), -0.35f);
    Random random = {.seed = 410};

    object_lay_across(model, 10);
    part_paint(masonry_add_block(model, wood, vector(-10, -6, 0), vector(10, 6, 8)), metal,
               shape_stripes(vector(1, 0, 0), 6.5f, 2, 13));
    part_paint(model_add_in(model, hinge, metal, box_between(vector(-10, 0, 0), vector(10, 1.5f, 8))), wood,
               shape_box(vector(0, 0, 3), vector(8.6f, 1, 3.6f)));
    for (int i = 0; i < 46; i++) {
        const Vector spot = random_in_disc(&random, 1);

        model_add(model, metal,
                  shape_ellipsoid(vector(8 * spot.x, 4.4f * spot.y, 11.5f - 3.5f * vector_dot(spot, spot)),
                                  vector(1.8f, 1.8f, 1.2f)));
    }
}

void build_gold_chest(Model *model, const Moment *moment)
{
    add_chest(model, matte(0x7c3020), (Material){.colour = 0xf4c030, .gloss = 1.6f, .glow = 0.3f});
}

void build_silver_chest(Model *model, const Moment *moment)
{
    add_chest(model, matte(0x38405c), (Material){.colour = 0xd0dcf0, .gloss = 1.4f, .glow = 0.3f});
}

void build_bronze_ingots(Model *model, const Moment *moment)
{
    object_lay_across(model, 10);
    for (int course = 0; course < 3; course++) {
        for (int i = 0; i < 3 - course; i++) {
            const Vector centre = vector(8 * i + 4 * course - 8, 0, 2 + 4.1f * course);
            Part *ingot = model_add_in(model, transform_at(centre),
                                       (Material){0x94501c, 0xd08c3c, {3, 6, 3}, .gloss = 1.6f},
                                       shape_box(vector_all(0), vector(3.8f, 7, 2)));

            part_paint(ingot, (Material){.colour = 0xe8a858, .gloss = 1.6f}, shape_band(1.7f, 3));
            for (int side = -1; side <= 1; side += 2) {
                part_carve(ingot, shape_beyond(vector(side, 0, 0.3f), 3));
                part_carve(ingot, shape_beyond(vector(0, side, 0.3f), 6.1f));
            }
        }
    }
}

void build_great_stone(Model *model, const Moment *moment)
{
    object_lay_across(model, 10);
    landmark_add_stone(model, transform_at(vector(0, 0, 6)), vector(11.5f, 8.5f, 8), 420);
}
