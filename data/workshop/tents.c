/* Tents of woven goat hair, and the well that they are pitched by. */
#include "buildings.h"

#include "noise.h"

#define EAVE 37.0f
#define PEAK 80.0f
#define WALL_LEAN 0.26f
#define CUTAWAY_SILL 11.0f
#define DOOR_HALF_WIDTH 14.0f
#define WOOD 0x7a5630
#define ROPE 0xcdb486
#define MADDER 0xa3301f
#define WOOL 0xe6d8b8
#define INDIGO 0x2c4470

/* The number of bays into which poles divide a tent of these radii. */
static Vector count_bays(Vector radii)
{
    return vector(greater(1, floorf(radii.x / 34)), greater(1, floorf(radii.y / 68)), 1);
}

/* The cloth rises to a pole in the middle of each bay, and sags between the poles of its edge. */
static float roof_height(Vector offset, Vector radii)
{
    const Vector bays = count_bays(radii);
    const float across = offset.x / (radii.x - EAVE * WALL_LEAN);
    const float along = offset.y / (radii.y - 2 * EAVE * WALL_LEAN);
    const float u = 2 * fraction((across + 1) / 2 * bays.x) - 1;
    const float v = 2 * fraction((along + 1) / 2 * bays.y) - 1;
    const float from_pole = saturate(1 - plane_length(u, v) / 1.25f);
    const float from_edge = saturate(2.2f * lesser(1 - fabsf(across), 1 - fabsf(along)));
    const float creases = 0.55f * sinf(11 * atan2f(v, u)) * from_pole * (1 - from_pole) * 4;

    return EAVE - 4 * (1 - u * u) * (1 - from_edge) + 9 * from_edge +
           (PEAK - EAVE - 11) * from_pole * from_pole + creases;
}

static float wall_distance(Vector offset, Vector radii)
{
    const float folds =
        0.9f * sinf(0.55f * offset.x + 2 * sinf(0.13f * offset.x)) + 0.7f * sinf(0.2f * offset.y);

    return 0.7f * (greater(fabsf(offset.x) - radii.x + offset.z * WALL_LEAN,
                           fabsf(offset.y) - radii.y + offset.z * 2 * WALL_LEAN) +
                   folds + 1.6f);
}

static float tent_distance(Vector offset, Vector radii)
{
    return greater(wall_distance(offset, radii), 0.5f * (offset.z - roof_height(offset, radii)));
}

static Vector get_centre(const Building *tent)
{
    return on_plan((tent->columns - 1) / 2.0f, (tent->rows - 1) / 2.0f, 0);
}

static Vector get_radii(const Building *tent)
{
    return vector(tent->columns * TILE_WIDTH / 2 - 2, tent->rows * TILE_DEPTH / 2 - 7, PEAK);
}

static Shape get_doorway(const Building *tent, float margin)
{
    const gboolean is_in_side = tent->door_column == 0 || tent->door_column == tent->columns - 1;

    return shape_box(on_plan(tent->door_column, tent->door_row, 0),
                     is_in_side ? vector(16 + margin, 26 + 2 * margin, 29 + margin)
                                : vector(DOOR_HALF_WIDTH + margin, 32 + margin, 29 + margin));
}

/* It is sewn from long strips, each a little different. */
static Part *add_cloth(Model *model, const Building *tent, Shape shape)
{
    static const struct {
        Rgb colour, mottle, strip;
    } cloths[] = {[CLOTH_BLACK] = {0x3a302c, 0x4e4038, 0x66523f},
                  [CLOTH_BROWN] = {0x6a4a32, 0x80603e, 0x4a3426},
                  [CLOTH_STRIPED] = {0x3e322c, 0x524236, 0xbba680}};
    const Vector weave = {40, 5, 3};
    const Rgb strip = cloths[tent->cloth].strip;
    Part *part =
        model_add(model, (Material){cloths[tent->cloth].colour, cloths[tent->cloth].mottle, weave}, shape);

    part_paint(part, (Material){strip, rgb_between(strip, 0x504030, 0.3f), weave},
               shape_stripes(vector(0, 1, 0), get_centre(tent).y + 16, 9, 32));
    part_paint(part, (Material){cloths[tent->cloth].colour, cloths[tent->cloth].mottle, weave},
               shape_band(-1, 27));
    part_paint(part, matte(WOOL), shape_band(18.5f, 26));
    part_paint(part, matte(MADDER), shape_band(20, 24.5f));
    return part;
}

