#include "render/multitude.h"

#include "render/gait.h"
#include "sim/shroud.h"

#include <math.h>

enum {
    NO_TEAM_COLOR = 0xffffff,
    MARKED_PALLOR = 50,
    /* In squares wider than this, in map pixels, one head more or less is too small a change to notice. */
    WIDEST_FINE_SIDE = 2 * EX_TILE_PIXELS,
    /* Squares are painted in blocks this wide. The fewer heads a block has, the more boldly they show. */
    BLOCK = 8,
    FEW_HEADS = 6,
    LOOK_AHEAD = 24,
};

#define THINNEST_OPACITY 0.3F
#define SHARED_GAIN 1.5F
#define SPECK_OPACITY 0.9F
#define DENSEST_SHADE 0.72F

/* Red, green and blue, each summed over those in a square, and how many they are. */
typedef float Tally __attribute__((vector_size(4 * sizeof(float))));

enum {
    HEADS = 3
};

typedef struct {
    const ExWorld *world;
    const GByteArray *marks;
    double moment;
    int shift;      /* from map pixels to squares */
    ExRect squares; /* whole blocks */
    Tally *tallies;
    Tally *inks; /* one head of each team, plain and then marked */
    bool is_shrouded;
} Survey;

uint32_t ex_team_get_color(const ExTeam *team, bool is_marked)
{
    return ex_color_mix(team ? team->color : NO_TEAM_COLOR, 0xffffff, is_marked ? MARKED_PALLOR : 0);
}

static Tally *mix_inks(const ExWorld *world)
{
    const guint count = 2 * (world->resolved_teams->len + 1);
    Tally *inks = g_aligned_alloc(count, sizeof(Tally), sizeof(Tally));

    for (guint i = 0; i < count; i++) {
        const ExTeam *team = i / 2 == EX_NO_TEAM ? NULL : g_ptr_array_index(world->resolved_teams, i / 2 - 1);
        const uint32_t color = ex_team_get_color(team, i % 2);

        inks[i] = (Tally){(float)(color >> 16), (float)(color >> 8 & 0xff), (float)(color & 0xff), 1};
    }
    return inks;
}

static inline void add_ink(const Survey *survey, ExPoint square, Tally ink)
{
    const guint column = (guint)(square.x - survey->squares.x);
    const guint row = (guint)(square.y - survey->squares.y);

    if (column < (guint)survey->squares.width && row < (guint)survey->squares.height)
        survey->tallies[row * (guint)survey->squares.width + column] += ink;
}

static inline Tally choose_ink(const Survey *survey, const ExCharacter *character, guint slot)
{
    return survey->inks[2 * character->team + ex_is_marked(survey->marks, slot)];
}

/* It is shared among the four squares round its feet, so that a marching crowd flows and does not sparkle. */
static void count_finely(const ExCharacter *character, gpointer data)
{
    const Survey *survey = data;

    if (survey->is_shrouded && ex_shroud_hides(survey->world, ex_character_get_tile(character)))
        return;

    const Tally ink = choose_ink(survey, character, ex_place_get_slot(survey->world->place, character));
    const ExVector feet = ex_gait_estimate_feet(character, survey->moment);
    const float scale = 1.0F / (float)(1 << survey->shift);
    /* Counted from a block before the first, so that a cast rounds them down. */
    const float x = (float)feet.x * scale - (float)survey->squares.x + BLOCK - 0.5F;
    const float y = (float)feet.y * scale - (float)survey->squares.y + BLOCK - 0.5F;
    const ExPoint square = {(int)x - BLOCK + survey->squares.x, (int)y - BLOCK + survey->squares.y};
    const float east = x - (float)(int)x;
    const Tally south = ink * (y - (float)(int)y);

    add_ink(survey, square, (ink - south) * (1 - east));
    add_ink(survey, (ExPoint){square.x + 1, square.y}, (ink - south) * east);
    add_ink(survey, (ExPoint){square.x, square.y + 1}, south * (1 - east));
    add_ink(survey, (ExPoint){square.x + 1, square.y + 1}, south * east);
}

/* This reads everyone in order, and is about as quick as memory can deliver them. */
static void count_coarsely(const Survey survey)
{
    const ExCharacter *characters = ex_place_get_character(survey.world->place, 0);
    const guint count = survey.world->place->characters->len;

    for (guint slot = 0; slot < count; slot++) {
        const ExCharacter *character = &characters[slot];

        __builtin_prefetch(&characters[MIN(slot + LOOK_AHEAD, count - 1)].x);
        if (survey.is_shrouded && ex_shroud_hides(survey.world, ex_character_get_tile(character)))
            continue;
        add_ink(&survey,
                (ExPoint){character->x * EX_TILE_PIXELS >> survey.shift,
                          character->y * EX_TILE_PIXELS >> survey.shift},
                choose_ink(&survey, character, slot));
    }
}

