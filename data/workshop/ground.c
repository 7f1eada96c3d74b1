#include "ground.h"

#include "palette.h"

#define VARIATIONS 8
#define FLAGSTONE_WEAR 5.0f

/* How a crust has broken into plates. */
typedef struct {
    float width, height; /* of a plate */
    float crack_width;
    float relief; /* positive where plates stand proud, negative where the seams do */
    Rgb dark, light, crack;
    float fading; /* how far the outermost plates sink into the ground round them */
} Crust;

Colour relit(Colour colour, float change)
{
    return vector_multiply(colour, vector(1 + 0.85f * change, 1 + change, 1 + 1.15f * change));
}

Colour mottled(const Patch *patch, float x, float y, Rgb dark, Rgb light, float size)
{
    return colour_between(dark, light, 0.5f + 0.8f * patch_noise(patch, x, y, size, 0.65f * size));
}

float ripples(const Patch *patch, float x, float y, int per_tile, float wander)
{
    const float phase =
        FULL_TURN * ((x + per_tile * y) / TILE_SIZE + wander * patch_noise(patch, x, y, 44, 30));

    return sinf(phase) + 0.4f * sinf(2 * phase + 0.6f);
}

static Pixel sand_surface(const Patch *patch, float x, float y)
{
    const float rippling = saturate(0.5f + 1.5f * patch_noise(patch, x, y, 52, 36));
    const float light = 0.034f * rippling * ripples(patch, x, y, 6, 1.5f) + 0.05f * patch_grain(patch, x, y);

    return (Pixel){.colour = relit(mottled(patch, x, y, 0xdab87b, 0xe4c58b, 30), light),
                   .alpha = patch_feather(patch, x, y, 0.7f, 0.3f)};
}

static void paint_sand(Patch *patch)
{
    patch_fill(patch, sand_surface);
    patch_strew_pebbles(patch, &(Litter){14, 0.4f, 1.1f, 0xb8986a, 0xf2dfb4, 0});
}

static Pixel dunes_surface(const Patch *patch, float x, float y)
{
    const float rippling = saturate(0.8f + patch_noise(patch, x, y, 52, 36));
    const float light = 0.058f * rippling * ripples(patch, x, y, 4, 0.85f) + 0.04f * patch_grain(patch, x, y);

    return (Pixel){.colour = relit(mottled(patch, x, y, 0xe7c788, 0xeed297, 36), light),
                   .alpha = patch_feather(patch, x, y, 0.8f, 0.15f)};
}

static void paint_dunes(Patch *patch)
{
    patch_fill(patch, dunes_surface);
}

/* The fringe keeps or drops whole plates, so it meets a neighbour's plates along one more crack. */
static Pixel crust_surface(const Patch *patch, float x, float y, const Crust *crust)
{
    const float warped_x = x + 3 * patch_noise(patch, x, y, 11, 11);
    const float warped_y = y + 3 * patch_noise(patch, x, y, 12, 12);
    const Plate plate = noise_plate(warped_x / crust->width, warped_y / crust->height, patch->random.seed);
    const float plate_distance =
        patch_distance_from_tile(plate.centre.x * crust->width, plate.centre.y * crust->height);
    const gboolean kept = plate_distance < mix(0.65f, 0.95f, plate.lot) * crust->width;

    const float margin = plate.margin * crust->height;
    const float crack_width = crust->crack_width * (1 + 1.2f * patch_noise(patch, x, y, 19, 19));
    const float crack = ease(crack_width + 0.7f, crack_width - 0.7f, margin);
    const float bevel = ease(crack_width + 2.6f, crack_width, margin);
    const float sunward = -0.6f * plate.outward.x - 0.8f * plate.outward.y;
    const Colour face = colour_between(crust->dark, crust->light,
                                       0.2f + 0.6f * plate.lot + 0.6f * patch_noise(patch, x, y, 14, 10));
    const Colour lit = relit(face, crust->relief * bevel * sunward + 0.05f * patch_grain(patch, x, y));

    const float feather = patch_feather(patch, x, y, 0.5f, 1.1f);

    if (!kept && patch_distance_from_tile(x, y) > 0)
        return (Pixel){.colour = face, .alpha = 0.45f * feather};
    return (Pixel){.colour = vector_mix(lit, colour_from_rgb(crust->crack), crack),
                   .alpha = mix(1, feather, crust->fading)};
}