static void add_guy(Model *model, Vector top, Vector peg)
{
    model_add(model, matte(ROPE), shape_limb(top, peg, 0.45f, 0.45f));
    model_add(model, matte(WOOD), shape_limb(peg, vector_offset(peg, 0, 0, 3.5f), 1, 0.9f));
}

static void add_rigging(Model *model, const Building *tent)
{
    const Vector centre = get_centre(tent);
    const Vector radii = get_radii(tent);
    const Vector bays = count_bays(radii);
    const Vector eaves = {radii.x - EAVE * WALL_LEAN, radii.y - 2 * EAVE * WALL_LEAN, 0};

    for (int row = 0; row <= 2 * bays.y; row++) {
        for (int column = 0; column <= 2 * bays.x; column++) {
            const Vector share = {column / bays.x - 1, row / bays.y - 1, 0};
            const Vector offset = vector_multiply(eaves, share);
            const Vector top = vector_offset(vector_add(centre, offset), 0, 0, roof_height(offset, radii));
            const gboolean is_peak = row % 2 == 1 && column % 2 == 1;
            const gboolean is_edge = fabsf(share.x) == 1 || (fabsf(share.y) == 1 && column % 2 == 0);
            const Vector peg =
                vector(centre.x + share.x * (radii.x + 5), centre.y + share.y * (radii.y + 5), 0);

            if (is_peak || is_edge)
                model_add(model, matte(WOOD),
                          shape_limb(vector_offset(top, 0, 0, -4), vector_offset(top, 0, 0, 4), 1.4f, 1.2f));
            if (is_edge && fabsf(peg.x - tent->door_column * TILE_WIDTH) +
                                   fabsf(peg.y + tent->door_row * TILE_DEPTH) / 2 >
                               TILE_WIDTH)
                add_guy(model, top, peg);
        }
    }
}

static void add_mat(Model *model, Vector centre, Vector radii)
{
    Part *mat = model_add(model, matte(MADDER), shape_box(centre, radii));

    part_paint(mat, matte(0xc99a48), shape_stripes(vector(0, 1, 0), centre.y, 7, 26));
    part_paint(mat, matte(INDIGO), shape_stripes(vector(0, 1, 0), centre.y, 3, 26));
    part_paint(mat, matte(WOOL), shape_stripes(vector(0, 1, 0), centre.y + 13, 1.6f, 26));
}

static void add_exterior(Model *model, const Building *tent)
{
    const Vector door = on_plan(tent->door_column, tent->door_row, 0);
    const Vector opening = get_doorway(tent, 0).solid.radii;
    Part *cloth = add_cloth(model, tent, shape_custom(get_centre(tent), get_radii(tent), tent_distance));

    part_carve(cloth, get_doorway(tent, 0));
    part_paint(cloth, matte(0xb49a6c), get_doorway(tent, 3));
    part_paint(cloth, matte(0x150e0a), get_doorway(tent, 0.8f));
    model_add(model, matte(0x1c130d), shape_box(door, vector(opening.x - 2, opening.y - 8, 0.4f)));
    add_rigging(model, tent);
}

/* What a household keeps against its walls. */
static void add_belongings(Model *model, Vector at, int kind)
{
    static const Rgb dyes[] = {MADDER, INDIGO, 0xc99a48};
    const Vector bolster = vector_offset(at, 0, 0, 4.5f);

    if (kind % 3 == 0) {
        for (int i = 0; i < 2; i++) {
            const Vector foot = vector_offset(at, 8 * i - 4, 9 - 20 * i, 0);
            Part *jar = model_add(model, matte(i ? 0xb5603c : 0xc89058),
                                  shape_ellipsoid(vector_offset(foot, 0, 0, 7), vector(5.5f, 5.5f, 7.5f)));

            part_join(jar, shape_limb(vector_offset(foot, 0, 0, 12), vector_offset(foot, 0, 0, 16), 2.4f, 3));
            part_paint(jar, matte(0x30180c), shape_band(17.6f, 30));
        }
    } else if (kind % 3 == 1) {
        for (int i = 0; i < 2; i++)
            part_paint(model_add(model, matte(dyes[(kind / 3 + i) % 3]),
                                 shape_limb(vector_offset(bolster, -4, 16 * i - 8, 0),
                                            vector_offset(bolster, 4, 16 * i - 8, 0), 5, 5)),
                       matte(WOOL), shape_stripes(vector(1, 0, 0), at.x, 1.2f, 5));
    } else {
        Part *sack = model_add(model, matte(0xc4a874), shape_ellipsoid(bolster, vector(8, 10, 8)));

        part_join(sack, shape_limb(vector_offset(at, 0, 0, 11), vector_offset(at, 1, 0, 15), 1.6f, 2.8f));
        part_roughen(sack, 0.7f, vector_all(4));
    }
}