/* @boldness is how much of its full opacity the faintest square has. */
static void paint_square(Tally tally, float tiles, float boldness, uint8_t *pixel)
{
    const float density = MIN(tally[HEADS] / tiles, 1);
    /* A head that is shared among four squares must still show. */
    const float presence = MIN(tally[HEADS] * (tiles > 1 ? MAX(SHARED_GAIN * boldness, 1) : SHARED_GAIN), 1);
    /* A square that holds one head at most has no density to show. */
    const float opacity = presence * (tiles > 1 ? boldness + (1 - boldness) * sqrtf(density) : SPECK_OPACITY);
    const Tally color = tally * (opacity * (1 - (1 - DENSEST_SHADE) * density) / tally[HEADS]);

    for (int channel = 0; channel < HEADS; channel++)
        pixel[channel] = (uint8_t)color[channel];
    pixel[HEADS] = (uint8_t)(opacity * UINT8_MAX);
}

static const Tally *tally_at(const Survey *survey, ExPoint square)
{
    return &survey->tallies[square.y * survey->squares.width + square.x];
}

static float count_heads(const Survey *survey, ExRect block)
{
    float heads = 0;

    EX_FOREACH_TILE (at, block)
        heads += (*tally_at(survey, at))[HEADS];
    return heads;
}

/* Blocks that follow each other in a row are one patch. */
static void add_patch(GArray *patches, ExRect block)
{
    ExRect *last = patches->len > 0 ? &g_array_index(patches, ExRect, patches->len - 1) : NULL;

    if (last && last->y == block.y && last->x + last->width == block.x)
        last->width += block.width;
    else
        g_array_append_val(patches, block);
}

static void paint(const Survey *survey, ExVeil *veil)
{
    const ExRect blocks = {0, 0, survey->squares.width / BLOCK, survey->squares.height / BLOCK};
    const float span = (float)veil->side / EX_TILE_PIXELS;

    EX_FOREACH_TILE (position, blocks) {
        const ExRect block = {position.x * BLOCK, position.y * BLOCK, BLOCK, BLOCK};
        const float heads = count_heads(survey, block);

        if (heads == 0)
            continue;
        add_patch(veil->patches, block);

        const float boldness = CLAMP(FEW_HEADS / heads, THINNEST_OPACITY, 1);
        EX_FOREACH_TILE (at, block) {
            const Tally tally = *tally_at(survey, at);

            if (tally[HEADS] > 0)
                paint_square(tally, span * span, boldness,
                             &veil->pixels[4 * (at.y * veil->squares.width + at.x)]);
        }
    }
}

static int find_block(int tile, int side)
{
    return ex_floor_divide(tile * EX_TILE_PIXELS, side * BLOCK);
}

static ExRect cover_with_blocks(ExRect area, int side)
{
    const ExRect blocks = ex_rect_between(
        (ExPoint){find_block(area.x, side), find_block(area.y, side)},
        (ExPoint){find_block(area.x + area.width, side), find_block(area.y + area.height, side)});

    return (ExRect){blocks.x * BLOCK, blocks.y * BLOCK, blocks.width * BLOCK, blocks.height * BLOCK};
}

ExVeil ex_multitude_survey(const ExWorld *world, double moment, const GByteArray *marks, ExRect area,
                           double least_side)
{
    /* In squares smaller than a tile, even the densest crowd would be mostly gaps. */
    const int shift = (int)ceil(log2(CLAMP(least_side, EX_TILE_PIXELS, EX_MAP_MAX_SIZE * EX_TILE_PIXELS)));
    const ExRect squares = cover_with_blocks(area, 1 << shift);
    const size_t count = (size_t)squares.width * (size_t)squares.height;
    Survey survey = {world,           marks,
                     moment,          shift,
                     squares,         g_aligned_alloc0(count, sizeof(Tally), sizeof(Tally)),
                     mix_inks(world), ex_shroud_is_on(world)};
    ExVeil veil = {squares, 1 << shift, g_malloc0_n(count, 4), g_array_new(FALSE, FALSE, sizeof(ExRect))};

    if (veil.side <= WIDEST_FINE_SIDE)
        ex_place_foreach_in(world->place, area, count_finely, &survey);
    else
        count_coarsely(survey);
    paint(&survey, &veil);
    g_aligned_free(survey.inks);
    g_aligned_free(survey.tallies);
    return veil;
}
