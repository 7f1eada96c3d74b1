#include "growth.h"

#include "buildings.h"
#include "plants.h"

static void add_umbel(Model *model, Random *random, Vector tip)
{
    for (int ray = 0; ray < 46; ray++) {
        const Vector outward = vector_towards(ray * GOLDEN_ANGLE, random_between(random, 0, 1.3f));

        model_add(model, (Material){.colour = rgb_between(0x5c9434, 0xc4d468, outward.z), .glow = 0.4f},
                  shape_limb(tip, vector_advance(tip, outward, 6.5f), 0.36f, 0.22f));
    }
}

void build_papyrus(Model *model, const Moment *moment)
{
    const Clump leaves = {40, 11, 17, 0.6f, 1.1f, 0x34642a, 0x8cac48};
    const Clump stalks = {
        15 - 2 * moment->variant, 10, 52 - 3 * moment->variant, 0.6f, 0.45f, 0x3f7a30, 0x8cb448};
    Random random = {.seed = 70 + moment->variant};

    model->footprint = 12;
    for (int i = 0; i < leaves.blades; i++)
        plant_add_blade(model, &random, &leaves, vector_all(0));
    for (int i = 0; i < stalks.blades; i++)
        add_umbel(model, &random, plant_add_blade(model, &random, &stalks, vector_all(0)));
}

/* It spreads a little past its tile, so that neighbours close into one field. */
void build_wheat(Model *model, const Moment *moment)
{
    const int stalks = 230;
    Random random = {.seed = 80 + moment->variant};

    for (int i = 0; i < stalks; i++) {
        const Vector spot = random_in_disc(&random, 1);
        const Vector root = vector(0.68f * TILE_WIDTH * spot.x, 0.56f * TILE_DEPTH * spot.y - 8, 0);
        const float tone = random_between(&random, 0, 1);
        const Vector neck =
            vector_offset(vector_add(root, random_in_ellipsoid(&random, vector(2, 2, 3))), 1.5f, 0, 15);

        model_add(model, (Material){.colour = rgb_between(0x948c40, 0xc4ac58, tone), .glow = 0.4f},
                  shape_limb(root, neck, 0.45f, 0.3f));
        model_add(model, (Material){.colour = rgb_between(0xc4a048, 0xecd890, tone), .glow = 0.4f},
                  shape_limb(neck, vector_offset(neck, 1 + 1.5f * tone, 0, 4.2f), 0.95f, 0.5f));
    }
}

/* It forks in all directions, or, with no `depth`, into a flat fan. */
static void add_branch(Model *model, Random *random, Rgb colour, Shape limb, float depth, int forks)
{
    const Vector end = vector_add(limb.limb.start, limb.limb.span);
    const float radius = limb.limb.end_radius;

    model_add(model,
              (Material){.colour = rgb_between(colour, 0xfff0e0, forks == 0 ? 0.35f : 0), .glow = 0.3f},
              limb);
    for (int side = -1; forks > 0 && side <= 1; side += 2) {
        const float length = vector_length(limb.limb.span) * random_between(random, 0.7f, 0.92f);
        const Vector swerve =
            vector_offset(random_in_ellipsoid(random, vector(0.3f, depth, 0.3f)), 0.55f * side, 0, 0.2f);
        const Vector heading = vector_unit(vector_add(vector_unit(limb.limb.span), swerve));

        add_branch(model, random, colour,
                   shape_limb(end, vector_advance(end, heading, length), radius, 0.8f * radius), depth,
                   forks - 1);
    }
}

static Colour pattern_maze(Colour plain, Vector point)
{
    return vector_scale(plain, 0.86f + 0.18f * sinf(11 * noise_smooth(vector_scale(point, 0.22f))));
}

static void add_starfish(Model *model, Vector centre)
{
    for (int arm = 0; arm < 5; arm++)
        model_add(model, matte(0xe0642c),
                  shape_limb(centre,
                             vector_add(centre, vector_multiply(vector_around(arm * FULL_TURN / 5, 4.5f, 0),
                                                                vector(1, 1.6f, 1))),
                             1.5f, 0.5f));
}

void build_coral(Model *model, const Moment *moment)
{
    static const Rgb colours[CORAL_VARIANTS] = {0xe0605c, 0xb43858, 0xd8b04c, 0x9460b4, 0xec9450, 0x58b0a0};
    const Rgb colour = colours[moment->variant];
    Random random = {.seed = 90 + moment->variant};

    model->footprint = 9;
    part_roughen(model_add(model, (Material){0x7c7c68, 0xa8a088, {3, 3, 3}},
                           shape_ellipsoid(vector_all(0), vector(9, 8, 3.5f))),
                 1.2f, vector_all(3));
    if (moment->variant == 1) {
        add_branch(model, &random, colour, shape_limb(vector_all(0), vector(0, 0, 7), 1.4f, 1.1f), 0, 6);
    } else if (moment->variant % 3 == 2) {
        const Material brain = {.colour = colour, .pattern = pattern_maze};

        model_add(model, brain, shape_ellipsoid(vector(-2, 2, 3), vector(8.5f, 8.5f, 8)));
        model_add(model, brain, shape_ball(vector(7, -4, 2), 4.6f));
        add_starfish(model, vector(-9, -15, 0.6f));
    } else if (moment->variant == 3) {
        for (int i = 0; i < 7; i++) {
            const Vector mouth = vector_around(i * GOLDEN_ANGLE, 3 + i, 19 - 2 * i);
            Part *tube = model_add(model, matte(colour),
                                   shape_limb(vector(mouth.x / 2, mouth.y / 2, 0), mouth, 1.6f, 2.6f));

            part_carve(tube, shape_beyond(vector(0, 0, 1), mouth.z));
            part_paint(tube, matte(0x38204c), shape_ball(mouth, 1.7f));
        }
    } else {
        for (int i = 0; i < 5; i++)
            add_branch(model, &random, colour,
                       shape_limb(vector_all(0), vector_around(i * GOLDEN_ANGLE, 1.2f * i, 7.5f - 0.6f * i),
                                  1.7f, 1.5f),
                       0.6f, 3);
    }
}

/* "As small as the hoar frost on the ground" (Exodus 16:14). It thins out over its neighbours, so that no
 * tile shows, and lies mostly south of its anchor, so that whoever stands on it is drawn over it. */
void build_manna(Model *model, const Moment *moment)
{
    const Material flake = {.colour = 0xf0f6ff, .glow = 2.2f};
    const int flakes = 260;
    const int sparkles = 3;
    Random random = {.seed = 110 + moment->variant};

    for (int i = 0; i < flakes + sparkles; i++) {
        const Vector first = random_in_disc(&random, 0.62f);
        const Vector spot = vector_add(first, random_in_disc(&random, 0.3f));
        const Vector centre = vector(TILE_WIDTH * spot.x, TILE_DEPTH * spot.y - 14, 0.5f);
        const float size = mix(0.45f, 1.25f, powf(random_between(&random, 0, 1), 3));
        const float flash = ease(0.2f, 1, cosf(FULL_TURN * (moment->phase + (float)i / sparkles)));

        if (i < flakes) {
            model_add(model, flake, shape_ellipsoid(centre, vector(size, 1.3f * size, 0.5f)));
        } else if (flash > 0) {
            const Vector star = vector_offset(centre, 0, 0, 4);

            model_add(model, flake, shape_ellipsoid(star, vector(3.6f * flash, 0.5f, 0.5f)));
            model_add(model, flake, shape_ellipsoid(star, vector(0.5f, 0.5f, 4 * flash)));
        }
    }
}