/* The roof is off, and the walls fall towards the camera. */
static void add_interior(Model *model, const Building *tent)
{
    const gboolean is_front = tent->layer == LAYER_FRONT;
    const Vector centre = get_centre(tent);
    const Vector radii = get_radii(tent);
    const float divide = on_plan(0, tent->rows - 1, 0).y;
    const Vector slope = vector(0, -(EAVE - CUTAWAY_SILL) / (2 * radii.y), 1);
    Part *walls = add_cloth(model, tent, shape_custom(centre, radii, wall_distance));

    part_carve(walls, shape_custom(centre, vector_offset(radii, -4, -7, 0), wall_distance));
    part_carve(walls,
               shape_beyond(slope, vector_dot(vector_unit(slope),
                                              vector_offset(centre, 0, 0, (EAVE + CUTAWAY_SILL) / 2))));
    part_carve(walls, is_front ? shape_beyond(vector(0, 1, 0), divide + 2)
                               : shape_beyond(vector(0, -1, 0), -divide + 2));
    part_carve(walls, shape_box(on_plan(tent->door_column, tent->door_row, 0),
                                vector_offset(get_doorway(tent, 0).solid.radii, 0, 0, PEAK)));
    if (!is_front) {
        model_add(model, (Material){0x8c6c44, 0xa88654, {30, 2, 2}},
                  shape_box(centre, vector(radii.x - 4, radii.y - 6, 0.3f)));
        add_mat(model, centre, vector(radii.x - 26, radii.y - 52, 0.8f));
    }
    for (int row = 0; row < tent->rows; row++) {
        for (int column = 0; column < tent->columns; column++) {
            const int east = (column == 0) - (column == tent->columns - 1);
            const int south = (row == 0) - (row == tent->rows - 1);

            if ((east || south) && (south < 0) == is_front &&
                (column != tent->door_column || row != tent->door_row))
                add_belongings(model, on_plan(column + 0.2f * east, row + 0.2f * south, 0), column + 4 * row);
        }
    }
}

void build_tent(Model *model, const Moment *moment)
{
    const Building *tent = moment->design;

    if (tent->layer == LAYER_EXTERIOR)
        add_exterior(model, tent);
    else
        add_interior(model, tent);
}

void build_well(Model *model, const Moment *moment)
{
    enum {
        STONES = 13,
        COURSES = 3
    };
    const Vector axle = vector(0, 0, 46);

    model->frame = transform_move(model->frame, on_plan(0.5f, 0, 0));
    for (int i = 0; i < STONES * COURSES; i++) {
        const int course = i / STONES;
        const Transform turned = transform_yaw(TRANSFORM_IDENTITY, FULL_TURN * (i + 0.5f * course) / STONES);

        part_roughen(model_add_in(model, turned, matte(rgb_between(0x8e7254, 0xc4ac88, noise_hash(i, 3, 0))),
                                  shape_box(vector(21, 0, 2.8f + 5.8f * course), vector(3.6f, 4.9f, 2.4f))),
                     0.7f, vector_all(4));
    }
    model_add(model, (Material){.colour = 0x1c5a6c, .gloss = 0.5f},
              shape_ellipsoid(vector(0, 0, 7), vector(21, 21, 1)));
    for (int side = -1; side <= 1; side += 2)
        model_add(model, matte(WOOD),
                  shape_limb(vector(27 * side, 0, 0), vector(25 * side, 0, 49), 2.2f, 1.7f));
    part_paint(
        model_add(model, matte(WOOD), shape_limb(vector(-29, 0, axle.z), vector(29, 0, axle.z), 1.8f, 1.8f)),
        matte(ROPE), shape_ball(axle, 5));
    model_add(model, matte(ROPE), shape_limb(axle, vector(0, 0, 32), 0.6f, 0.6f));
    model_add(model, matte(0x6a3c20), shape_limb(vector(0, 0, 30), vector(0, 0, 26), 4.2f, 3.4f));
}