static Pixel salt_surface(const Patch *patch, float x, float y)
{
    static const Crust salt = {24, 18, 0.45f, 0.045f, 0xe6dcc4, 0xf5efe0, 0xc9b694, 1};

    return crust_surface(patch, x, y, &salt);
}

static void paint_salt_flat(Patch *patch)
{
    patch_fill(patch, salt_surface);
    patch_strew_pebbles(patch, &(Litter){30, 0.4f, 1.1f, 0xf4efe2, 0xffffff, 0.8f});
}

static Pixel clay_surface(const Patch *patch, float x, float y)
{
    static const Crust clay = {19, 14, 0.5f, 0.1f, 0xc49e70, 0xd6b484, 0x9a7650, 0.3f};

    return crust_surface(patch, x, y, &clay);
}

static void paint_clay(Patch *patch)
{
    patch_fill(patch, clay_surface);
    patch_strew_pebbles(patch, &(Litter){26, 0.6f, 2, 0xb98d60, 0xd6b080, 1.2f});
}

static Pixel gravel_surface(const Patch *patch, float x, float y)
{
    return (Pixel){.colour =
                       relit(mottled(patch, x, y, 0xb6966a, 0xcbab79, 17), 0.15f * patch_grain(patch, x, y)),
                   .alpha = patch_feather(patch, x, y, 0.6f, 0.9f)};
}

static void paint_gravel(Patch *patch)
{
    patch_fill(patch, gravel_surface);
    patch_strew_pebbles(patch, &(Litter){520, 0.7f, 1.8f, 0x947a60, 0xdcc49c, 0.9f});
    patch_strew_pebbles(patch, &(Litter){70, 1.4f, 3.8f, 0x96775c, 0xe0cba8, 0.7f});
}

static Pixel dirt_surface(const Patch *patch, float x, float y)
{
    const float scuffs = patch_noise(patch, x + 1, y + 1, 9, 6) - patch_noise(patch, x, y, 9, 6);

    return (Pixel){.colour = relit(mottled(patch, x, y, 0xb69262, 0xc6a470, 26),
                                   0.15f * scuffs + 0.06f * patch_grain(patch, x, y)),
                   .alpha = patch_feather(patch, x, y, 0.85f, 0.7f)};
}

static void paint_dirt(Patch *patch)
{
    patch_fill(patch, dirt_surface);
    patch_strew_pebbles(patch, &(Litter){44, 0.6f, 2.2f, 0x96744e, 0xd4b88c, 0.5f});
}

/* Bedrock weathers into ledges: level steps with short risers between them. */
static float bedrock_height(const Patch *patch, float x, float y)
{
    const float beds = 3.2f * patch_noise(patch, x, y + 0.2f * x, 50, 24);

    return floorf(beds) + ease(0.72f, 1, fraction(beds)) + 0.22f * patch_noise(patch, x, y, 8, 5);
}

static Pixel rock_surface(const Patch *patch, float x, float y)
{
    const float height = bedrock_height(patch, x, y);
    const float slope = bedrock_height(patch, x + 0.7f, y + 1) - height;
    const Plate slab =
        noise_plate((x + 5 * patch_noise(patch, x, y, 13, 13)) / 40, y / 26, patch->random.seed);
    const float fissure = ease(0.05f, 0, slab.margin) * ease(-0.1f, 0.2f, patch_noise(patch, x, y, 33, 33));
    const Colour stone = colour_between(0xa47b59, 0xbf9970, 0.3f + 0.12f * height + 0.4f * slab.lot);
    const float light =
        CLAMP(0.3f * slope, -0.22f, 0.13f) - 0.24f * fissure + 0.07f * patch_grain(patch, x, y);

    return (Pixel){.colour = relit(stone, light), .alpha = patch_feather(patch, x, y, 0.25f, 0.8f)};
}

