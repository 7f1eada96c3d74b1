#include "render/indicators.h"

#include "render/appearance.h"
#include "sim/vitals.h"

enum {
    /* More would be a thicket, so then the selected stand in rings instead, and nobody has a bar. */
    MOST_INDICATED = 200,
    SELECTION_CORNER = 7,
    BAR_HALF_WIDTH = 12,
    BAR_GAP = 6,
    SICK_COLOR = 0xa8d020,
    THIRST_COLOR = 0xffd060,
};

#define BAR_HEIGHT 3.0
#define LEAST_BAR_ZOOM 0.45

typedef struct {
    ExVector feet;
    ExBody body;
    int health; /* these two in percent */
    int experience;
    bool is_selected;
    bool learns;
    bool is_sick;
    bool is_thirsty;
    bool is_obscured; /* its corners would not show under the figures: it is in the dark, or on a floor */
} Indicator;

GArray *ex_indicators_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Indicator));
}

void ex_indicators_note(GArray *indicators, const ExWorld *world, const ExCharacter *character,
                        const ExFigure *figure, bool is_selected)
{
    const ExCharacterType *type = ex_world_get_type(world, character);
    const ExConduct *conduct = ex_world_get_conduct(world, character);
    const Indicator indicator = {
        ex_figure_get_feet(figure),
        ex_appearance_get_body(world, character),
        character->health * 100 / ex_world_get_full_health(world, character),
        character->experience * 100 / EX_MOST_EXPERIENCE,
        is_selected,
        type->nature != EX_NATURE_OBJECT,
        ex_conduct_has(conduct, EX_CONDITION_SICK),
        conduct->thirst >= EX_MOST_THIRST * 3 / 4,
        world->place->weather.dark ||
            ex_terrain_get_tile(world->place->terrain, ex_character_get_tile(character)).building};
    const bool is_suffering = conduct->stance != EX_STANCE_IDLE || !ex_character_type_is_living(type) ||
                              ex_vitals_is_drowning(world, character);

    if (is_selected || indicator.is_sick || indicator.is_thirsty ||
        (character->health < ex_world_get_full_health(world, character) && is_suffering))
        g_array_append_val(indicators, indicator);
}

/* The corners of a white square round a body. */
static void add_corners(ExFrame *frame, ExLayer layer, ExVector feet, ExBody body)
{
    const double width = frame->camera.zoom >= 1 ? 2 : 1;

    for (int corner = 0; corner < 4; corner++) {
        const int right = corner % 2 ? 1 : -1;
        const int down = corner / 2 ? 1 : -1;
        const ExVector at = {feet.x + right * (body.half_width + 1),
                             feet.y + (down > 0 ? EX_BODY_DEPTH : -body.height - 2)};

        for (int pass = 0; pass < 2; pass++) {
            const uint32_t color = pass == 0 ? ex_rgba(0x000000, 0x50) : EX_OPAQUE_WHITE;

            ex_frame_add_line(frame, layer, at, (ExVector){at.x - right * SELECTION_CORNER, at.y},
                              width + 2 - 2 * pass, color);
            ex_frame_add_line(frame, layer, at, (ExVector){at.x, at.y - down * SELECTION_CORNER},
                              width + 2 - 2 * pass, color);
        }
    }
}

/* @colors are for less than a third, less than two thirds, and more. */
static void add_bar(ExFrame *frame, ExVector middle, int percent, const uint32_t colors[3])
{
    const ExVector from = {middle.x - BAR_HALF_WIDTH, middle.y - BAR_HEIGHT / 2};
    const double rim = 1 / MAX(frame->camera.zoom, 1);

    ex_frame_fill_box(frame, EX_LAYER_TOP, (ExVector){from.x - rim, from.y - rim},
                      (ExVector){middle.x + BAR_HALF_WIDTH + rim, from.y + BAR_HEIGHT + rim},
                      ex_rgba(0x20140a, 0xb0));
    if (percent > 0)
        ex_frame_fill_box(frame, EX_LAYER_TOP, from,
                          (ExVector){from.x + 2 * BAR_HALF_WIDTH * percent / 100.0, from.y + BAR_HEIGHT},
                          ex_rgba(colors[MIN(percent * 3 / 100, 2)], UINT8_MAX));
}

static void add_badge(ExFrame *frame, ExVector at, uint32_t color)
{
    ex_frame_add_ellipse(frame, EX_LAYER_TOP, at, (ExVector){2, 2}, 5 * frame->camera.zoom,
                         ex_rgba(0x20140a, 0xb0));
    ex_frame_add_ellipse(frame, EX_LAYER_TOP, at, (ExVector){1.5, 1.5}, 3 * frame->camera.zoom,
                         ex_rgba(color, UINT8_MAX));
}

static void add_bars(ExFrame *frame, const Indicator *indicator)
{
    static const uint32_t healths[] = {0xe03020, 0xf09820, 0x48c038};
    static const uint32_t experiences[] = {0x2840a8, 0x3878e8, 0x90d0ff};
    const ExVector top = {indicator->feet.x, indicator->feet.y - indicator->body.height - BAR_GAP};

    add_bar(frame, top, MAX(indicator->health, 1), healths);
    if (indicator->is_selected && indicator->learns)
        add_bar(frame, (ExVector){top.x, indicator->feet.y + EX_BODY_DEPTH + BAR_GAP - 1},
                indicator->experience, experiences);
    if (indicator->is_sick)
        add_badge(frame, (ExVector){top.x + BAR_HALF_WIDTH + BAR_GAP, top.y}, SICK_COLOR);
    if (indicator->is_thirsty)
        add_badge(frame, (ExVector){top.x - BAR_HALF_WIDTH - BAR_GAP, top.y}, THIRST_COLOR);
}

void ex_indicators_add(ExFrame *frame, const GArray *indicators)
{
    guint n_selected = 0;

    for (guint i = 0; i < indicators->len; i++)
        n_selected += g_array_index(indicators, Indicator, i).is_selected;
    for (guint i = 0; i < indicators->len; i++) {
        const Indicator *indicator = &g_array_index(indicators, Indicator, i);

        if (indicator->is_selected && n_selected > MOST_INDICATED)
            g_array_append_val(frame->rings, indicator->feet);
        else if (indicator->is_selected)
            add_corners(frame, indicator->is_obscured ? EX_LAYER_TOP : EX_LAYER_GROUND, indicator->feet,
                        indicator->body);
        if (frame->camera.zoom >= LEAST_BAR_ZOOM &&
            (indicator->is_selected ? n_selected : indicators->len) <= MOST_INDICATED)
            add_bars(frame, indicator);
    }
}
