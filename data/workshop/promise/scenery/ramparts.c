#include "ramparts.h"

#include "masonry.h"

#define WALL_HEIGHT 66.0f
#define FOOTING_HEIGHT 32.0f
#define TOWER_HEIGHT 124.0f
#define MERLONS_PER_TILE 2

static const Material footing = {.colour = 0xb0a080, .pattern = pattern_ashlar};
static const Material brickwork = {.colour = 0xbc9464, .pattern = pattern_bricks};
static const Material walkway = {.colour = 0x988060, .pattern = pattern_ashlar};
static const Material coping = {0xcca878, 0xdcbc8c, {5, 5, 5}};

/* Mud brick on a footing of stone. */
static void add_mass(Model *model, Vector south_west, Vector north_east)
{
    Part *mass = masonry_add_block(model, brickwork, south_west, north_east);

    part_paint(mass, footing, shape_beyond(vector(0, 0, -1), -FOOTING_HEIGHT));
    part_paint(mass, matte(0x7a5a38), shape_band(FOOTING_HEIGHT, FOOTING_HEIGHT + 2));
    part_paint(mass, walkway, shape_beyond(vector(0, 0, 1), north_east.z - 0.3f));
}

/* A breastwork with round-topped merlons, from west to east or from north to south. */
static void add_battlement(Model *model, Vector from, Vector to)
{
    const Vector span = vector_subtract(to, from);
    const int count = (int)roundf(MERLONS_PER_TILE * (span.x / TILE_WIDTH - span.y / TILE_DEPTH));
    const Vector half = span.x > 0 ? vector(0, 4, 0) : vector(2.8f, 0, 0);
    const Vector radii = span.x > 0 ? vector(4.8f, 4, 5) : vector(2.9f, 6, 5);

    masonry_add_block(model, (Material){.colour = 0xb48c5c}, vector_subtract(from, half),
                      vector_offset(vector_add(to, half), 0, 0, 5));
    for (int i = 0; i < count; i++) {
        const Vector middle = vector_offset(vector_mix(from, to, (i + 0.5f) / count), 0, 0, 7);

        part_join(model_add(model, coping, shape_box(middle, radii)),
                  shape_ellipsoid(vector_offset(middle, 0, 0, 5), vector(radii.x, radii.y, 3)));
    }
}

void build_wall_across(Model *model, const Moment *moment)
{
    add_mass(model, on_plan(-0.51f, 0.4f, 0), on_plan(3.51f, -0.4f, WALL_HEIGHT));
    add_battlement(model, on_plan(-0.51f, 0.36f, WALL_HEIGHT), on_plan(3.51f, 0.36f, WALL_HEIGHT));
    masonry_add_block(model, coping, on_plan(-0.51f, -0.3f, WALL_HEIGHT),
                      on_plan(3.51f, -0.4f, WALL_HEIGHT + 5));
    add_mass(model, on_plan(1.2f, 0.52f, 0), on_plan(1.8f, 0.3f, WALL_HEIGHT - 10));
    masonry_add_beam_ends(model, on_plan(-0.5f, 0.4f, WALL_HEIGHT - 4), on_plan(3.5f, 0.4f, WALL_HEIGHT - 4),
                          8);
}

/* Only its top shows, so buttresses tell how high it is. */
void build_wall_down(Model *model, const Moment *moment)
{
    add_mass(model, on_plan(-0.48f, 3.5f, 0), on_plan(0.48f, -0.52f, WALL_HEIGHT));
    for (int side = -1; side <= 1; side += 2)
        add_battlement(model, on_plan(0.41f * side, -0.5f, WALL_HEIGHT),
                       on_plan(0.41f * side, 3.5f, WALL_HEIGHT));
    add_mass(model, on_plan(-0.68f, 1.75f, 0), on_plan(0.68f, 1.25f, WALL_HEIGHT - 10));
}

