/* The Tabernacle and its court, after Exodus 25 to 27 and 30. Both open to the east. */
#include "buildings.h"

#define TENT_COLUMNS 9
#define TENT_ROWS 5
#define CUTAWAY_SILL 12.0f
#define COURT_COLUMNS 22
#define COURT_ROWS 11
#define FIRST_GATE_ROW 4
#define LAST_GATE_ROW 6
#define HANGING_HEIGHT 36.0f

#define BLUE 0x2a4ea0
#define PURPLE 0x6a2c86
#define SCARLET 0xb82820
#define LINEN 0xf6f0e2

static const Material gold = {
    .colour = 0xc8962c, .mottle = 0xf4d468, .mottle_size = {9, 14, 22}, .gloss = 1.2f};
static const Material silver = {.colour = 0xc4ccd8, .gloss = 1};
static const Material bronze = {
    .colour = 0xa8642c, .mottle = 0xc48440, .mottle_size = {7, 7, 7}, .gloss = 0.8f};

/* Cloth along x that hangs in folds, and sags between its ends. */
static float curtain_distance(Vector offset, Vector radii)
{
    const float along = offset.x / radii.x;
    const float drop = saturate(0.5f - offset.z / (2 * radii.z));
    const float fold =
        (radii.y - 0.8f) * mix(0.3f, 1, drop) * sinf(0.75f * offset.x + sinf(0.31f * offset.x));
    const float top = radii.z - 2.5f * (1 - along * along);

    return 0.55f * greater(fabsf(offset.y - fold) - 0.6f,
                           greater(fabsf(offset.x) - radii.x, greater(offset.z - top, -offset.z - radii.z)));
}

static Part *add_curtain(Model *model, Vector from, Vector to, float height)
{
    const Vector span = vector_subtract(to, from);
    const Transform frame = transform_yaw(transform_at(vector_mix(from, to, 0.5f)), atan2f(span.y, span.x));

    return model_add_in(model, frame, (Material){.colour = LINEN, .glow = 0.3f},
                        shape_custom(vector(0, 0, height / 2 + 1),
                                     vector(vector_length(span) / 2, 2.2f, height / 2), curtain_distance));
}

static void embroider(Part *part, Vector across, float period)
{
    static const Rgb yarns[] = {BLUE, PURPLE, SCARLET};

    for (int i = 0; i < 3; i++)
        part_paint(part, matte(yarns[i]), shape_stripes(across, period * 0.29f * i, period * 0.29f, period));
}

static void dye(Part *curtain, float height)
{
    part_paint(curtain, (Material){.colour = BLUE, .glow = 0.3f}, shape_band(0, height + 2));
    part_paint(curtain, (Material){.colour = PURPLE, .glow = 0.3f}, shape_band(0, 0.62f * height));
    part_paint(curtain, (Material){.colour = SCARLET, .glow = 0.3f}, shape_band(0, 0.3f * height));
    part_paint(curtain, gold, shape_band(height - 3, height + 2));
}

/* A curtain that runs north and south would be seen edge on, so it is hung in deep pleats. */
static void add_pleats(Model *model, Vector north, float length, float height, gboolean is_embroidered)
{
    const int count = 2 * (int)ceilf(length / TILE_DEPTH);
    const float swing = is_embroidered ? 9 : 5;

    for (int i = 0; i < count; i++) {
        const float side = i % 2 ? swing : -swing;
        Part *pleat = add_curtain(model, vector_offset(north, side, -length * i / count, 0),
                                  vector_offset(north, -side, -length * (i + 1) / count, 0), height);

        if (is_embroidered)
            dye(pleat, height);
    }
}

static void add_pillar(Model *model, Vector foot, float height, Material shaft, Material capital)
{
    model_add(model, shaft, upright(foot, height, 1.9f));
    model_add(model, bronze, shape_limb(foot, vector_offset(foot, 0, 0, 3), 3.8f, 2.4f));
    model_add(model, capital,
              shape_ellipsoid(vector_offset(foot, 0, 0, height + 1), vector(3.1f, 3.1f, 2.8f)));
}

static void add_horns(Model *model, Material metal, Vector top, float reach, float size)
{
    for (int corner = 0; corner < 4; corner++) {
        const Vector out = vector(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, 0);
        const Vector root = vector_advance(top, out, reach);

        model_add(model, metal,
                  shape_limb(root, vector_offset(vector_advance(root, out, size / 4), 0, 0, size),
                             size / 2.6f, 0.5f));
    }
}

static void add_flame(Model *model, Vector foot, float size)
{
    model_add(model, (Material){.colour = 0xff7a1c, .glow = 1},
              shape_limb(foot, vector_offset(foot, size / 6, 0, size), size / 3.2f, 0.2f));
    model_add(model, (Material){.colour = 0xffe860, .glow = 1},
              shape_limb(vector_offset(foot, 0, -size / 4, 0), vector_offset(foot, 0, -size / 4, size * 0.6f),
                         size / 5.5f, 0.2f));
}

