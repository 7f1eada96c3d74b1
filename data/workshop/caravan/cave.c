#include "cave.h"

#include "places.h"
#include "rocks.h"
#include "town.h"

static Part *add_crag(Model *model, Vector centre, float radius, int seed)
{
    const Material rock = {0x80624c, 0xa88868, {16, 16, 4}};
    const Vector radii = vector(radius, radius, 1.15f * radius);
    Part *crag = model_add_in(model, transform_yaw(transform_at(centre), (float)seed), rock,
                              shape_ellipsoid(vector_all(0), vector_scale(radii, 1.2f)));

    rock_split_flakes(crag, (Random){.seed = seed}, radii);
    part_roughen(crag, 1.2f, vector(9, 9, 4));
    return crag;
}

/* Crags round an arch that stands on `foot`. */
static void add_vault(Model *model, Vector foot, float width, float height, float crag_radius, int count)
{
    for (int i = 0; i <= count; i++) {
        const float angle = HALF_TURN * i / count;
        const int seed = (int)foot.y * 31 + i;

        add_crag(model,
                 vector_offset(foot, width * cosf(angle), 14 * noise_hash(seed, 0, 0), height * sinf(angle)),
                 crag_radius * mix(0.9f, 1.25f, noise_hash(seed, 1, 0)), seed);
    }
}

static Colour pattern_cave_floor(Colour plain, Vector point)
{
    const float shore = plane_length((point.x + 42) / 52, (point.y - 14) / 46) +
                        0.3f * noise_layered(vector_scale(point, 0.04f), 2);
    const float shimmer = ease(0.12f, 0, noise_plate(point.x / 11, point.y / 13, 2).margin);
    const Colour water =
        vector_mix(colour_between(0x58c0b8, 0x187098, 2.2f * (1 - shore)), vector_all(1), 0.14f * shimmer);

    return vector_mix(vector_scale(plain, mix(0.65f, 1, ease(1, 1.2f, shore))), water,
                      ease(1.01f, 0.98f, shore));
}

Shot compose_cave(Model *model, const void *design)
{
    static const Material cave_floor = {0x887054, 0xa88c68, {12, 12, 12}, .pattern = pattern_cave_floor};
    const Material dripstone = {0x8c7058, 0xb09878, {3, 3, 9}, .gloss = 0.2f};
    Shot shot = place_look_north(230, &cave_floor);
    Random random = {.seed = 5};

    for (int ring = 0; ring < 3; ring++)
        add_vault(model, vector(0, 44.0f * ring - 6, 0), 152 - 2.0f * ring, 138 - 4.0f * ring, 32, 10);
    for (int i = 0; i < 15; i++) {
        const int column = i % 5;
        const int row = i / 5;

        if (column < 4 || row > 1)
            add_crag(model, vector(36.0f * column - 128 + 8 * (row % 2), 122 - 6.0f * row, 8 + 48.0f * row),
                     30, i);
    }
    for (int ring = 0; ring < 4; ring++)
        add_vault(model, vector(58 + 10.0f * ring, 112 + 36.0f * ring, 0), 60, 92, 22, 8);
    masonry_add_block(model, matte(0x060404), vector(-400, 250, 0), vector(400, 260, 400));
    for (int i = 0; i < 22; i++) {
        const float x = random_between(&random, -105, 105);
        const float y = random_between(&random, 20, 90);
        const float length = random_between(&random, 20, 42);
        const gboolean rises = i % 3 == 0 && (x < -30 && y > 45);
        const float root = rises ? -10 : 108 - 0.003f * x * x;

        part_roughen(model_add(model, dripstone,
                               shape_limb(vector(x, y, root), vector(x, y, root + (rises ? length : -length)),
                                          0.19f * length, 0.7f)),
                     0.5f, vector(4, 4, 2));
    }
    PLANT(model, rock, {-98, -6, 0.9f}, {6, 72, 0.8f}, {96, 0, 0.8f});
    PLANT(model, stones, {20, 10, 0.7f}, {-52, -44, 0.6f}, {66, -40, 0.5f});

    /* The roof hides the sun, so a lamp at the beam's foot does its work. */
    shot.lighting =
        (Lighting){.towards_sun = {-0.3f, 0, 1},
                   .sky = {0.035f, 0.045f, 0.08f},
                   .bounce = {0.03f, 0.05f, 0.07f},
                   .lamps = {{{-40, 16, 26}, {1.5f, 1.9f, 2}, 36}, {{50, -70, 40}, {1.2f, 0.65f, 0.25f}, 70}},
                   .beam = {{-34, 14, 0}, 13}};
    return shot;
}

Shot compose_cave_mouth(Model *model, const void *design)
{
    Shot shot = place_look_north(230, NULL);

    add_vault(model, vector(0, 0, -28), 150, 156, 27, 17);
    for (int side = -1; side <= 1; side += 2)
        add_crag(model, vector(126 * side, 10, 108), 32, 2 + side);
    shot.lighting = (Lighting){.towards_sun = {0, 1, 0},
                               .sky = {0.03f, 0.03f, 0.04f},
                               .bounce = {0.03f, 0.02f, 0.02f},
                               .lamps = {{{0, 0, 20}, {0.9f, 0.65f, 0.4f}, 90}}};
    return shot;
}

/* It is seen as the map's sprites are, and at their scale. */
Shot compose_cave_opening(Model *model, const void *design)
{
    const Material cliff = {0x84502e, 0xac7448, {9, 9, 4}};
    const int stones = 11;
    const Vector target = {0, 0, 21};
    Part *dark = model_add(model, matte(0x0c0806), shape_ellipsoid(vector(0, 3, 0), vector(28, 2, 40)));

    part_carve(dark, shape_beyond(vector(0, 0, -1), 8));
    for (int i = 0; i < stones; i++) {
        const float angle = HALF_TURN * i / (stones - 1);

        add_crag(model, vector(29 * cosf(angle), 0, 3 + 36 * sinf(angle)), 7 + 2 * noise_hash(i, 0, 0),
                 40 + i)
            ->material = cliff;
    }
    return (Shot){.eye = vector_advance(target, vector_towards(-HALF_TURN / 2, CAMERA_ELEVATION), 2000),
                  .target = target,
                  .breadth = 88,
                  .lighting = day_lighting,
                  .occlusion_reach = 3};
}