/* On three tiles each way, from `column` eastwards. */
static void add_tower(Model *model, float column)
{
    const Vector south_west = on_plan(column - 0.56f, 2.36f, TOWER_HEIGHT);
    const Vector north_east = on_plan(column + 2.56f, 0.4f, TOWER_HEIGHT);
    const Vector south_east = vector(north_east.x, south_west.y, TOWER_HEIGHT);
    const Vector north_west = vector(south_west.x, north_east.y, TOWER_HEIGHT);
    const Vector hatch = on_plan(column + 0.55f, 1.2f, TOWER_HEIGHT);

    add_mass(model, on_plan(column - 0.5f, 2.3f, 0), on_plan(column + 2.5f, 0.4f, TOWER_HEIGHT - 8));
    masonry_add_battered(
        model, footing, (Bounds){on_plan(column - 0.64f, 2.5f, 0), on_plan(column + 2.64f, -0.5f, 24)}, 0.2f);
    part_paint(masonry_add_block(model, coping, vector_offset(south_west, -2, -3, -8),
                                 vector_offset(north_east, 2, 3, 0)),
               walkway, shape_beyond(vector(0, 0, 1), TOWER_HEIGHT - 0.3f));
    masonry_add_beam_ends(model, vector_offset(south_west, 2, 1, -11), vector_offset(south_east, -2, 1, -11),
                          8);
    add_battlement(model, south_west, south_east);
    add_battlement(model, north_west, north_east);
    add_battlement(model, north_west, south_west);
    add_battlement(model, north_east, south_east);
    for (int i = 0; i < 3; i++)
        masonry_add_opening(model, MATERIAL_TIMBER, on_plan(column + 0.2f + 0.8f * i, 2.3f, i == 1 ? 54 : 80),
                            5, 15);
    part_paint(model_add(model, MATERIAL_TIMBER, shape_box(hatch, vector(10, 16, 1))), MATERIAL_DARKNESS,
               shape_box(hatch, vector(8, 12, 2)));
    masonry_add_ladder(model, vector_offset(hatch, 0, 2, -6), vector_offset(hatch, 0, 10, 16));
}

void build_tower(Model *model, const Moment *moment)
{
    add_tower(model, 0);
}

/* The bridge is at the back, where its arch clears the heads of those who pass under it. */
void build_city_gate(Model *model, const Moment *moment)
{
    const float row = 1.5f;
    const float top = TOWER_HEIGHT - 4;
    const int voussoirs = 13;

    add_tower(model, 0);
    add_tower(model, 6);
    for (int i = 0; i < voussoirs; i++) {
        const float across = 2 * (i + 0.5f) / voussoirs - 1;
        const float soffit = 102 - 30 * across * across;
        const Vector middle = on_plan(4 + 1.5f * across, row, 0);

        masonry_add_block(model, brickwork, vector_offset(middle, -3.8f, 0, soffit + 4),
                          vector_offset(middle, 3.8f, 40, top));
        model_add_in(model,
                     transform_pitch(transform_at(vector_offset(middle, 0, 0, soffit + 4)), -0.85f * across),
                     matte(i % 2 ? 0xd0c4a4 : 0xb8a888),
                     shape_box(vector_all(0), vector(3.4f + 2 * across * across, 2, 5.5f)));
    }
    masonry_add_block(model, walkway, on_plan(2.5f, row, top), on_plan(5.5f, row - 0.63f, top + 0.4f));
    add_battlement(model, on_plan(2.5f, row, top), on_plan(5.5f, row, top));
    for (int side = -1; side <= 1; side += 2) {
        const Transform hinge =
            transform_yaw(transform_at(on_plan(4 + 1.5f * side, row, 0)), side * 72 * DEGREES);
        Part *door = model_add_in(model, hinge, MATERIAL_TIMBER,
                                  box_between(vector(0, -1.5f, 0), vector(-42 * side, 1.5f, 72)));

        part_paint(door, matte(0x3e2818), shape_stripes(vector(1, 0, 0), 0, 1.5f, 10));
        part_paint(door, MATERIAL_BRONZE, shape_stripes(vector(0, 0, 1), 12, 3.5f, 24));
    }
}
