#include "views.h"

#include "lions.h"
#include "plants.h"
#include "prey.h"
#include "rocks.h"
#include "savanna.h"
#include "trees.h"

#define MAP_ELEVATION (38 * DEGREES)
#define MAP_SCALE 1.15f /* units to a pixel */

Shot compose_lion_portrait(Model *model, const void *design)
{
    static const struct {
        Expression expression;
        float nod, tilt;
        Sky sky;
    } moods[] = {
        [MOOD_CALM] = {{.smile = 0.2f, .frown = -0.3f},
                       0.03f,
                       0,
                       {{0.1f, 0.25f, 0.4f}, {0.36f, 0.5f, 0.48f}}},
        [MOOD_HAPPY] = {{.gape = 0.3f, .smile = 1, .frown = -0.35f},
                        -0.05f,
                        0.12f,
                        {{0.1f, 0.45f, 0.9f}, {0.55f, 0.76f, 0.8f}}},
        [MOOD_SAD] = {{.smile = -1, .frown = -1.2f, .lids = 0.3f, .droop = 1},
                      0.04f,
                      -0.1f,
                      {{0.05f, 0.07f, 0.16f}, {0.24f, 0.28f, 0.4f}}},
        [MOOD_ANGRY] = {{.gape = 0.7f, .smile = -0.2f, .frown = 1.2f, .lids = 0.22f, .droop = 0.5f},
                        0.05f,
                        0,
                        {{0.15f, 0.02f, 0.04f}, {0.58f, 0.17f, 0.1f}}},
    };
    const Sitting *sitting = design;
    const Lion *lion = sitting->lion;
    const float neck = lion->cub ? 2 : 2.4f * lion->girth + 0.3f;

    const Transform skull =
        transform_scale(TRANSFORM_IDENTITY, lion->cub ? vector(1, 1.08f, 0.94f) : vector_all(1));

    model->frame = transform_yaw(model->frame, -79 * DEGREES);

    Part *shoulders = model_add(model, lion_fur(lion, TRUE),
                                shape_limb(vector(-1.5f - 2 * lion->mane, 0, -1),
                                           vector(-4.5f - 2 * lion->mane, -0.5f, -8), neck, 1.35f * neck));
    shoulders->melt = 2;
    part_join(shoulders, shape_ellipsoid(vector(-6 - lion->mane, -1, -10), vector(4, 2.1f * neck, 4.5f)));
    lion_add_head(
        model, transform_roll(transform_pitch(skull, -moods[sitting->mood].nod), moods[sitting->mood].tilt),
        lion, &moods[sitting->mood].expression, TRUE);

    Shot shot = {.eye = {0, -42, -0.5f},
                 .target = {0.4f, 0, -0.4f},
                 .breadth = 12 + 3 * lion->mane,
                 .lighting = day_lighting,
                 .occlusion_reach = 1.2f,
                 .sky = &moods[sitting->mood].sky};
    shot.lighting.towards_sun = vector(-0.45f, -0.75f, 0.5f);
    shot.lighting.sun = vector(1.05f, 0.93f, 0.76f);
    return shot;
}

static Colour pattern_plain(Colour plain, Vector point)
{
    return vector_scale(plain, 1 + 0.25f * noise_layered(vector(point.x / 3, point.y / 9, 0), 3));
}

static void add_herd(Model *model, const Grazer *grazer, Vector centre, int count, float size)
{
    for (int i = 0; i < count; i++) {
        const Vector offset = vector_around(i * GOLDEN_ANGLE, 60 * size * sqrtf(i), 0);

        still_place(model, build_grazer, vector_add(centre, offset), size,
                    (Moment){.design = grazer,
                             .action = i % 3 == 1 ? ACTION_EAT : ACTION_WALK,
                             .phase = fraction(0.37f * i),
                             .heading = i % 4 == 3 ? 3 : 0.2f});
    }
}