void tabernacle_add_boards(Model *model, Vector from, Vector to, float height)
{
    Part *boards = model_add(model, gold, box_between(from, vector_offset(to, 0, 0, height)));
    const float south = lesser(from.y, to.y) - 1;

    part_paint(boards, matte(0x8a5a14), shape_stripes(vector(1, 0, 0), 0, 1, 10.67f));
    part_paint(boards, silver, shape_band(-1, 5));
    for (int bar = 1; bar * 15 < height - 5; bar++)
        model_add(model, gold,
                  shape_limb(vector(from.x, south, bar * 15), vector(to.x, south, bar * 15), 1.2f, 1.2f));
}

/* A cover that lies over a low ridge and hangs down both sides. */
static float cover_distance(Vector offset, Vector radii)
{
    const float down = fabsf(offset.y) / radii.y;
    /* Measured from the west end, so that all the covers sag alike. */
    const float along = (offset.x + radii.x) / TILE_WIDTH;
    const float sag = 24 * (1 - down) * down * (1 + fabsf(sinf(along * HALF_TURN / 2)) * 1.5f) +
                      0.8f * down * sinf(along * 9 + 5 * down);
    const float roof = offset.z - radii.z + 1 + 40 * down + sag;
    const float side = fabsf(offset.y) - radii.y + 1 + 0.9f * sinf(0.6f * offset.x);

    return 0.6f * greater(greater(roof, side),
                          greater(greater(-offset.x - radii.x,
                                          offset.x - radii.x + 2.5f * fabsf(sinf(down * 2 * HALF_TURN))),
                                  -offset.z - radii.z));
}

/* Linen, goat hair, red rams' skins and leather, each drawn back to show the one beneath. */
static void add_covers(Model *model)
{
    static const struct {
        Material material;
        float last_column, hem;
    } covers[] = {
        {{.colour = LINEN}, 7.7f, 34},
        {{0x4a403a, 0x62564c, {3, 40, 40}}, 6.5f, 39},
        {{0x7e281c, 0x9c3c28, {14, 14, 14}}, 5.6f, 44},
        {{0x6e5a48, 0x8a7258, {18, 24, 24}}, 4.5f, 49},
    };

    for (int i = 0; i < (int)G_N_ELEMENTS(covers); i++) {
        const float top = BOARD_HEIGHT + 43 + 2.5f * i;
        const Shape box = box_between(on_plan(-0.36f - 0.03f * i, -0.36f - 0.03f * i, covers[i].hem),
                                      on_plan(covers[i].last_column, TENT_ROWS - 0.64f + 0.03f * i, top));
        Part *cover = model_add(model, covers[i].material,
                                shape_custom(box.solid.centre, box.solid.radii, cover_distance));

        if (i == 0)
            embroider(cover, vector(1, 0, 0), 19);
        if (i == 3) {
            part_paint(cover, matte(0xb49a6c), shape_stripes(vector(1, 0, 0), -14, 1.2f, 2 * TILE_WIDTH));
        }
    }
    for (int column = 0; column < 5; column += 2)
        model_add(model, matte(0xcdb486),
                  shape_limb(on_plan(column, TENT_ROWS - 0.53f, 52),
                             on_plan(column - 0.2f, TENT_ROWS - 0.46f, 0), 0.5f, 0.5f));
}

/* The screen of the door is drawn aside from the middle row. */
static void add_screen(Model *model, int first_row, float height)
{
    add_pleats(model, on_plan(TENT_COLUMNS - 1, first_row - 0.3f, 0), 1.6f * TILE_DEPTH, height, TRUE);
    for (int i = 0; i < 2; i++)
        add_pillar(model, on_plan(TENT_COLUMNS - 0.66f, first_row - 0.3f + 1.6f * i, 0), height + 2, gold,
                   gold);
}

static void add_ark(Model *model, Vector at)
{
    model_add(model, gold, shape_box(vector_offset(at, 0, 0, 9), vector(13, 13, 7)));
    model_add(model, gold, shape_box(vector_offset(at, 0, 0, 17), vector(14.5f, 14.5f, 1.2f)));
    for (int side = -1; side <= 1; side += 2) {
        const Vector cherub = vector_offset(at, 9.5f * side, 0, 19);
        const Transform wing =
            transform_pitch(transform_at(vector_offset(cherub, -3.5f * side, 0, 12)), -0.6f * side);

        model_add(model, gold,
                  shape_limb(vector_offset(at, 14.5f * side, 62, 5), vector_offset(at, 14.5f * side, -62, 5),
                             1.3f, 1.3f));
        part_join(model_add(model, gold, shape_limb(cherub, vector_offset(cherub, -side, 0, 5), 3.4f, 2.2f)),
                  shape_ball(vector_offset(cherub, -2.4f * side, -1, 8.5f), 2));
        model_add_in(model, wing, gold, shape_ellipsoid(vector_all(0), vector(7, 3.5f, 1.3f)));
    }
}

