#include "render/multitude.h"

#include <math.h>

enum {
    NO_TEAM_COLOR = 0xffffff,
    MARKED_PALLOR = 60,
    /* In squares wider than this, a step is too small a change to need fading from one to the next. */
    WIDEST_FADING_SPAN = 2,
    /* A stray is one of so few in a block of squares this wide. */
    MOST_STRAYS_A_BLOCK = 2,
    BLOCK = 8,
    LOOK_AHEAD = 24,
};

#define THINNEST_OPACITY 0.3F
#define DENSEST_SHADE 0.72F

/* Red, green and blue, each summed over those in a square, and how many they are. */
typedef float Tally __attribute__((vector_size(4 * sizeof(float))));

enum {
    HEADS = 3
};

typedef struct {
    const ExPlace *place;
    const GByteArray *marks;
    double moment;
    int shift;      /* from tiles to squares */
    ExRect squares; /* whole blocks */
    Tally *tallies;
    Tally *inks; /* one head of each team, plain and then marked */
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

static inline void add_ink(const Survey *survey, ExPoint tile, Tally ink)
{
    const guint column = (guint)((tile.x >> survey->shift) - survey->squares.x);
    const guint row = (guint)((tile.y >> survey->shift) - survey->squares.y);

    if (column < (guint)survey->squares.width && row < (guint)survey->squares.height)
        survey->tallies[row * (guint)survey->squares.width + column] += ink;
}

static inline Tally choose_ink(const Survey *survey, const ExCharacter *character, guint slot)
{
    return survey->inks[2 * character->team + ex_is_marked(survey->marks, slot)];
}

/* A walker fades from the square that it leaves into the next, so that a marching crowd does not sparkle. */
static void count_fading(const ExCharacter *character, gpointer data)
{
    const Survey *survey = data;
    const Tally ink = choose_ink(survey, character, ex_place_get_slot(survey->place, character));
    const float ticks = (float)MAX(character->step_end - character->step_start, 1);
    const float left = CLAMP((float)(character->step_end - survey->moment) / ticks, 0, 1);

    add_ink(survey, ex_character_get_tile(character), ink * (1 - left));
    add_ink(survey, ex_character_get_origin(character), ink * left);
}

/* This reads everyone, and is as quick as memory can deliver them. */
static void count_all(const Survey survey)
{
    const ExCharacter *characters = ex_place_get_character(survey.place, 0);
    const guint count = survey.place->characters->len;

    for (guint slot = 0; slot < count; slot++) {
        __builtin_prefetch(&characters[MIN(slot + LOOK_AHEAD, count - 1)].x);
        add_ink(&survey, ex_character_get_tile(&characters[slot]),
                choose_ink(&survey, &characters[slot], slot));
    }
}

static void paint_square(Tally tally, float tiles, uint8_t *pixel)
{
    const float density = MIN(tally[HEADS] / tiles, 1);
    const float opacity = MIN(tally[HEADS], 1) * (THINNEST_OPACITY + (1 - THINNEST_OPACITY) * sqrtf(density));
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

static void note_stray(const Survey *survey, ExPoint square, GArray *strays)
{
    const Tally tally = *tally_at(survey, square);
    const Tally color = tally / tally[HEADS];
    const double pixels = EX_TILE_PIXELS << survey->shift;
    const ExStray stray = {
        {(survey->squares.x + square.x + 0.5) * pixels, (survey->squares.y + square.y + 0.5) * pixels},
        (uint32_t)color[0] << 16 | (uint32_t)color[1] << 8 | (uint32_t)color[2]};

    g_array_append_val(strays, stray);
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

static void paint(const Survey *survey, ExMultitude *multitude)
{
    const ExRect blocks = {0, 0, survey->squares.width / BLOCK, survey->squares.height / BLOCK};
    ExVeil *veil = &multitude->veil;

    EX_FOREACH_TILE (position, blocks) {
        const ExRect block = {position.x * BLOCK, position.y * BLOCK, BLOCK, BLOCK};
        const float heads = count_heads(survey, block);

        if (heads == 0)
            continue;
        add_patch(veil->patches, block);
        EX_FOREACH_TILE (at, block) {
            const Tally tally = *tally_at(survey, at);

            if (tally[HEADS] > 0)
                paint_square(tally, (float)(veil->span * veil->span),
                             &veil->pixels[4 * (at.y * veil->squares.width + at.x)]);
            if (tally[HEADS] >= 0.5F && heads < MOST_STRAYS_A_BLOCK + 0.5F)
                note_stray(survey, at, multitude->strays);
        }
    }
}

static ExRect cover_with_blocks(ExRect area, int span)
{
    const int tiles = span * BLOCK;
    const ExRect blocks =
        ex_rect_between((ExPoint){ex_floor_divide(area.x, tiles), ex_floor_divide(area.y, tiles)},
                        (ExPoint){ex_floor_divide(area.x + area.width - 1, tiles),
                                  ex_floor_divide(area.y + area.height - 1, tiles)});

    return (ExRect){blocks.x * BLOCK, blocks.y * BLOCK, blocks.width * BLOCK, blocks.height * BLOCK};
}

ExMultitude ex_multitude_survey(const ExWorld *world, double moment, const GByteArray *marks, ExRect area,
                                double least_span)
{
    const int shift = (int)ceil(log2(CLAMP(least_span, 1, EX_MAP_MAX_SIZE)));
    const ExRect squares = cover_with_blocks(area, 1 << shift);
    const size_t count = (size_t)squares.width * (size_t)squares.height;
    Survey survey = {world->place,   marks,   moment,
                     shift,          squares, g_aligned_alloc0(count, sizeof(Tally), sizeof(Tally)),
                     mix_inks(world)};
    ExMultitude multitude = {
        {squares, 1 << shift, g_malloc0_n(count, 4), g_array_new(FALSE, FALSE, sizeof(ExRect))},
        g_array_new(FALSE, FALSE, sizeof(ExStray))};

    if (1 << shift <= WIDEST_FADING_SPAN)
        ex_place_foreach_in(world->place, ex_rect_grow(area, 1 + (1 << shift)), count_fading, &survey);
    else
        count_all(survey);
    paint(&survey, &multitude);
    g_aligned_free(survey.inks);
    g_aligned_free(survey.tallies);
    return multitude;
}

void ex_multitude_clear(ExMultitude *multitude)
{
    ex_veil_clear(&multitude->veil);
    g_clear_pointer(&multitude->strays, g_array_unref);
}