static void add_lookout(Model *model, Vector top)
{
    static const struct {
        Vector centre, radii;
    } boulders[] = {
        {{-4, 0, -4}, {44, 15, 11}},
        {{-22, 4, -22}, {36, 20, 17}},
        {{-24, 2, -50}, {40, 25, 24}},
        {{20, -8, -57}, {20, 16, 16}},
    };
    const Material granite = {0x70645a, 0x9c8c78, {7, 7, 2}};

    for (gsize i = 0; i < G_N_ELEMENTS(boulders); i++) {
        Part *boulder = model_add_in(model, transform_at(vector_add(top, boulders[i].centre)), granite,
                                     shape_ellipsoid(vector_all(0), vector_scale(boulders[i].radii, 1.15f)));

        rock_split_flakes(boulder, (Random){.seed = 60 + (int)i}, boulders[i].radii);
        part_carve(boulder, shape_beyond(vector(0, 0, 1), -boulders[i].centre.z));
        part_roughen(boulder, 0.8f, vector(6, 6, 2.5f));
    }
    still_place(model, build_pride_lion_close_up, vector_offset(top, -4, -8, 0), 1,
                (Moment){.design = &sefu, .heading = -0.45f});
    still_place(model, build_pride_lion_close_up, vector_offset(top, 23, -7, 0), 0.95f,
                (Moment){.design = &binta, .heading = -0.8f});
}

/* The menu covers the middle of the picture, so the lions stand high on the left. */
Shot compose_pride_title(Model *model, const void *design)
{
    static const Sky sunset = {{0.2f, 0.2f, 0.42f}, {1, 0.62f, 0.3f}, {1, 0.9f, 0.55f}, {1, 0.6f, 0.42f}};
    static const Material plain = {0x8c7834, 0xc0a04c, {60, 120, 60}, .glow = 0.3f, .pattern = pattern_plain};
    static const Vector trees[] = {{250, 330, 2.6f},  {-560, 1100, 1.5f}, {-130, 1500, 1.4f},
                                   {420, 1900, 1.5f}, {-900, 2300, 1.6f}, {760, 1300, 1.6f}};
    Random random = {.seed = 7};

    add_lookout(model, vector(-84, 70, 66));
    for (gsize i = 0; i < G_N_ELEMENTS(trees); i++)
        still_place(model, build_acacia, vector(trees[i].x, trees[i].y, 0), trees[i].z,
                    (Moment){.variant = (int)i % 3});
    add_herd(model, &zebra, vector(-10, 560, 0), 5, 1);
    add_herd(model, &wildebeest, vector(300, 900, 0), 7, 1);
    for (int i = 0; i < 5; i++)
        part_roughen(model_add(model, matte(0x4c4468),
                               shape_ellipsoid(vector(1700.0f * i - 3600, 6000, -150),
                                               vector(1500, 700, 300 + 260 * fraction(0.62f * i)))),
                     60, vector_all(330));
    for (int i = 0; i < 190; i++) {
        const float distance = random_between(&random, 0, 1);
        const float y = mix(-48, 260, distance * distance);

        still_place(model, build_tall_grass, vector(random_between(&random, -0.6f, 0.6f) * (y + 140), y, 0),
                    0.45f, (Moment){.variant = i % SCENERY_VARIANTS, .heading = (float)i});
    }
    return (Shot){.eye = {0, -130, 22},
                  .target = {0, 0, 34},
                  .breadth = 150,
                  .lighting = {.towards_sun = {0.16f, 1, 0.075f},
                               .sun = {1.7f, 1, 0.45f},
                               .sky = {0.3f, 0.24f, 0.3f},
                               .bounce = {0.28f, 0.17f, 0.1f},
                               .rim = {0.8f, 0.45f, 0.18f},
                               .lamps = {{{10, -50, 90}, {1.8f, 1.2f, 0.68f}, 140}}},
                  .occlusion_reach = 3,
                  .sky = &sunset,
                  .visibility = 5200,
                  .ground = &plain};
}

/* The ground that is seen at a pixel of the journey map. */
static Vector on_map(float x, float y)
{
    return vector((x - 600) * MAP_SCALE, (400 - y) * MAP_SCALE / sinf(MAP_ELEVATION), 0);
}

static float from_place(Vector point, float x, float y)
{
    return vector_length(vector_subtract(point, on_map(x, y)));
}

/* How far a point is from the waterhole, the river or Kadija's lake. */
static float from_water(Vector point)
{
    const float course = on_map(800, 0).x + 45 * sinf(point.y / 130) - 0.1f * point.y;
    const float pools = lesser(from_place(point, 400, 550) - 70, from_place(point, 1120, 85) - 85);

    return lesser(pools, 0.8f * fabsf(point.x - course) - 13) +
           16 * noise_layered(vector_scale(point, 1 / 55.0f), 2);
}

