#include "masonry.h"

#include "noise.h"
#include "render.h"

#define SLICE_HEIGHT 5.0f
#define BLOCKS_PER_REPEAT 8

/* How far up the picture a point is, in units of height: courses by this run over fronts and tops alike. */
static float rise(Vector point)
{
    return point.z + point.y * tanf(CAMERA_ELEVATION);
}

/* The light on blocks in running bond: each has its own tone, a bright upper edge and a dark joint. */
static float bond(Vector point, float length, float height, float depth)
{
    const float course = floorf(rise(point) / height);
    const float along = point.x / length + course / 2 + 0.25f * noise_hash((int)course, 0, 0);
    const float up = fraction(rise(point) / height) * height;
    const float joint = ease(0.9f, 0.4f, lesser(up, fraction(along) * length));
    const float tone = noise_hash((int)floorf(along) & (BLOCKS_PER_REPEAT - 1), (int)course, 1) - 0.5f;

    return 1 + depth * (0.55f * tone + 0.3f * ease(height - 1.2f, height, up) - joint);
}

Colour pattern_bricks(Colour plain, Vector point)
{
    return vector_scale(plain, bond(point, 8, 4, 0.28f));
}

Colour pattern_ashlar(Colour plain, Vector point)
{
    return vector_scale(plain, bond(point, 4 * TILE_WIDTH / BLOCKS_PER_REPEAT, 9, 0.2f));
}

Colour pattern_fieldstones(Colour plain, Vector point)
{
    const Plate stone = noise_plate(point.x / 9, rise(point) / 6, 7);
    const float rounding =
        ease(0.3f, 0.05f, stone.margin) * (0.8f * stone.outward.y - 0.5f * stone.outward.x);

    return vector_scale(plain, 0.88f + 0.26f * stone.lot + 0.13f * rounding -
                                   0.36f * ease(0.09f, 0.02f, stone.margin));
}

Colour pattern_worn_plaster(Colour plain, Vector point)
{
    const float wear =
        noise_layered(vector(point.x / 19, rise(point) / 13, 3), 3) + 0.3f * ease(16, 0, point.z);

    if (wear > 0.17f)
        return vector_scale(pattern_bricks(plain, point), mix(0.72f, 0.88f, ease(0.17f, 0.24f, wear)));
    return vector_scale(plain, 1 + 0.05f * noise_smooth(point));
}

Part *masonry_add_block(Model *model, Material material, Vector from, Vector to)
{
    return model_add(model, material, box_between(from, to));
}

void masonry_add_battered(Model *model, Material material, Bounds block, float lean)
{
    const Vector low = vector_lesser(block.low, block.high);
    const Vector high = vector_greater(block.low, block.high);
    const int slices = (int)ceilf((high.z - low.z) / SLICE_HEIGHT);

    for (int i = 0; i < slices; i++) {
        const float inset = lean * i * SLICE_HEIGHT;
        const Vector from = vector_offset(low, inset, inset, i * SLICE_HEIGHT - 1);
        const Vector to = vector(high.x - inset, high.y - inset, lesser(high.z, from.z + SLICE_HEIGHT + 2));
        Part *slice =
            masonry_add_block(model, material, vector_offset(from, -1, -1, 0), vector_offset(to, 1, 1, 0));

        for (int side = 0; side < 4; side++) {
            const Vector normal = vector_unit(vector_around(side * FULL_TURN / 4, 1, lean));
            const Vector corner = side < 2 ? vector(high.x, high.y, low.z) : low;

            part_carve(slice, shape_beyond(normal, vector_dot(normal, corner)));
        }
    }
}

void masonry_add_parapet(Model *model, Material material, Bounds parapet, float thickness)
{
    const Vector low = vector_lesser(parapet.low, parapet.high);
    const Vector high = vector_greater(parapet.low, parapet.high);

    masonry_add_block(model, material, low, vector(high.x, low.y + 1.6f * thickness, high.z));
    masonry_add_block(model, material, low, vector(low.x + thickness, high.y, high.z));
    masonry_add_block(model, material, vector(low.x, high.y - 1.6f * thickness, low.z), high);
    masonry_add_block(model, material, vector(high.x - thickness, low.y, low.z), high);
}

static Colour pattern_leaves(Colour plain, Vector point)
{
    static const Rgb paints[] = {EGYPTIAN_BLUE, EGYPTIAN_RED, EGYPTIAN_BLUE, EGYPTIAN_GREEN};
    const float along = point.x / 4;

    return fraction(along) < 0.3f ? plain : colour_from_rgb(paints[(int)floorf(along) & 3]);
}