static void paint_rock(Patch *patch)
{
    patch_fill(patch, rock_surface);
    patch_strew_pebbles(patch, &(Litter){50, 0.8f, 3, 0x96704f, 0xceac84, 1.2f});
}

static float scrub_growth(const Patch *patch, float x, float y)
{
    return ease(-0.4f, 0.2f, patch_noise(patch, x, y, 18, 13));
}

static Pixel scrub_surface(const Patch *patch, float x, float y)
{
    const Colour colour = colour_between(0xccb274, 0xb8a45e, scrub_growth(patch, x, y));

    return (Pixel){.colour = relit(colour, 0.12f * patch_grain(patch, x, y)),
                   .alpha = patch_feather(patch, x, y, 0.65f, 1)};
}

static void paint_scrub(Patch *patch)
{
    patch_fill(patch, scrub_surface);
    patch_strew_pebbles(patch, &(Litter){16, 0.7f, 2, 0xa08660, 0xdcc79c, 0.3f});
    patch_grow_tufts(patch, &(Litter){330, 3, 6, 0xac9a54, 0xe0ca82, 0.6f}, 3, scrub_growth);
    patch_grow_tufts(patch, &(Litter){46, 5, 9, 0x8c8444, 0xe2cf88, 1}, 7, NULL);
}

static Pixel grass_surface(const Patch *patch, float x, float y)
{
    const Colour lush = mottled(patch, x, y, 0x708236, 0x999e4c, 24);
    const float parched = ease(0.5f, -0.4f, patch_depth(patch, x, y));

    return (Pixel){.colour = relit(vector_mix(lush, colour_from_rgb(0xa3a352), 0.5f * parched),
                                   0.12f * patch_grain(patch, x, y)),
                   .alpha = patch_feather(patch, x, y, 0.4f, 1.1f)};
}

static void paint_grass(Patch *patch)
{
    patch_fill(patch, grass_surface);
    patch_grow_tufts(patch, &(Litter){620, 3, 7, 0x667e32, 0xb6b85e, 0.5f}, 3, NULL);
    patch_grow_tufts(patch, &(Litter){50, 5, 9, 0x58782e, 0xbcc064, 1.1f}, 6, NULL);
}

/* Flagstones lie in two courses a tile. Those of the lower course straddle the tile's sides and are the
 * same size in every variation, so neighbours agree on them and no joint runs straight down the map. */
static gboolean find_flagstone(const Patch *patch, Vector point, Bounds *stone)
{
    const float course = TILE_SIZE / 2.0f;
    const float overhang = 16;
    const float joint = floorf(TILE_SIZE * mix(0.36f, 0.64f, noise_hash(patch->random.seed, 0, 0)));
    const float split = noise_hash(patch->random.seed, 1, 0) < 0.3f ? 1.5f * course : 2 * course;
    const Bounds stones[] = {
        {{0, 0, 0}, {joint, course, 0}},
        {{joint, 0, 0}, {TILE_SIZE, course, 0}},
        {{-overhang, course, 0}, {overhang, TILE_SIZE, 0}},
        {{overhang, course, 0}, {TILE_SIZE - overhang, split, 0}},
        {{overhang, split, 0}, {TILE_SIZE - overhang, TILE_SIZE, 0}},
        {{TILE_SIZE - overhang, course, 0}, {TILE_SIZE + overhang, TILE_SIZE, 0}},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(stones); i++) {
        *stone = stones[i];
        if (point.x >= stone->low.x && point.x < stone->high.x && point.y >= stone->low.y &&
            point.y < stone->high.y)
            return TRUE;
    }
    return FALSE;
}

