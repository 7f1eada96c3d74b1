#include "render/light.h"

#include "render/gait.h"
#include "render/parting.h"
#include "render/towering.h"
#include "sim/animations.h"
#include "sim/shroud.h"

#include <math.h>

enum {
    LEAST_SQUARE_VIEW_PIXELS = 12,
    /* These are in map pixels. */
    LEAST_SQUARE = 16,
    TORCH_SPREAD = 44, /* the standard deviation of its glow */
    FLAME_HEIGHT = 12,
    CLOUD_SIZE = 420,
    SHIMMER_SIZE = 150,
    MIRROR_REACH = 6 * EX_TILE_PIXELS, /* and twice that to the south */
    LEAST_BLAZE_HEIGHT = 3 * EX_TILE_PIXELS,
    /* A glow reaches three times its spread, and is blurred no farther than this, in squares. */
    WIDEST_BLUR = 9,
    PATCH_ROWS = 6,
    TORCH_COLOR = 0xffd08a,
    WEIGHT = 3, /* of an ExRgb */
    FOAM = 0,
    BLAZE = 1,
};

#define GLOW_PEAK 2.6F
/* In squares: from afar a glow is kept this wide, so that it still shows. */
#define LEAST_SPREAD 0.5F
#define BLAZE_PEAK 6.0F
/* Foam catches what light there is, so a wall of water has this many times as much. */
#define SHEEN_GAIN 2.6F
#define FLICKER 0.22F
/* Flames show in light below the first brightness, and in full below the second. */
#define DUSK 0.8
#define NIGHTFALL 0.35
/* In map pixels a tick. */
#define WIND 0.8

static const ExRgb blaze_rim = {1, 0.55F, 0.25F};
static const ExRgb blaze_heart = {1, 0.97F, 0.88F};
static const ExRgb cloud_shadow = {0.71F, 0.72F, 0.8F};

typedef struct {
    const ExWorld *world;
    double moment;
    ExRect squares;
    int side;
    float *torches; /* for each square; NULL until there is one */
    ExRgb *glows;   /* colours times weights, summed; likewise */
    ExRgb *sheen;   /* how far what stands there shines, as FOAM and as a BLAZE; likewise */
} Survey;

static size_t count_squares(const Survey *survey)
{
    return (size_t)survey->squares.width * (size_t)survey->squares.height;
}

static float draw_lot(uint32_t seed, int x, int y)
{
    return (float)(ex_hash_tile(seed, x, y) >> 8) / (float)(1 << 24);
}

static float blend(float from, float to, double amount)
{
    return from + (to - from) * (float)(amount * amount * (3 - 2 * amount));
}

/* From 0 to 1, with bumps about one unit apart. */
static float noise(uint32_t seed, double x, double y)
{
    const int column = (int)floor(x);
    const int row = (int)floor(y);

    return blend(blend(draw_lot(seed, column, row), draw_lot(seed, column + 1, row), x - column),
                 blend(draw_lot(seed, column, row + 1), draw_lot(seed, column + 1, row + 1), x - column),
                 y - row);
}

/* Each flame wavers by itself, a few times a second. */
static float flicker(uint32_t flame, double moment)
{
    const double beats = moment / 4 + (flame & 0xff) / 256.0;
    const int beat = (int)beats;

    return 1 +
           FLICKER * (2 * blend(draw_lot(flame, beat, 0), draw_lot(flame, beat + 1, 0), beats - beat) - 1);
}

/* Counted from the centre of the first square. */
static ExVector to_squares(const Survey *survey, ExVector at)
{
    return (ExVector){at.x / survey->side - survey->squares.x - 0.5,
                      (at.y - FLAME_HEIGHT) / survey->side - survey->squares.y - 0.5};
}

static ExRgb *get_sums(const Survey *survey, ExRgb **sums)
{
    if (!*sums)
        *sums = g_aligned_alloc0(count_squares(survey), sizeof(ExRgb), sizeof(ExRgb));
    return *sums;
}

/* A dark colour is a weak light of that hue, which must not dim a brighter one. */
static ExRgb weighted(uint32_t color)
{
    const ExRgb light = ex_rgb_unpack(color);

    return light + (ExRgb){0, 0, 0, MAX(MAX(light[0], light[1]), light[2])};
}