void masonry_add_cornice(Model *model, Material slab, Bounds cornice)
{
    const Vector low = vector_lesser(cornice.low, cornice.high);
    const Vector high = vector_greater(cornice.low, cornice.high);
    const Material leaves = {.colour = slab.colour, .glow = 0.6f, .pattern = pattern_leaves};
    const float flare = 0.28f * (high.z - low.z);
    const int steps = 6;

    model_add(model, matte(EGYPTIAN_YELLOW), shape_limb(low, vector(high.x, low.y, low.z), 1.2f, 1.2f));
    for (int i = 0; i <= steps; i++) {
        const float out = flare * i * i / (steps * steps);

        masonry_add_block(
            model, i < steps ? leaves : slab,
            vector(low.x - out, low.y - out / 2, mix(low.z, high.z, i / (steps + 1.0f))),
            vector(high.x + out, high.y + out / 2, mix(low.z, high.z, (i + 1) / (steps + 1.0f))));
    }
}

void masonry_add_column(Model *model, Material shaft, Vector foot, float height, float radius)
{
    const Transform frame = transform_at(foot);
    const float neck = height - 3.2f * radius;
    Part *stem =
        model_add_in(model, frame, shaft,
                     shape_limb(vector(0, 0, radius), vector(0, 0, neck), 1.1f * radius, 0.8f * radius));
    Part *flower =
        model_add_in(model, frame, (Material){.colour = EGYPTIAN_GREEN, .glow = 0.5f},
                     shape_limb(vector(0, 0, neck), vector(0, 0, height), 0.7f * radius, 1.9f * radius));

    part_paint(stem, matte(EGYPTIAN_RED), shape_band(0, 0.24f * height));
    part_paint(stem, matte(EGYPTIAN_YELLOW), shape_band(0.24f * height, 0.28f * height));
    for (int ring = 0; ring < 3; ring++)
        part_paint(stem, matte(ring == 1 ? EGYPTIAN_RED : EGYPTIAN_BLUE),
                   shape_band(neck - 3 * ring - 2.6f, neck - 3 * ring - 0.8f));
    part_carve(flower, shape_beyond(vector(0, 0, 1), height));
    part_paint(flower, matte(EGYPTIAN_YELLOW), shape_stripes(vector(1, 0, 0), 0, 0.6f, 0.7f * radius));
    model_add_in(model, frame, shaft,
                 shape_ellipsoid(vector(0, 0, 0.5f), vector(1.7f * radius, 1.7f * radius, 2)));
}

void masonry_add_beam_ends(Model *model, Vector from, Vector to, int count)
{
    for (int i = 0; i < count; i++) {
        const Vector root = vector_mix(from, to, (i + 0.3f + 0.4f * noise_hash(i, count, 0)) / count);

        model_add(model, MATERIAL_TIMBER, shape_limb(root, vector_offset(root, 0, -4.5f, 0), 1.7f, 1.7f));
    }
}

void masonry_add_opening(Model *model, Material lintel, Vector sill, float width, float height)
{
    masonry_add_block(model, MATERIAL_DARKNESS, vector_offset(sill, -width / 2, -0.4f, 0),
                      vector_offset(sill, width / 2, 2, height));
    masonry_add_block(model, lintel, vector_offset(sill, -width / 2 - 2.5f, -1.6f, height),
                      vector_offset(sill, width / 2 + 2.5f, 2, height + 1.5f + width / 10));
}

void masonry_add_ladder(Model *model, Vector foot, Vector top)
{
    const int rungs = (int)((top.z - foot.z) / 7);

    for (int side = -1; side <= 1; side += 2)
        model_add(
            model, MATERIAL_TIMBER,
            shape_limb(vector_offset(foot, 4.5f * side, 0, 0), vector_offset(top, 4 * side, 0, 0), 1, 0.9f));
    for (int i = 1; i < rungs; i++) {
        const Vector middle = vector_mix(foot, top, (float)i / rungs);

        model_add(model, matte(0x9a7648),
                  shape_limb(vector_offset(middle, -5, -1, 0), vector_offset(middle, 5, -1, 0), 0.7f, 0.7f));
    }
}

Part *masonry_add_jar(Model *model, Rgb clay, Vector foot, float height)
{
    const Material fired = {clay, rgb_between(clay, 0xe8c8a0, 0.25f), {4, 4, 2}, .gloss = 0.2f};
    const Transform frame = transform_scale(transform_at(foot), vector_all(height / 16));
    Part *jar = model_add_in(model, frame, fired, shape_limb(vector(0, 0, 2.5f), vector(0, 0, 8), 3, 5.2f));

    jar->melt = 1.2f;
    part_join(jar, shape_limb(vector(0, 0, 11), vector(0, 0, 14.5f), 2, 2));
    part_join(jar, shape_ellipsoid(vector(0, 0, 15.6f), vector(3.1f, 3.1f, 1)));
    part_carve(jar, shape_ball(vector(0, 0, 16.6f), 2));
    part_paint(jar, matte(0x30180c), shape_ball(vector(0, 0, 16.4f), 2.2f));
    return jar;
}
