#include "camp.h"

#include "gear.h"
#include "landmarks.h"
#include "masonry.h"
#include "noise.h"
#include "objects.h"

#include <stdlib.h>

/* Where the Tabernacle's walls stand on its plan. */
#define NORTH_ROW (-0.2f)
#define SOUTH_ROW 4.25f
#define WEST_COLUMN (-0.3f)
#define EAST_COLUMN 7.7f
#define SIDE_BOARDS 24
#define END_BOARDS 8

static const Material silver = {.colour = 0xc4ccd8, .gloss = 1};
static const Material cast_bronze = {0x7c4018, 0xb4742c, {2, 2, 2}, .gloss = 1.3f};

void build_brick_stack(Model *model, const Moment *moment)
{
    const int courses = 4 + moment->variant;
    Random random = {.seed = 300 + moment->variant};

    model->footprint = 17;
    model->frame = transform_yaw(model->frame, 0.3f * moment->variant - 0.45f);
    for (int course = 0; course < courses; course++) {
        const Transform layer =
            transform_yaw(transform_at(vector(0, 0, 1.9f + 3.9f * course)), course % 2 * HALF_TURN / 2);

        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 2; column++) {
                const Vector place =
                    vector_offset(random_in_disc(&random, 0.7f), 12.4f * column - 6.2f, 6.2f * row - 9.3f, 0);
                const Material clay = {
                    rgb_between(0x9a5c38, 0xbc7c4c, random_between(&random, 0, 1)), 0xb88450, {1.5f, 1, 1}};

                if (course < courses - 1 || random_between(&random, 0, 1) < 0.55f)
                    model_add_in(model, layer, clay, shape_box(place, vector(5.6f, 2.6f, 1.7f)));
            }
        }
    }
}

void build_jars(Model *model, const Moment *moment)
{
    static const Rgb clays[] = {0xb5603c, 0xc89058, 0xa8502e, 0xd0ac78};

    model->footprint = 15;
    for (int i = 0; i < 3 + moment->variant % 2; i++) {
        const Vector foot = vector_around(1.6f + 0.5f * moment->variant + i * GOLDEN_ANGLE, 8 + i, 0);
        Part *jar = masonry_add_jar(model, clays[(i + moment->variant) % 4], foot, 27 - 4.5f * i);

        part_paint(jar, matte((i + moment->variant) % 3 ? 0x4a2c1c : EGYPTIAN_BLUE), shape_band(8.6f, 10));
        part_paint(jar, matte(0xe8d8b0), shape_band(7, 7.8f));
    }
}

/* The cloth is a chain of narrow strips, along which a wave runs out to the swallow's tail. */
void build_banner(Model *model, const Moment *moment)
{
    static const Rgb dyes[BANNER_VARIANTS] = {0x2a54b0, 0xb82820, 0x6a2c86, 0x2c7c48, 0xd89828, 0x2888a0};
    const Material cloth = {.colour = dyes[moment->variant], .glow = 0.25f};
    const Material trim = {.colour = 0xf4e8c4, .glow = 0.25f};
    const float height = 76;
    const int strips = 18;
    const float width = 1.7f;
    Vector hoist = vector(1, 0, height - 12);

    model->footprint = 7;
    model_add(model, MATERIAL_TIMBER, upright(vector_all(0), height, 1.1f));
    model_add(model, MATERIAL_GOLD, shape_limb(vector(0, 0, height + 1), vector(0, 0, height + 6), 2, 0.3f));
    for (int i = 0; i < 4; i++)
        landmark_add_stone(model, transform_at(vector_around(i * FULL_TURN / 4 + 0.5f, 3.6f, 1)),
                           vector(3.2f, 3, 3), 310 + i);
    for (int i = 0; i < strips; i++) {
        const float along = (float)i / strips;
        const float swing = (0.35f + 0.55f * along) * sinf(FULL_TURN * (1.3f * along - moment->phase));
        const Transform frame = transform_yaw(transform_at(hoist), swing);
        const float drop = mix(10, 8, along);
        const float zigzag = 1.6f * abs(i % 4 - 2) - 1.6f;
        Part *strip = model_add_in(
            model, frame, cloth, box_between(vector(-0.2f, -0.3f, -drop), vector(width + 0.2f, 0.3f, drop)));

        if (along > 0.7f)
            part_carve(strip, shape_band(-22 * (along - 0.7f), 22 * (along - 0.7f)));
        part_paint(strip, trim, shape_stripes(vector(0, 0, 1), drop - 1.8f, 1.3f, 2 * drop - 3.6f));
        if (along < 0.6f)
            part_paint(strip, MATERIAL_GOLD, shape_band(zigzag - 1.4f, zigzag + 1.4f));
        hoist = transform_point(&frame, vector(width, 0, -0.25f));
    }
}