/* It is shared among the four squares round it, so that its glow moves smoothly. */
static void count_torch(const ExCharacter *character, gpointer data)
{
    Survey *survey = data;

    if (!ex_conduct_has(ex_world_get_conduct(survey->world, character), EX_CONDITION_TORCH) ||
        ex_shroud_hides(survey->world, ex_character_get_tile(character)))
        return;

    const ExVector at = to_squares(survey, ex_gait_estimate_feet(character, survey->moment));
    const int width = survey->squares.width;
    if (at.x < 0 || at.y < 0 || at.x >= width - 1 || at.y >= survey->squares.height - 1)
        return;
    if (!survey->torches)
        survey->torches = g_new0(float, count_squares(survey));

    const float strength =
        flicker(ex_hash_tile(0, (int)character->id, (int)(character->id >> 32)), survey->moment);
    const float east = (float)(at.x - (int)at.x);
    const float south = (float)(at.y - (int)at.y) * strength;
    float *first = &survey->torches[(int)at.y * width + (int)at.x];

    first[0] += (strength - south) * (1 - east);
    first[1] += (strength - south) * east;
    first[width] += south * (1 - east);
    first[width + 1] += south * east;
}

static float get_spread(const Survey *survey, float pixels)
{
    return MAX(pixels / (float)survey->side, LEAST_SPREAD);
}

static float fall_off(double distance, float spread)
{
    return expf((float)(-distance * distance) / (2 * spread * spread));
}

/* Blurs the rows of @from, and writes them as the columns of the result. */
static float *blur_across(const float *from, int width, int height, float spread)
{
    const int reach = MIN((int)ceilf(3 * spread), WIDEST_BLUR);
    float *to = g_new0(float, (size_t)width *(size_t)height);
    float weights[WIDEST_BLUR + 1] = {0};

    for (int distance = 0; distance <= reach; distance++)
        weights[distance] = fall_off(distance, spread);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const float value = from[y * width + x];

            for (int near = MAX(x - reach, 0); value > 0 && near <= MIN(x + reach, width - 1); near++)
                to[near * height + y] += value * weights[ABS(near - x)];
        }
    }
    return to;
}

static void add_torches(Survey *survey)
{
    const ExPlace *place = survey->world->place;
    const ExRect squares = survey->squares;
    const ExRect tiles = ex_rect_between(
        ex_tile_at((ExVector){(double)squares.x * survey->side, (double)squares.y * survey->side}),
        ex_tile_at((ExVector){(double)(squares.x + squares.width) * survey->side,
                              (double)(squares.y + squares.height) * survey->side}));

    ex_place_foreach_in(place, ex_rect_grow(tiles, 1), count_torch, survey);
    for (guint i = 0; i < place->aloft->len; i++)
        count_torch(ex_place_get_character(place, g_array_index(place->aloft, guint, i)), survey);
    if (!survey->torches)
        return;

    const float spread = get_spread(survey, TORCH_SPREAD);
    g_autofree float *across = blur_across(survey->torches, squares.width, squares.height, spread);
    g_autofree float *blurred = blur_across(across, squares.height, squares.width, spread);
    ExRgb *glows = get_sums(survey, &survey->glows);

    for (size_t i = 0; i < count_squares(survey); i++)
        glows[i] += weighted(TORCH_COLOR) * (GLOW_PEAK * blurred[i]);
    g_clear_pointer(&survey->torches, g_free);
}

/* Adds an oval glow to @sums. Its @centre and its @spreads are in map pixels. */
static void add_oval(const Survey *survey, ExRgb **sums, ExVector centre, ExVector spreads, ExRgb peak)
{
    const ExVector at = to_squares(survey, centre);
    const float wide = get_spread(survey, (float)spreads.x);
    const float tall = get_spread(survey, (float)spreads.y);
    const ExPoint middle = {(int)lround(at.x), (int)lround(at.y)};
    const ExPoint radii = {(int)ceilf(3.5F * wide), (int)ceilf(3.5F * tall)};
    const ExRect reach =
        ex_rect_intersect((ExRect){middle.x - radii.x, middle.y - radii.y, 2 * radii.x + 1, 2 * radii.y + 1},
                          (ExRect){0, 0, survey->squares.width, survey->squares.height});

    if (ex_rect_is_empty(reach))
        return;

    g_autofree float *across = g_new(float, reach.width);
    ExRgb *glows = get_sums(survey, sums);

    for (int x = 0; x < reach.width; x++)
        across[x] = fall_off(reach.x + x - at.x, wide);
    for (int y = reach.y; y < reach.y + reach.height; y++) {
        const ExRgb row = peak * fall_off(y - at.y, tall);

        for (int x = 0; x < reach.width; x++)
            glows[y * survey->squares.width + reach.x + x] += row * across[x];
    }
}

/* A tall one shines by itself all the way up, where its light on the ground has long faded. */
static void add_blaze(Survey *survey, const ExSprite *sprite, ExVector foot)
{
    if (!sprite || sprite->anchor.y < LEAST_BLAZE_HEIGHT * sprite->scale)
        return;

    const ExVector size = {(double)sprite->anchor.x / sprite->scale,
                           (double)sprite->anchor.y / sprite->scale};
    add_oval(survey, &survey->sheen, (ExVector){foot.x, foot.y - 0.42 * size.y},
             (ExVector){size.x / 3.4, size.y / 4}, (ExRgb){0, BLAZE_PEAK});
}