static void add_incense_altar(Model *model, Vector at)
{
    model_add(model, gold, shape_box(vector_offset(at, 0, 0, 11), vector(6.5f, 6.5f, 11)));
    model_add(model, gold, shape_box(vector_offset(at, 0, 0, 22), vector(8, 8, 1)));
    add_horns(model, gold, vector_offset(at, 0, 0, 23), 7, 4);
    model_add(model, (Material){.colour = 0xe0401a, .glow = 1},
              shape_ellipsoid(vector_offset(at, 0, 0, 23), vector(4, 4, 2)));
}

static void add_table(Model *model, Vector at)
{
    model_add(model, gold, shape_box(vector_offset(at, 0, 0, 15), vector(14, 11, 1.4f)));
    for (int corner = 0; corner < 4; corner++)
        model_add(model, gold,
                  upright(vector_offset(at, corner & 1 ? 12 : -12, corner & 2 ? 9 : -9, 0), 14, 1.3f));
    for (int loaf = 0; loaf < 12; loaf++)
        model_add(model, matte(0xc88c48),
                  shape_ellipsoid(vector_offset(at, loaf % 2 ? 6.5f : -6.5f, 0, 17.4f + 1.9f * (loaf >> 1)),
                                  vector(5, 5, 1.2f)));
}

static void add_lampstand(Model *model, Vector at)
{
    enum {
        SEGMENTS = 6
    };
    const Vector top = vector_offset(at, 0, 0, 36);
    Part *stand = model_add(model, gold, upright(at, top.z, 1.2f));

    part_join(stand, shape_ellipsoid(at, vector(7, 7, 3.5f)));
    for (int branch = -3; branch <= 3; branch++) {
        const float reach = 4.6f * branch;

        for (int i = 0; branch != 0 && i < SEGMENTS; i++) {
            const float from = HALF_TURN / 2 * i / SEGMENTS;
            const float to = HALF_TURN / 2 * (i + 1) / SEGMENTS;

            part_join(stand,
                      shape_limb(vector_offset(top, reach * cosf(from), 0, -1.3f * fabsf(reach) * sinf(from)),
                                 vector_offset(top, reach * cosf(to), 0, -1.3f * fabsf(reach) * sinf(to)),
                                 0.9f, 0.9f));
        }
        add_flame(model, vector_offset(top, reach, 0, 2), 4.5f);
    }
}

static void add_sanctuary(Model *model, gboolean is_furnished)
{
    const float last_row = TENT_ROWS - 0.7f;

    model_add(model, (Material){0x6e5034, 0x80603e, {9, 9, 9}},
              box_between(on_plan(-0.3f, -0.3f, -1), on_plan(TENT_COLUMNS - 0.7f, last_row, 0.3f)));
    tabernacle_add_boards(model, on_plan(-0.3f, 0.1f, 0), on_plan(TENT_COLUMNS - 1.3f, 0.3f, 0),
                          BOARD_HEIGHT);
    for (int row = 0; row < TENT_ROWS - 1; row++)
        tabernacle_add_boards(model, on_plan(-0.3f, row + 0.3f, 0), on_plan(0.05f, row + 1.3f, 0),
                              mix(BOARD_HEIGHT, CUTAWAY_SILL, (row + 1.0f) / (TENT_ROWS - 1)));
    if (is_furnished)
        add_ark(model, on_plan(1, 2, 0));
    add_pleats(model, on_plan(3, 0.35f, 0), 2 * TILE_DEPTH, 50, TRUE);
    add_pillar(model, on_plan(3.3f, 2.36f, 0), 52, gold, gold);
    if (is_furnished) {
        add_incense_altar(model, on_plan(4, 2, 0));
        model_add(model, gold, shape_limb(on_plan(4, 1, 5), on_plan(4, 1, 13), 6, 2.4f));
        add_table(model, on_plan(6, 1, 0));
    }
    add_screen(model, 0, BOARD_HEIGHT - 6);
}

static void add_tabernacle(Model *model, Layer layer, gboolean is_furnished)
{
    const Vector south_east = on_plan(TENT_COLUMNS - 1.3f, TENT_ROWS - 0.7f, 0);

    if (layer == LAYER_EXTERIOR) {
        tabernacle_add_boards(model, on_plan(-0.3f, -0.3f, 0), south_east, BOARD_HEIGHT);
        add_covers(model);
        add_screen(model, 0, BOARD_HEIGHT - 6);
        add_screen(model, 3, BOARD_HEIGHT - 6);
    } else if (layer == LAYER_BACK) {
        add_sanctuary(model, is_furnished);
    } else {
        if (is_furnished)
            add_lampstand(model, on_plan(6, 3, 0));
        tabernacle_add_boards(model, on_plan(-0.3f, TENT_ROWS - 0.95f, 0), south_east, CUTAWAY_SILL);
        add_screen(model, 3, CUTAWAY_SILL + 4);
    }
}