static void add_socket(Model *model, Material metal, Vector foot)
{
    Part *socket =
        model_add(model, metal, shape_box(vector_offset(foot, 0, 0, 2.5f), vector(4.5f, 6.5f, 2.5f)));

    part_paint(socket, matte(0x383c48), shape_box(vector_offset(foot, 0, 0, 5), vector(2.2f, 2.6f, 1)));
}

/* The five pillars of the door stand in bronze (Exodus 26:37), leaving the middle row clear to walk in by.
 * In a straight line they would hide each other. */
static Vector door_pillar_foot(int number)
{
    static const float rows[] = {-0.3f, 0.5f, 1.3f, 2.7f, 4.3f};

    return on_plan(number % 2 ? 8.06f : 8.34f, rows[number], 0);
}

void build_tabernacle_sockets(Model *model, const Moment *moment)
{
    for (int i = 0; i < SIDE_BOARDS; i++) {
        const float column = mix(WEST_COLUMN, EAST_COLUMN, (i + 0.5f) / SIDE_BOARDS);

        add_socket(model, silver, on_plan(column, NORTH_ROW, 0));
        add_socket(model, silver, on_plan(column, SOUTH_ROW, 0));
    }
    for (int i = 1; i < 2 * END_BOARDS; i++)
        add_socket(model, silver,
                   on_plan(WEST_COLUMN + 0.17f, mix(NORTH_ROW, SOUTH_ROW, 0.5f * i / END_BOARDS), 0));
    for (int i = 0; i < 5; i++)
        add_socket(model, cast_bronze, door_pillar_foot(i));
}

void build_tabernacle_frame(Model *model, const Moment *moment)
{
    const float board = (SOUTH_ROW - NORTH_ROW) / END_BOARDS;

    for (int side = 0; side < 2; side++) {
        const float row = side ? SOUTH_ROW : NORTH_ROW;

        tabernacle_add_boards(model, on_plan(WEST_COLUMN, row - 0.08f, 0),
                              on_plan(EAST_COLUMN, row + 0.05f, 0), BOARD_HEIGHT);
    }
    for (int i = 0; i < END_BOARDS; i++)
        tabernacle_add_boards(model, on_plan(WEST_COLUMN, NORTH_ROW + board * i, 0),
                              on_plan(WEST_COLUMN + 0.28f, NORTH_ROW + board * (i + 0.92f), 0), BOARD_HEIGHT);
    for (int i = 0; i < 5; i++) {
        const Vector foot = door_pillar_foot(i);

        add_socket(model, cast_bronze, foot);
        part_join(model_add(model, MATERIAL_GOLD, upright(foot, BOARD_HEIGHT - 4, 1.9f)),
                  shape_ball(vector_offset(foot, 0, 0, BOARD_HEIGHT - 3), 3));
    }
}

/* A furnace of clay with its bellows, an anvil stone, and the pole lying ready. */
void build_serpent_site(Model *model, const Moment *moment)
{
    const Material embers = {0xe03c10, 0xffc040, {1.5f, 1.5f, 1.5f}, .glow = 1.5f};
    const Vector anvil = vector(17, -6, 3);

    object_lay_across(model, 21);
    model->frame = transform_scale(model->frame, vector_all(1.35f));

    Part *furnace = model_add(model, (Material){0x8c6444, 0xb08858, {4, 4, 3}},
                              shape_limb(vector_all(0), vector(0, 0, 13), 11, 7.5f));
    part_carve(furnace, shape_beyond(vector(0, 0, 1), 15));
    part_carve(furnace, shape_ball(vector(2, -11, 2), 4.6f));
    part_paint(furnace, matte(0x3c2c24), shape_band(12, 20));
    part_paint(furnace, embers, shape_ball(vector(0, 0, 15), 5));
    part_paint(furnace, embers, shape_ball(vector(2, -10, 2), 4.6f));
    part_roughen(furnace, 0.5f, vector_all(3));
    gear_add_flame(model, transform_at(vector(0, 0, 14)), 14, moment->phase);
    model_add(model, matte(0x6a3c20),
              shape_ellipsoid(vector(-18, -7, 2), vector(6, 4.5f, 3.4f + sinf(FULL_TURN * moment->phase))));
    model_add(model, matte(0xb89868), shape_limb(vector(-14, -6, 2.5f), vector(-8, -3, 3), 1.2f, 0.9f));
    landmark_add_stone(model, transform_at(anvil), vector(6, 5.5f, 5.5f), 320);
    model_add(model, cast_bronze,
              shape_limb(vector_offset(anvil, -3, -1, 6), vector_offset(anvil, 3, 1, 6), 1.3f, 1));
    model_add(model, MATERIAL_TIMBER, shape_limb(vector(-24, 14, 1.5f), vector(28, 12, 1.5f), 1.5f, 1.3f));
}

