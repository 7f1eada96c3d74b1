#include "patch.h"

#define CENTRE (PATCH_SIZE / 2.0f)
#define SHORTEST_REACH 5.0f
#define LONGEST_REACH 29.0f
#define RIM_FADE 3.0f
#define SHADOW_RGB 0x46301f

float patch_noise(const Patch *patch, float x, float y, float width, float height)
{
    /* Each size reads a different slice, so that no two uses of the noise line up. */
    const float slice = patch->random.seed * 64 + floorf(width);
    const float shift = 9 * noise_hash(patch->random.seed, (int)width, 0);

    return noise_layered(vector(x / width + shift, y / height + 3 * shift, slice), 3);
}

float patch_grain(const Patch *patch, float x, float y)
{
    return noise_hash((int)x, (int)y, patch->random.seed) - 0.5f;
}

float patch_distance_from_tile(float x, float y)
{
    return plane_length(greater(0, fabsf(x - CENTRE) - TILE_SIZE / 2.0f),
                        greater(0, fabsf(y - CENTRE) - TILE_SIZE / 2.0f));
}

float patch_depth(const Patch *patch, float x, float y)
{
    const Vector outward = vector_unit(vector(x - CENTRE, y - CENTRE, 0));
    const float cornerness = fabsf(2 * outward.x * outward.y);
    const float bearing = atan2f(outward.y, outward.x);
    const float lobes = sinf(3 * bearing + FULL_TURN * noise_hash(patch->random.seed, 0, 1));
    const float wander = patch_noise(patch, 50 * outward.x, 50 * outward.y, 21, 21);
    const float bulge = saturate(0.55f + 0.45f * lobes + 0.6f * wander);

    /* Long lobes and deep bays break up straight runs of tiles; short corners round off their steps. */
    return 1 - patch_distance_from_tile(x, y) /
                   mix(SHORTEST_REACH, LONGEST_REACH, bulge * (1 - 0.45f * cornerness * cornerness));
}

float patch_feather(const Patch *patch, float x, float y, float softness, float crumble)
{
    const float depth = patch_depth(patch, x, y);
    const float crumbs = patch_noise(patch, x, y, 7, 5) + 0.4f * patch_grain(patch, x, y);
    const float near_rim = ease(0.6f * PATCH_BORDER, PATCH_BORDER, patch_distance_from_tile(x, y));

    return ease(-softness, softness, depth + crumble * crumbs * saturate(1 - depth) - softness * near_rim);
}

void patch_fill(Patch *patch, PatchSurface surface)
{
    for (int y = 0; y < PATCH_SIZE; y++) {
        for (int x = 0; x < PATCH_SIZE; x++)
            picture_set(patch->picture, x, y, surface(patch, x + 0.5f, y + 0.5f));
    }
}

/* Picks a spot at random, and says whether litter may lie there: less often the further out it is. */
static gboolean pick_spot(Patch *patch, const Litter *litter, Vector *spot)
{
    spot->x = random_between(&patch->random, 0, PATCH_SIZE);
    spot->y = random_between(&patch->random, 0, PATCH_SIZE);
    spot->z = 0;

    const float least_depth = random_between(&patch->random, -litter->stray, 0.4f);
    return patch_depth(patch, spot->x, spot->y) > least_depth &&
           patch_distance_from_tile(spot->x, spot->y) < PATCH_BORDER - RIM_FADE;
}

static void draw_pebble(Picture *picture, Vector centre, float radius, float flatness, Colour colour)
{
    const int reach = (int)radius + 3;
    const float shadow_length = 0.5f + 0.25f * radius;

    for (int y = (int)centre.y - reach; y <= centre.y + reach; y++) {
        for (int x = (int)centre.x - reach; x <= centre.x + reach; x++) {
            const float across = x - centre.x;
            const float down = (y - centre.y) * flatness;
            const float edge = radius * (1 + 0.25f * noise_smooth(vector(x / 2.5f, y / 2.5f, radius))) + 0.4f;
            const float light = 1 - 0.13f * (across + 1.3f * down) / radius;

            picture_blend(picture, x, y, colour_from_rgb(SHADOW_RGB),
                          0.45f *
                              saturate(edge - plane_length(across - shadow_length, down - shadow_length)));
            picture_blend(picture, x, y, vector_scale(colour, light),
                          saturate(edge - plane_length(across, down)));
        }
    }
}

void patch_strew_pebbles(Patch *patch, const Litter *pebbles)
{
    for (int i = 0; i < pebbles->count; i++) {
        const float size = powf(random_between(&patch->random, 0, 1), 5);
        const float flatness = random_between(&patch->random, 1.1f, 1.6f);
        const float tone = random_between(&patch->random, 0, 1);
        Vector spot;

        if (pick_spot(patch, pebbles, &spot))
            draw_pebble(patch->picture, spot, mix(pebbles->smallest, pebbles->largest, size), flatness,
                        colour_between(pebbles->dark, pebbles->light, tone));
    }
}

static void draw_blade(Picture *picture, Vector root, float length, float lean, Colour colour)
{
    for (int step = 0; step < length; step++) {
        const float along = step / length;
        const float x = root.x + lean * step * (0.5f + 0.5f * along);
        const Colour lit = vector_scale(colour, mix(0.74f, 1.14f, along));

        picture_blend(picture, (int)floorf(x), (int)root.y - step, lit, 0.9f * (1 - fraction(x)));
        picture_blend(picture, (int)floorf(x) + 1, (int)root.y - step, lit, 0.9f * fraction(x));
    }
}

void patch_grow_tufts(Patch *patch, const Litter *blades, int blades_per_tuft,
                      float (*fertility)(const Patch *patch, float x, float y))
{
    for (int i = 0; i < blades->count; i++) {
        Vector root;

        if (!pick_spot(patch, blades, &root) ||
            (fertility != NULL && fertility(patch, root.x, root.y) < 0.5f))
            continue;

        const float tone =
            random_between(&patch->random, 0.15f, 0.85f) + 0.5f * patch_noise(patch, root.x, root.y, 22, 15);
        for (int blade = 0; blade < blades_per_tuft; blade++) {
            const float fan = (blade + 0.5f) / blades_per_tuft - 0.5f;
            const float length = random_between(&patch->random, blades->smallest, blades->largest);
            const float lean = 1.7f * fan + random_between(&patch->random, -0.2f, 0.35f);

            draw_blade(patch->picture, vector_offset(root, blades_per_tuft * 0.7f * fan, 0, 0), length, lean,
                       colour_between(blades->dark, blades->light, tone - 0.3f * fan));
        }
    }
}

void patch_finish(Patch *patch)
{
    for (int y = 0; y < PATCH_SIZE; y++) {
        for (int x = 0; x < PATCH_SIZE; x++) {
            const int from_rim = MIN(MIN(x, PATCH_SIZE - 1 - x), MIN(y, PATCH_SIZE - 1 - y));
            Pixel pixel = picture_get(patch->picture, x, y);

            pixel.alpha = from_rim >= PATCH_BORDER ? 1 : pixel.alpha * saturate(from_rim / RIM_FADE);
            picture_set(patch->picture, x, y, pixel);
        }
    }
}