void build_tabernacle(Model *model, const Moment *moment)
{
    add_tabernacle(model, ((const Building *)moment->design)->layer, TRUE);
}

void build_empty_tabernacle(Model *model, const Moment *moment)
{
    add_tabernacle(model, ((const Building *)moment->design)->layer, FALSE);
}

void build_ark_of_testimony(Model *model, const Moment *moment)
{
    add_ark(model, vector_all(0));
}

void build_table_of_bread(Model *model, const Moment *moment)
{
    add_table(model, vector_all(0));
}

void build_lampstand(Model *model, const Moment *moment)
{
    add_lampstand(model, vector_all(0));
}

void build_incense_altar(Model *model, const Moment *moment)
{
    add_incense_altar(model, vector_all(0));
}

static void add_altar(Model *model, Vector at)
{
    Part *altar = model_add(model, bronze, shape_box(vector_offset(at, 0, 0, 12), vector(25, 25, 12)));

    part_carve(altar, shape_box(vector_offset(at, 0, 0, 24), vector(21, 21, 3)));
    part_paint(altar, matte(0x241812), shape_box(vector_offset(at, 0, 0, 24), vector(21.6f, 21.6f, 4)));

    Part *grating =
        model_add(model, matte(0x40240e), shape_box(vector_offset(at, 0, 0, 5), vector(27, 27, 5.5f)));
    part_paint(grating, bronze, shape_stripes(vector(1, 0, 1), 0, 1.3f, 4));
    part_paint(grating, bronze, shape_stripes(vector(1, 0, -1), 0, 1.3f, 4));
    part_paint(grating, bronze, shape_band(9.5f, 12));
    add_horns(model, bronze, vector_offset(at, 0, 0, 24), 23, 8);
    for (int i = 0; i < 5; i++) {
        const Vector out = vector_around(i * GOLDEN_ANGLE, 15, 0);
        const Vector hearth = vector_offset(at, 0, 0, 23);

        model_add(model, matte(0x5a3a20),
                  shape_limb(vector_add(hearth, out), vector_advance(hearth, out, -0.6f), 2, 2));
        add_flame(model, vector_offset(vector_advance(hearth, out, 0.12f * i), 0, 0, 3), 21 - 2.6f * i);
    }
}

static void add_basin(Model *model, Vector at)
{
    Part *basin = model_add(model, bronze, shape_ellipsoid(vector_offset(at, 0, 0, 21), vector(14, 14, 9)));

    part_join(basin, upright(at, 14, 3));
    part_join(basin, shape_ellipsoid(at, vector(10, 10, 4)));
    part_carve(basin, shape_beyond(vector(0, 0, 1), 21));
    part_paint(basin, (Material){.colour = 0x3c94b0, .gloss = 0.6f},
               shape_ellipsoid(vector_offset(at, 0, 0, 21), vector(11.5f, 11.5f, 1)));
}

static void add_court_pillar(Model *model, Vector foot)
{
    add_pillar(model, foot, HANGING_HEIGHT + 2, matte(0x8a6034), silver);
}

void build_court(Model *model, const Moment *moment)
{
    for (int row = 0; row < COURT_ROWS; row += COURT_ROWS - 1) {
        for (int column = 0; column < COURT_COLUMNS; column++) {
            add_court_pillar(model, on_plan(column, row + 0.04f, 0));
            if (column > 0)
                add_curtain(model, on_plan(column - 1, row, 0), on_plan(column, row, 0), HANGING_HEIGHT);
        }
    }
    for (int column = 0; column < COURT_COLUMNS; column += COURT_COLUMNS - 1) {
        for (int row = 0; row < COURT_ROWS - 1; row++) {
            const gboolean is_east = column > 0;

            if (row > 0 && !(is_east && row >= FIRST_GATE_ROW && row <= LAST_GATE_ROW))
                add_court_pillar(model, on_plan(column, row, 0));
            if (!is_east || row < FIRST_GATE_ROW - 1 || row > LAST_GATE_ROW)
                add_pleats(model, on_plan(column, row, 0), TILE_DEPTH, HANGING_HEIGHT,
                           is_east && (row == FIRST_GATE_ROW - 2 || row == LAST_GATE_ROW + 1));
        }
    }
    add_basin(model, on_plan(13, 5, 0));
    add_altar(model, on_plan(16.5f, 5, 0));
}