static Pixel paving_surface(const Patch *patch, float x, float y)
{
    const Vector point = vector(x - PATCH_BORDER, y - PATCH_BORDER, 0);
    const Colour dust = colour_from_rgb(0xcdb284);
    Bounds stone;

    if (!find_flagstone(patch, point, &stone))
        return (Pixel){.colour = dust, .alpha = 0.3f * ease(0.3f, 1, patch_feather(patch, x, y, 1, 1.5f))};

    /* From the stone's flat middle out to the point: zero except on its worn edge. */
    const Vector flat_low = vector_offset(stone.low, FLAGSTONE_WEAR, FLAGSTONE_WEAR, 0);
    const Vector flat_high = vector_offset(stone.high, -FLAGSTONE_WEAR, -FLAGSTONE_WEAR, 0);
    const Vector outward = vector_subtract(point, vector_lesser(vector_greater(point, flat_low), flat_high));
    const float margin = FLAGSTONE_WEAR - vector_length(outward) + 1.6f * patch_noise(patch, x, y, 9, 9);

    const Plate shard =
        noise_plate(x / 47, (y + 4 * patch_noise(patch, x, y, 7, 7)) / 41, patch->random.seed);
    const float tone = noise_hash((int)stone.low.x, (int)stone.low.y, patch->random.seed);
    const float crack = tone < 0.35f ? ease(0.025f, 0, shard.margin) : 0;
    const float light = -0.018f * (outward.x + outward.y) - 0.18f * crack +
                        0.08f * patch_noise(patch, x, y, 10, 7) + 0.06f * patch_grain(patch, x, y);
    const Colour face = relit(colour_between(0xc2ac88, 0xd8c6a2, tone), light);
    const Colour jointed = vector_mix(colour_from_rgb(0x957c58), face, ease(0.3f, 1.6f, margin));
    const float drift = 0.8f * ease(0.1f, 0.45f, patch_noise(patch, x, y, 27, 19));

    return (Pixel){.colour = vector_mix(jointed, dust, drift), .alpha = 1};
}

static void paint_paving(Patch *patch)
{
    patch_fill(patch, paving_surface);
    patch_strew_pebbles(patch, &(Litter){12, 0.6f, 2, 0xa89070, 0xdac8a4, 0.3f});
}

/* Above a half on land, and below it in the puddles, which keep clear of the outline. */
static float marsh_dryness(const Patch *patch, float x, float y)
{
    return 0.62f + patch_noise(patch, x, y, 18, 12) + 0.5f * ease(0.2f, -0.1f, patch_depth(patch, x, y));
}

static Colour puddle_colour(const Patch *patch, float x, float y)
{
    const float swell = sinf(FULL_TURN * (patch->phase + y / 9 + patch_noise(patch, x, y, 15, 8)));
    const float twinkle = cosf(FULL_TURN * (patch->phase + 2 * patch_noise(patch, x, y, 10, 6)));
    const float glint = ease(0.2f, 0.45f, patch_noise(patch, x, y, 6, 2)) * saturate(twinkle);
    const float bank_shadow = ease(0.42f, 0.56f, marsh_dryness(patch, x - 1, y - 2.5f));
    const Colour water = colour_between(0x4a807a, 0x74a8a0, 0.5f + 0.22f * swell);

    return vector_mix(vector_mix(water, colour_from_rgb(0x33503a), 0.8f * bank_shadow),
                      colour_from_rgb(0xeaf6e8), 0.9f * glint);
}

static Pixel marsh_surface(const Patch *patch, float x, float y)
{
    const float dryness = marsh_dryness(patch, x, y);
    const Colour moss = relit(mottled(patch, x, y, 0x546e34, 0x76883f, 16), 0.14f * patch_grain(patch, x, y));
    const Colour land = vector_mix(colour_from_rgb(0x555433), moss, ease(0.5f, 0.66f, dryness));

    return (Pixel){.colour = vector_mix(puddle_colour(patch, x, y), land, ease(0.47f, 0.52f, dryness)),
                   .alpha = patch_feather(patch, x, y, 0.3f, 0.9f)};
}

