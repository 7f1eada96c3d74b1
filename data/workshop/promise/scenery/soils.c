#include "soils.h"

#include "ground.h"

#define FURROWS_PER_TILE 3

/* The light on lumps of about this size. */
static float lumps(const Patch *patch, float x, float y, float size)
{
    return patch_noise(patch, x + 1, y + 1, size, 0.7f * size) - patch_noise(patch, x, y, size, 0.7f * size);
}

static Pixel silt_surface(const Patch *patch, float x, float y)
{
    const Plate plate = noise_plate((x + 4 * patch_noise(patch, x, y, 11, 11)) / 17,
                                    (y + 3 * patch_noise(patch, x, y, 12, 12)) / 12, patch->random.seed);
    const float dryness = ease(-0.05f, 0.35f, patch_noise(patch, x, y, 41, 29));
    const float light = dryness * (0.05f - 0.24f * ease(0.09f, 0.02f, plate.margin)) +
                        0.2f * lumps(patch, x, y, 8) + 0.07f * patch_grain(patch, x, y);

    return (Pixel){.colour = relit(mottled(patch, x, y, 0x80643f, 0x94784e, 27), light),
                   .alpha = patch_feather(patch, x, y, 0.7f, 0.8f)};
}

void paint_silt(Patch *patch)
{
    patch_fill(patch, silt_surface);
    patch_strew_pebbles(patch, &(Litter){60, 0.6f, 2, 0x64492f, 0x9c8058, 0.9f});
    patch_grow_tufts(patch, &(Litter){7, 3, 6, 0x66843a, 0xa8b058, 0}, 3, NULL);
}

/* From 0 on a ridge's crest, through a half in the furrow south of it. Furrows run on into the next tile. */
static float furrow_phase(float y)
{
    return fraction((y - PATCH_BORDER) * FURROWS_PER_TILE / TILE_SIZE + 0.4f);
}

static float sown_rows(const Patch *patch, float x, float y)
{
    return ease(0.2f, 0.1f, furrow_phase(y)) * ease(-0.3f, 0.1f, patch_depth(patch, x, y));
}

static Pixel field_surface(const Patch *patch, float x, float y)
{
    const float phase = furrow_phase(y + 1.5f * patch_noise(patch, x, y, 15, 15));
    const float light =
        -0.12f * sinf(FULL_TURN * phase) + 0.2f * lumps(patch, x, y, 5) + 0.08f * patch_grain(patch, x, y);
    const Colour soil = relit(mottled(patch, x, y, 0x7c6240, 0x8e724a, 21), light);
    const float wet = ease(0.085f, 0.035f, fabsf(phase - 0.47f)) * ease(0.1f, 0.7f, patch_depth(patch, x, y));

    return (Pixel){.colour = vector_mix(soil, mottled(patch, x, y, 0x486c68, 0x88b0a8, 9), 0.8f * wet),
                   .alpha = patch_feather(patch, x, y, 0.3f, 0.5f)};
}

void paint_field(Patch *patch)
{
    patch_fill(patch, field_surface);
    patch_grow_tufts(patch, &(Litter){1900, 6, 12, 0x588434, 0x98b44c, 0}, 4, sown_rows);
    patch_grow_tufts(patch, &(Litter){500, 4, 9, 0x74a038, 0xc4d068, 0}, 3, sown_rows);
}

static Pixel seabed_surface(const Patch *patch, float x, float y)
{
    const float ripple = ripples(patch, x, y, 5, 1.1f);
    const float trough = ease(0.1f, -0.7f, ripple) * ease(-0.1f, 0.3f, patch_noise(patch, x, y, 37, 25));
    const float glint = trough * ease(0.25f, 0.45f, patch_noise(patch, x, y, 4, 2));
    const Colour sand = relit(mottled(patch, x, y, 0xa89c78, 0xb8ac86, 31),
                              0.07f * ripple + 0.05f * patch_grain(patch, x, y));
    const Colour wet = vector_mix(sand, colour_from_rgb(0x6c9c9c), 0.7f * trough);

    return (Pixel){.colour = vector_mix(wet, colour_from_rgb(0xe4f4f0), 0.8f * glint),
                   .alpha = patch_feather(patch, x, y, 0.7f, 0.3f)};
}

void paint_seabed(Patch *patch)
{
    patch_fill(patch, seabed_surface);
    patch_strew_pebbles(patch, &(Litter){14, 0.7f, 2.2f, 0xd8b4a0, 0xf8f2e4, 0.3f});
    patch_grow_tufts(patch, &(Litter){2, 4, 7, 0x486848, 0x748c54, 0}, 5, NULL);
}