static void add_placed_light(Survey *survey, const ExAnimation *animation)
{
    const ExVector tile = ex_tile_get_centre(animation->at);
    const ExVector foot = {tile.x + animation->offset.x, tile.y + animation->offset.y};
    const double spread = animation->light * EX_TILE_PIXELS / 2.2;
    /* The wider a light, the steadier it burns, so that none makes the whole screen flutter. */
    const float waver = flicker(ex_hash_tile(1, animation->at.x, animation->at.y), survey->moment) - 1;

    add_oval(survey, &survey->glows, foot, (ExVector){spread, spread},
             weighted(animation->light_color) *
                 (GLOW_PEAK * (1 + waver * MIN(4.0F / (float)animation->light, 1))));
    if (animation->sprite)
        add_blaze(survey,
                  ex_campaign_find(survey->world->campaign, &ex_sprite_record, animation->sprite, NULL),
                  foot);
}

/* A towering character blazes while it stands in the heart of a placed light. */
static void kindle(const ExCharacter *character, gpointer data)
{
    Survey *survey = data;
    const GPtrArray *animations = survey->world->place->animations;

    for (guint i = 0; i < animations->len; i++) {
        const ExAnimation *animation = &((const ExShowing *)g_ptr_array_index(animations, i))->animation;

        if (hypot(animation->at.x - character->x, animation->at.y - character->y) < animation->light / 2.0) {
            add_blaze(survey, ex_world_get_profile(survey->world, character)->stand,
                      ex_gait_estimate_feet(character, survey->moment));
            return;
        }
    }
}

static void add_sheen(Survey *survey, const GArray *feet)
{
    for (guint i = 0; i < feet->len; i++) {
        const ExWallFoot *foot = &g_array_index(feet, ExWallFoot, i);
        const double rise = ex_wall_foot_get_rise(foot);
        const ExVector centre = {(foot->at.x + 0.7 * rise * foot->wards.x) * EX_TILE_PIXELS,
                                 (foot->at.y + 0.7 * rise * foot->wards.y) * EX_TILE_PIXELS};
        const double spread = (0.8 + rise / 4) * EX_TILE_PIXELS;

        /* However much they overlap, a wall's ovals add up to about the same. */
        add_oval(survey, &survey->sheen, centre, (ExVector){spread, spread},
                 (ExRgb){1} * (EX_TILE_PIXELS / (get_spread(survey, (float)spread) * (float)survey->side)));
    }
}

static void add_glows(Survey *survey)
{
    const GPtrArray *animations = survey->world->place->animations;

    add_torches(survey);
    for (guint i = 0; i < animations->len; i++) {
        const ExAnimation *animation = &((const ExShowing *)g_ptr_array_index(animations, i))->animation;

        if (animation->light > 0 && !ex_shroud_hides(survey->world, animation->at))
            add_placed_light(survey, animation);
    }
    ex_towering_foreach(survey->world, kindle, survey);
}

/* From afar, a pattern that is finer than the squares would sparkle, so it fades to its mean. */
static float get_clarity(const Survey *survey, int size)
{
    return ex_ease_between(size / 1.5, size / 4.0, survey->side);
}

static ExRgb find_daylight(const Survey *survey, const ExClimate *climate, ExVector at)
{
    const double drift = survey->moment * WIND;
    ExRgb light = climate->light;

    if (climate->clouds > 0) {
        const double x = (at.x - drift) / CLOUD_SIZE;
        const double y = (at.y - drift / 4) / CLOUD_SIZE * 1.4;
        const float cloud = 0.62F * noise(1, x, y) +
                            0.26F * noise(2, 2.3 * x + y, 2.3 * y - x + drift / 3000) +
                            0.12F * noise(3, 6 * x - drift / 1000, 6 * y);
        const float shade =
            0.5F + (ex_ease_between(0.45, 0.6, cloud) - 0.5F) * get_clarity(survey, CLOUD_SIZE);

        light = ex_rgb_mix(light, light * cloud_shadow, climate->clouds * shade);
    }
    if (climate->shimmer > 0) {
        const float ripple = noise(4, (at.x - drift) / SHIMMER_SIZE, (at.y + 1.5 * drift) * 3 / SHIMMER_SIZE);

        light *=
            1 - 0.05F * climate->shimmer * (0.5F + (ripple - 0.5F) * get_clarity(survey, SHIMMER_SIZE / 3));
    }
    return light;
}