static void paint_marsh(Patch *patch)
{
    patch_fill(patch, marsh_surface);
    patch_grow_tufts(patch, &(Litter){300, 3, 6, 0x456a2e, 0x8ca64c, 0.4f}, 3, marsh_dryness);
    patch_grow_tufts(patch, &(Litter){40, 6, 12, 0x47702e, 0xa4b858, 0.8f}, 5, marsh_dryness);
}

/* The top of a wall of dark bricks, in running bond. It ends with its tile, so that a gap of one tile shows.
 */
static Pixel wall_surface(const Patch *patch, float x, float y)
{
    const float length = TILE_SIZE / 2.0f;
    const float course = TILE_SIZE / 4.0f;
    const float row = floorf(y / course);
    const float along = x + fmodf(row, 2) * length / 2;
    const float across = fmodf(y, course);
    const float margin =
        fminf(fminf(fmodf(along, length), length - fmodf(along, length)), fminf(across, course - across));
    /* The bricks that straddle the tile's sides have one tone in every variation, so neighbours agree. */
    const gboolean straddles = fmodf(row, 2) > 0 && fabsf(x - PATCH_SIZE / 2.0f) > length / 2;
    const float tone = straddles ? 0.5f : noise_hash((int)(along / length), (int)row, patch->random.seed);
    const float light =
        0.14f * ease(6, 1, across) + 0.1f * patch_noise(patch, x, y, 8, 6) + 0.08f * patch_grain(patch, x, y);
    const Colour brick = relit(colour_between(0x5e4434, 0x7c5a42, tone), light);

    return (Pixel){.colour = vector_mix(colour_from_rgb(0x38281f), brick, ease(0.4f, 1.8f, margin)),
                   .alpha = patch_distance_from_tile(x, y) > 0 ? 0 : 1};
}

static void paint_wall(Patch *patch)
{
    patch_fill(patch, wall_surface);
}

const Ground stock_grounds[] = {
    {"sand", paint_sand, 1},
    {"dunes", paint_dunes, 1},
    {"salt_flat", paint_salt_flat, 1},
    {"clay", paint_clay, 1},
    {"gravel", paint_gravel, 1},
    {"dirt", paint_dirt, 1},
    {"rock", paint_rock, 1},
    {"scrub", paint_scrub, 1},
    {"grass", paint_grass, 1},
    {"paving", paint_paving, 1},
    {"marsh", paint_marsh, 4},
    {"wall", paint_wall, 1},
    {0},
};

gboolean ground_write(const Ground *ground, const char *library, GError **error)
{
    const Area cell = {-PATCH_SIZE / 2, -PATCH_SIZE / 2, PATCH_SIZE / 2, PATCH_SIZE / 2};
    const int first_seed = (int)(g_str_hash(ground->id) % 251) * VARIATIONS;
    g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func((GDestroyNotify)picture_free);

    for (int frame = 0; frame < ground->frames; frame++) {
        for (int variation = 0; variation < VARIATIONS; variation++) {
            Patch patch = {
                picture_new(cell), {.seed = first_seed + variation}, (float)frame / ground->frames};

            ground->paint(&patch);
            patch_finish(&patch);
            g_ptr_array_add(pictures, patch.picture);
        }
    }

    g_autoptr(Picture) sheet = picture_new_grid(pictures, VARIATIONS, cell);
    g_autofree char *path = g_strdup_printf("%s/art/ground/%s.png", library, ground->id);
    if (ground->colours > 0)
        return palette_save(sheet, PICTURE_COLOURS, ground->colours, path, error);
    return picture_save(sheet, PICTURE_COLOURS, path, error);
}
