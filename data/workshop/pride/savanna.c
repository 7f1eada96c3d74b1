#include "savanna.h"

#include "ground.h"
#include "plants.h"
#include "rocks.h"
#include "trees.h"

#define PERCHED_BOULDER 3

static Pixel savanna_surface(const Patch *patch, float x, float y)
{
    return (Pixel){.colour = mottled(patch, x, y, 0x848c44, 0x9e9e52, 34),
                   .alpha = patch_feather(patch, x, y, 0.75f, 1.2f)};
}

void paint_savanna(Patch *patch)
{
    patch_fill(patch, savanna_surface);
    patch_grow_tufts(patch, &(Litter){240, 5, 10, 0x6c7c3a, 0xb4b462, 0.4f}, 3, NULL);
    patch_grow_tufts(patch, &(Litter){16, 7, 11, 0x84883c, 0xc8bc68, 0.8f}, 5, NULL);
}

static Pixel dry_grass_surface(const Patch *patch, float x, float y)
{
    return (Pixel){.colour = mottled(patch, x, y, 0xa89050, 0xbca45e, 34),
                   .alpha = patch_feather(patch, x, y, 0.75f, 1.2f)};
}

void paint_dry_grass(Patch *patch)
{
    patch_fill(patch, dry_grass_surface);
    patch_grow_tufts(patch, &(Litter){210, 5, 10, 0x907c40, 0xd6c07a, 0.4f}, 3, NULL);
    patch_grow_tufts(patch, &(Litter){12, 7, 11, 0x8c783c, 0xdcc884, 0.8f}, 5, NULL);
}

static Pixel mud_surface(const Patch *patch, float x, float y)
{
    const float lumps = patch_noise(patch, x + 1, y + 1, 14, 9) - patch_noise(patch, x, y, 14, 9);

    return (Pixel){.colour = relit(mottled(patch, x, y, 0x785c3e, 0x90724c, 30), 0.4f * lumps),
                   .alpha = patch_feather(patch, x, y, 0.7f, 0.6f)};
}

void paint_mud(Patch *patch)
{
    patch_fill(patch, mud_surface);
    patch_strew_pebbles(patch, &(Litter){14, 0.8f, 2.2f, 0x58402a, 0x94744c, 0.5f});
}

void build_tall_grass(Model *model, const Moment *moment)
{
    const Clump clump = {46, 7, 19 + 2.5f * moment->variant, 0.5f, 0.9f, 0x98903c, 0xe4cc7c};
    Random random = {.seed = 1200 + moment->variant};

    for (int i = 0; i < clump.blades; i++)
        plant_add_blade(model, &random, &clump, vector_all(0));
}

void build_shade_tree(Model *model, const Moment *moment)
{
    model->frame = transform_scale(model->frame, vector(1.7f, 1.7f, 1.3f));
    build_acacia(model, &(Moment){.variant = 2});
    model->footprint = 12;
}

static void add_dead_branch(Model *model, Random *random, Vector start, Vector direction, float radius)
{
    const Vector end = vector_advance(start, direction, 5 + 4.6f * radius);

    model_add(model, (Material){0x6c5c4c, 0xa89884, {1, 1, 5}},
              shape_limb(start, end, radius, 0.72f * radius));
    for (int side = -1; side <= 1 && radius > 0.8f; side += 2) {
        const Vector swerve = random_in_ellipsoid(random, vector(0.35f, 0.7f, 0.3f));

        add_dead_branch(model, random, end,
                        vector_unit(vector_offset(vector_add(direction, swerve), 0.6f * side, 0, 0.1f)),
                        radius * random_between(random, 0.52f, 0.74f));
    }
}

void build_dead_tree(Model *model, const Moment *moment)
{
    Random random = {.seed = 1300 + moment->variant};

    model->footprint = 6;
    add_dead_branch(model, &random, vector_all(0), vector(0.1f, 0, 1), 3.4f);
}

void build_termite_mound(Model *model, const Moment *moment)
{
    Part *mound = model_add(model, (Material){0x9c5c34, 0xbc7c48, {4, 4, 8}},
                            shape_ellipsoid(vector_all(0), vector(13, 12, 7)));

    mound->melt = 3;
    part_join(mound, shape_limb(vector_all(0), vector(1, 0, 34 - 7.0f * moment->variant), 8, 1.8f));
    for (int i = 0; i < 3; i++) {
        const float bearing = GOLDEN_ANGLE * (i + moment->variant);

        part_join(mound, shape_limb(vector_around(bearing, 6, 0), vector_around(bearing, 7, 21 - 4.0f * i),
                                    4.5f, 1.4f));
    }
    part_roughen(mound, 0.9f, vector(2.5f, 2.5f, 6));
    model->footprint = 15;
}

void build_kopje(Model *model, const Moment *moment)
{
    static const struct {
        Vector centre, radii;
    } boulders[] = {
        {{-4, 4, 8}, {21, 18, 19}}, {{16, -6, 4}, {13, 13, 12}}, {{-17, -10, 2}, {10, 10, 8}},
        {{0, 5, 30}, {12, 11, 8}},  {{3, -18, 1}, {6, 6, 4.5f}},
    };
    const Material granite = {0x7c7268, 0xa89c8c, {9, 9, 5}};

    for (gsize i = 0; i < G_N_ELEMENTS(boulders); i++) {
        const Transform turned = transform_yaw(TRANSFORM_IDENTITY, 2.4f * moment->variant);

        if (i == PERCHED_BOULDER && moment->variant > 0)
            continue;

        Part *boulder = model_add_in(model, transform_move(turned, boulders[i].centre), granite,
                                     shape_ellipsoid(vector_all(0), vector_scale(boulders[i].radii, 1.12f)));
        rock_split_flakes(boulder, (Random){.seed = 1400 + (int)i}, boulders[i].radii);
        part_roughen(boulder, 0.9f, vector_all(6));
    }
    model->footprint = 27;
}