static ExRgb add_foam_light(ExRgb light, float amount)
{
    for (int channel = 0; channel < 3; channel++)
        light[channel] += (MIN(light[channel] * SHEEN_GAIN, 1) - light[channel]) * amount;
    return light;
}

static ExRgb add_blaze_light(ExRgb light, float heat, float darkness)
{
    return ex_rgb_mix(light, ex_rgb_mix(blaze_rim, blaze_heart, heat), heat * sqrtf(darkness));
}

/* Warm light grows redder as it fades, or it would turn grey where it meets the blue of the night. */
static ExRgb redden(ExRgb hue, float faintness)
{
    return ex_rgb_mix(hue, hue * hue * hue, faintness * CLAMP(2.5F * (hue[0] - hue[2]), 0, 1));
}

static uint8_t to_byte(float level)
{
    return (uint8_t)(CLAMP(level, 0, 1) * UINT8_MAX + 0.5F);
}

static uint32_t pack(ExRgb color)
{
    return (uint32_t)to_byte(color[0]) << 16 | (uint32_t)to_byte(color[1]) << 8 | to_byte(color[2]);
}

static ExVeil paint(const Survey *survey, const ExClimate *climate, float darkness)
{
    const ExRect squares = survey->squares;
    const ExVeil map = {survey->squares, survey->side, g_malloc_n(count_squares(survey), 4),
                        g_array_new(FALSE, FALSE, sizeof(ExRect))};
    size_t index = 0;

    for (int row = 0; row < squares.height; row += PATCH_ROWS)
        g_array_append_vals(map.patches,
                            &(ExRect){0, row, squares.width, MIN(PATCH_ROWS, squares.height - row)}, 1);
    EX_FOREACH_TILE (square, survey->squares) {
        const ExRgb glow = survey->glows ? survey->glows[index] : (ExRgb){0};
        ExRgb light = find_daylight(
            survey, climate, (ExVector){(square.x + 0.5) * survey->side, (square.y + 0.5) * survey->side});
        const ExRgb sheen = survey->sheen ? survey->sheen[index] : (ExRgb){0};
        const float flames = glow[WEIGHT] > FLT_EPSILON ? darkness * (1 - expf(-glow[WEIGHT])) : 0;

        if (sheen[FOAM] > FLT_EPSILON)
            light = add_foam_light(light, darkness * (1 - expf(-sheen[FOAM])));
        /* However many flames there are, their light keeps its colour. */
        if (flames > 0)
            light = ex_rgb_mix(light, redden(glow / glow[WEIGHT], 1 - flames / darkness), flames);
        if (sheen[BLAZE] > FLT_EPSILON)
            light = add_blaze_light(light, 1 - expf(-sheen[BLAZE]), darkness);
        for (int channel = 0; channel < 3; channel++)
            map.pixels[4 * index + channel] = to_byte(light[channel]);
        map.pixels[4 * index++ + 3] = to_byte(1 - flames);
    }
    return map;
}

void ex_light_add(ExFrame *frame, const ExWorld *world, double moment, const ExClimate *climate)
{
    const float darkness = ex_ease_between(DUSK, NIGHTFALL, ex_rgb_get_brightness(climate->light));
    Survey survey = {
        world, moment,
        .side = ex_veil_choose_side(MAX(LEAST_SQUARE_VIEW_PIXELS / frame->camera.zoom, LEAST_SQUARE))};

    /* Clouds alone need no such detail. */
    if (darkness <= 0)
        survey.side *= 2;
    /* Torches just out of view shine into it. */
    survey.squares = ex_rect_grow(ex_frame_get_squares(frame, survey.side),
                                  darkness > 0 ? 2 + (int)ceilf(3 * get_spread(&survey, TORCH_SPREAD)) : 1);

    /* A wall of water mirrors the flames at its foot, which may be out of view. */
    g_autoptr(GArray) feet = darkness > 0 ? ex_parting_find_feet(frame) : NULL;
    if (feet) {
        survey.squares = ex_rect_grow(survey.squares, MIRROR_REACH / survey.side);
        survey.squares.height += MIRROR_REACH / survey.side;
        add_sheen(&survey, feet);
    }
    if (darkness > 0)
        add_glows(&survey);

    ex_veil_clear(&frame->light.map);
    frame->light = (ExLight){.color = pack(climate->light), .haze = pack(climate->haze)};
    if (survey.glows || survey.sheen || climate->clouds > 0 || climate->shimmer > 0)
        frame->light.map = paint(&survey, climate, darkness);
    frame->light.is_on = frame->light.map.pixels || frame->light.color != 0xffffff || frame->light.haze != 0;
    g_aligned_free(survey.glows);
    g_aligned_free(survey.sheen);
}