/* Granite weathers along its joints into rounded slabs, which tilt this way and that. */
static Pixel granite_surface(const Patch *patch, float x, float y)
{
    const Plate slab = noise_plate((x + 0.4f * y + 7 * patch_noise(patch, x, y, 17, 17)) / 46,
                                   (y + 5 * patch_noise(patch, x, y, 18, 18)) / 27, patch->random.seed);
    const float parted = ease(-0.25f, 0.2f, patch_noise(patch, x, y, 35, 35));
    const float shoulder = ease(0.2f, 0, slab.margin) * (-0.5f * slab.outward.x - 0.85f * slab.outward.y);
    const float light = parted * (0.17f * shoulder - 0.24f * ease(0.045f, 0.005f, slab.margin)) +
                        0.3f * lumps(patch, x, y, 12) + 0.12f * patch_grain(patch, x, y);
    const Colour stone =
        colour_between(0x9e6a4a, 0xba8862, 0.25f + 0.5f * slab.lot + 0.5f * patch_noise(patch, x, y, 24, 15));

    return (Pixel){.colour = relit(stone, light), .alpha = patch_feather(patch, x, y, 0.3f, 0.8f)};
}

void paint_granite(Patch *patch)
{
    patch_fill(patch, granite_surface);
    patch_strew_pebbles(patch, &(Litter){46, 0.8f, 3.2f, 0x8a5a40, 0xcc9c74, 1.3f});
}

/* Old lava, broken into dark cobbles, with red soil between them where it has weathered. */
static Pixel basalt_surface(const Patch *patch, float x, float y)
{
    const Plate cobble =
        noise_plate((x + 3 * patch_noise(patch, x, y, 9, 9)) / 15, y / 11, patch->random.seed);
    const float stoniness =
        patch_noise(patch, 15 * cobble.centre.x, 11 * cobble.centre.y, 39, 30) + cobble.lot;
    const float gap = mix(0.3f, 0.04f, ease(0.2f, 0.8f, stoniness));
    const float stone = stoniness > 0.3f ? ease(gap, gap + 0.07f, cobble.margin) : 0;
    const float sunward =
        ease(gap + 0.25f, gap, cobble.margin) * (-0.5f * cobble.outward.x - 0.85f * cobble.outward.y);
    const Colour soil = relit(mottled(patch, x, y, 0x665240, 0x846c50, 24), 0.3f * lumps(patch, x, y, 7));
    const Colour rock = relit(colour_between(0x4e4846, 0x6c6460, cobble.lot), 0.26f * sunward);

    return (Pixel){.colour = relit(vector_mix(soil, rock, stone), 0.12f * patch_grain(patch, x, y)),
                   .alpha = patch_feather(patch, x, y, 0.5f, 1.2f)};
}

void paint_basalt(Patch *patch)
{
    patch_fill(patch, basalt_surface);
    patch_strew_pebbles(patch, &(Litter){130, 0.8f, 2.2f, 0x484240, 0x887c72, 1.2f});
    patch_strew_pebbles(patch, &(Litter){26, 2, 5, 0x484444, 0x78706c, 1.3f});
    patch_grow_tufts(patch, &(Litter){5, 4, 8, 0x8c8444, 0xc8b470, 0}, 6, NULL);
}

static Pixel meadow_surface(const Patch *patch, float x, float y)
{
    const Colour lush = mottled(patch, x, y, 0x627e3a, 0x849a4a, 28);
    const float parched = ease(0.4f, -0.4f, patch_depth(patch, x, y));

    return (Pixel){.colour = relit(vector_mix(lush, colour_from_rgb(0x94a04c), 0.6f * parched),
                                   0.1f * patch_grain(patch, x, y)),
                   .alpha = patch_feather(patch, x, y, 0.45f, 1.1f)};
}

void paint_meadow(Patch *patch)
{
    static const Rgb petals[] = {0xf8f4e4, 0xf4d048, 0xd8402c};
    const int kind = patch->random.seed % 8;

    patch_fill(patch, meadow_surface);
    patch_grow_tufts(patch, &(Litter){640, 3, 7, 0x5a7c36, 0xa4b65a, 0.5f}, 3, NULL);
    patch_grow_tufts(patch, &(Litter){40, 5, 9, 0x507432, 0xb0be60, 1.1f}, 6, NULL);
    if (kind < (int)G_N_ELEMENTS(petals))
        patch_strew_pebbles(patch, &(Litter){16, 0.9f, 1.4f, petals[kind], petals[kind], 0});
}