/* The land dries from west to east, as the journey goes on, until it reaches Kadija. */
static float drought(Vector point)
{
    return saturate(0.5f + point.x / 1250 + 0.3f * noise_layered(vector_scale(point, 1 / 170.0f), 4) -
                    0.4f * ease(80, 10, from_water(point)) -
                    1.1f * ease(340, 150, from_place(point, 1130, 90)));
}

static Colour pattern_country(Colour plain, Vector point)
{
    const float dryness = drought(point);
    const float shore = from_water(point);
    const float salt =
        ease(105, 70, from_place(point, 470, 375) + 50 * noise_layered(vector_scale(point, 0.02f), 3));
    const Colour grass =
        vector_mix(colour_between(0x6c8838, 0xb4a050, 2 * dryness), plain, ease(0.55f, 0.95f, dryness));
    const Colour land = vector_mix(vector_mix(grass, colour_from_rgb(0xe0d8c0), salt),
                                   colour_from_rgb(0x84643e), ease(16, 5, shore));

    return vector_mix(vector_scale(land, 1 + 0.1f * noise_layered(vector_scale(point, 1 / 14.0f), 2)),
                      colour_between(0x62b0ac, 0x2a7894, -shore / 30), ease(1, -1, shore));
}

Shot compose_pride_journey(Model *model, const void *design)
{
    static const Material country = {.colour = 0xcca672, .pattern = pattern_country};
    static const Vector pins[] = {{156, 552, 0}, {384, 496, 0}, {480, 384, 0},
                                  {564, 256, 0}, {672, 352, 0}, {972, 264, 0}};
    Random random = {.seed = 12};

    still_place(model, build_shade_tree, on_map(110, 520), 1, (Moment){0});
    still_place(model, build_kopje, on_map(560, 205), 2.6f, (Moment){0});
    for (int i = 0; i < 6; i++)
        still_place(model, build_boulder,
                    on_map(610.0f + 20 * i + 45 * (i % 2), 370.0f + 14 * i - 95 * (i % 2)), 1.1f,
                    (Moment){.variant = i % SCENERY_VARIANTS});
    for (int i = 0; i < 7; i++) {
        const Vector offset = vector_around(i * GOLDEN_ANGLE, 70 + 9.0f * i, 0);

        still_place(model, build_dry_bush, vector_add(on_map(910, 390), offset), 1.5f,
                    (Moment){.variant = i % SCENERY_VARIANTS});
    }
    still_place(model, build_dead_tree, on_map(1030, 285), 1.3f, (Moment){0});
    still_place(model, build_shade_tree, on_map(1150, 190), 0.8f, (Moment){0});
    add_herd(model, &zebra, on_map(200, 220), 4, 1.3f);
    add_herd(model, &wildebeest, on_map(660, 640), 4, 1.3f);
    add_herd(model, &springbok, on_map(300, 700), 4, 1.3f);
    add_herd(model, &oryx, on_map(1040, 620), 2, 1.3f);
    add_herd(model, &elephant_calf, on_map(315, 560), 1, 1.3f);
    for (int i = 0; i < 150; i++) {
        const Vector at = on_map(1200 * fraction(0.7549f * i) + random_between(&random, -25, 25),
                                 20 + 800 * fraction(0.5698f * i));
        const gboolean green = drought(at) < 0.62f;
        float room = 3 * from_water(at);

        for (gsize j = 0; j < G_N_ELEMENTS(pins); j++)
            room = lesser(room, from_place(at, pins[j].x, pins[j].y) - 110);
        if (room < 30)
            continue;
        if (i % 5 == 0)
            still_place(model,
                        green   ? build_acacia
                        : i % 2 ? build_dead_tree
                                : build_termite_mound,
                        at, 0.7f, (Moment){.variant = i % 2});
        else
            still_place(model,
                        i % 2   ? build_tall_grass
                        : green ? build_bush
                                : build_dry_bush,
                        at, 0.8f, (Moment){.variant = i % 3});
    }
    return (Shot){.eye = vector_scale(vector_towards(-90 * DEGREES, MAP_ELEVATION), 20000),
                  .breadth = 1200 * MAP_SCALE,
                  .lighting = day_lighting,
                  .occlusion_reach = 8,
                  .ground = &country};
}