/* High enough to be seen from all over the camp (Numbers 21:8-9). */
void build_bronze_serpent(Model *model, const Moment *moment)
{
    const int joints = 44;
    const float top = 122;
    const Vector head = vector(3, -5, top + 9);
    Vector joint = vector(2, 0, top - 58);

    model->frame = TRANSFORM_IDENTITY;
    build_cairn(model, moment);
    model_add(model, MATERIAL_TIMBER, shape_limb(vector_all(0), vector(0, 0, top), 2.2f, 1.6f));
    model_add(model, MATERIAL_TIMBER,
              shape_limb(vector(-15, 0, top - 9), vector(15, 0, top - 9), 1.4f, 1.4f));
    for (int i = 1; i <= joints; i++) {
        const float along = (float)i / joints;
        const Vector coil =
            vector_around(3.45f * FULL_TURN * along, mix(3, 10, along), top - 58 + 61 * along);
        const Vector next = vector(coil.x, 0.6f * coil.y, coil.z);
        const float girth = mix(0.9f, 2.9f, ease(0, 0.4f, along));

        model_add(model, cast_bronze, shape_limb(joint, next, girth, girth));
        joint = next;
    }

    Part *skull = model_add(model, cast_bronze, shape_limb(joint, vector(-5, -2, top + 9), 2.8f, 2.4f));
    skull->melt = 1.5f;
    part_join(skull, shape_limb(vector(-5, -2, top + 9), head, 2.4f, 2.6f));
    part_join(skull, shape_limb(head, vector_offset(head, 7, -1, -1.5f), 3.6f, 1.8f));
    part_paint(skull, matte(0x401808), shape_ball(vector_offset(head, 2.4f, -3, 1.4f), 1.1f));
}

static Colour pattern_writing(Colour plain, Vector point)
{
    const gboolean is_cut =
        fraction(point.y / 3) < 0.4f && noise_hash((int)floorf(point.x), (int)floorf(point.y / 3), 0) < 0.7f;

    return vector_scale(plain, is_cut ? 0.5f : 1);
}

/* Each of the two lies in three pieces, which have slid apart. */
void build_broken_tablets(Model *model, const Moment *moment)
{
    const Material slate = {0xb4b0a8, 0xd4d0c4, {5, 5, 5}};
    Material written = slate;

    written.pattern = pattern_writing;
    object_lay_across(model, 0.1f);
    for (int side = -1; side <= 1; side += 2) {
        const Transform tablet = transform_roll(
            transform_yaw(transform_at(vector(10.5f * side, 0, 4)), 0.4f - 0.3f * side), 0.25f);

        for (int piece = 0; piece < 3; piece++) {
            const float bearing = piece * FULL_TURN / 3 + side;
            const Transform frame =
                transform_yaw(transform_move(tablet, vector_around(bearing, 2.4f, 0)), 0.13f * (piece - 1));
            Part *shard = model_add_in(model, frame, slate, shape_box(vector_all(0), vector(7, 12, 1.3f)));

            for (int edge = -1; edge <= 1; edge += 2) {
                part_carve(shard, shape_beyond(vector_around(bearing + edge * 150 * DEGREES, 1, 0), 0));
                part_carve(shard, shape_beyond(vector(edge, 1, 0), 11.2f));
            }
            part_paint(shard, written, shape_box(vector_all(0), vector(5, 9, 3)));
        }
    }
}
