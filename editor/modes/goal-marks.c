/* Objectives as they show on the map. */
#include "document/objective-facts.h"
#include "modes/goals.h"
#include "modes/marks.h"
#include "render/scene.h"

#define CASING_COLOR UINT32_C(0xffffffd0)

enum {
    MOST_RINGS = 1500,
    MOST_SHADED_TILES = 256 * 256,
    FILL_OPACITY = 0x30,
    CHOSEN_FILL_OPACITY = 0x58,
    FAINT_OPACITY = 0xc8,
    LABEL_DROP = 14
};

const ExAimLook *ex_aim_get_look(ExAim aim)
{
    static const ExAimLook looks[EX_N_AIMS] = {
        [EX_AIM_REACH] = {N_("Reach an Area"), "ex-reach-symbolic", 0x26a269},
        [EX_AIM_REACH_REGION] = {N_("Reach a Region"), "ex-regions-symbolic", 0x26a269},
        [EX_AIM_GATHER] = {N_("Gather"), "ex-inventory-symbolic", 0xf6d32d},
        [EX_AIM_DEFEAT] = {N_("Defeat"), "ex-defeat-symbolic", 0xe01b24},
        [EX_AIM_PROTECT] = {N_("Protect"), "ex-protect-symbolic", 0x1c71d8},
        [EX_AIM_SURVIVE] = {N_("Survive"), "ex-survive-symbolic", 0x9141ac},
        [EX_AIM_TIME_LIMIT] = {N_("Time Limit"), "ex-time-limit-symbolic", 0xff7800},
        [EX_AIM_CUSTOM] = {N_("Custom"), "ex-goals-symbolic", 0x77767b},
    };

    return &looks[aim];
}

/* Finds what an objective is about and, with a frame, rings those of them that are in view. */
typedef struct {
    const ExWorld *world;
    ExFrame *frame;
    ExRect in_view;
    uint32_t color;
    double width;
    guint n_rings;
    ExRect bounds;
    ExPoint lowest; /* of those in view */
} Finder;

static void find_at(Finder *finder, ExPoint at, const ExCharacter *character)
{
    const ExVector radii = {EX_TILE_PIXELS * 0.62, EX_TILE_PIXELS * 0.36};

    finder->bounds = ex_rect_union(finder->bounds, ex_rect_of_point(at));
    if (!finder->frame || !ex_rect_contains(finder->in_view, at) || finder->n_rings >= MOST_RINGS)
        return;
    if (finder->n_rings++ == 0 || at.y > finder->lowest.y)
        finder->lowest = at;
    ex_frame_add_ellipse(finder->frame, EX_LAYER_GROUND,
                         character ? ex_scene_locate(finder->world, character, finder->world->tick)
                                   : ex_tile_get_centre(at),
                         radii, finder->width, finder->color);
}

static void find_character(const ExCharacter *character, gpointer finder)
{
    find_at(finder, ex_character_get_tile(character), character);
}

static void find_subjects(Finder *finder, const ExObjective *objective)
{
    const GPtrArray *piles = finder->world->place->piles;
    const char *item = ex_objective_get_item(objective);

    for (guint i = 0; item && i < piles->len; i++) {
        const ExPile *pile = g_ptr_array_index(piles, i);

        if (g_str_equal(pile->item, item))
            find_at(finder, (ExPoint){pile->x, pile->y}, NULL);
    }
    ex_objective_foreach_character(finder->world, objective, find_character, finder);
}

static ExRect get_area(ExEditor *editor, const ExObjective *objective)
{
    return ex_operand_get_area(ex_editor_get_mission(editor), ex_aim_find_operand(objective, "area"));
}

ExRect ex_goals_locate(ExEditor *editor, const ExObjective *objective)
{
    Finder finder = {ex_editor_get_world(editor), .bounds = get_area(editor, objective)};

    if (ex_rect_is_empty(finder.bounds))
        find_subjects(&finder, objective);
    return finder.bounds;
}

static ExVector get_middle(ExRect area)
{
    return (ExVector){(area.x + area.width / 2.0) * EX_TILE_PIXELS,
                      (area.y + area.height / 2.0) * EX_TILE_PIXELS};
}

/* Returns the tiles round those that it has shaded. */
static ExRect shade_region(ExFrame *frame, int64_t region, uint32_t color)
{
    const ExRect tiles =
        ex_rect_intersect(ex_camera_get_tiles(&frame->camera), ex_map_get_area(frame->terrain->map));
    ExRect bounds = {0};

    for (int y = tiles.y; tiles.width * tiles.height <= MOST_SHADED_TILES && y < tiles.y + tiles.height;
         y++) {
        for (int x = tiles.x; x < tiles.x + tiles.width; x++) {
            ExRect run = {x, y, 0, 1};

            while (x < tiles.x + tiles.width &&
                   ex_terrain_get_tile(frame->terrain, (ExPoint){x, y}).region == region)
                x++;
            run.width = x - run.x;
            if (run.width > 0) {
                ex_frame_fill_tiles(frame, EX_LAYER_GROUND, run, color);
                bounds = ex_rect_union(bounds, run);
            }
        }
    }
    return bounds;
}

static void add_text(ExFrame *frame, const ExObjective *objective, ExVector at, int lift, bool is_chosen)
{
    const ExAimLook *look = ex_aim_get_look(ex_aim_of(objective));

    ex_frame_add_label(frame, &(ExLabel){ex_objective_get_label(objective), _(look->label), at,
                                         ex_mark_choose_ink(look->color),
                                         look->color << 8 | (is_chosen ? UINT8_MAX : FAINT_OPACITY), lift,
                                         .is_urgent = is_chosen});
}

/* Returns the tiles round its place. */
static ExRect draw_place(ExEditor *editor, ExFrame *frame, const ExObjective *objective, bool is_chosen)
{
    const uint32_t color = ex_aim_get_look(EX_AIM_REACH)->color << 8;
    const uint32_t fill = color | (is_chosen ? CHOSEN_FILL_OPACITY : FILL_OPACITY);
    const bool has_handles = is_chosen && ex_objective_find_mark(ex_editor_get_mission(editor), objective);
    const ExRect area = get_area(editor, objective);

    if (ex_aim_of(objective) == EX_AIM_REACH_REGION)
        return shade_region(frame, ex_objective_get_number(objective, "region", EX_UNSET), fill);
    if (ex_rect_is_empty(area))
        return area;
    ex_frame_fill_tiles(frame, EX_LAYER_GROUND, area, fill);
    ex_frame_outline_tiles(frame, EX_LAYER_TOP, area, is_chosen ? 7 : 4, CASING_COLOR);
    ex_frame_outline_tiles(frame, EX_LAYER_TOP, area, is_chosen ? 4 : 2, color | UINT8_MAX);
    for (int corner = 0; has_handles && corner < EX_GOAL_CORNERS; corner++)
        ex_mark_handle(frame, ex_goals_locate_handle(area, corner), EX_OPAQUE_WHITE);
    return area;
}

/* Those who must reach a place or hold out are often everyone, and so show only for the chosen objective. */
static void draw_objective(ExEditor *editor, ExFrame *frame, const ExObjective *objective, bool is_chosen)
{
    const ExAim aim = ex_aim_of(objective);
    const bool has_place = ex_aim_is_travel(aim);
    const ExRect place = has_place ? draw_place(editor, frame, objective, is_chosen) : (ExRect){0};
    Finder finder = {ex_editor_get_world(editor), frame, ex_camera_get_tiles(&frame->camera),
                     ex_aim_get_look(aim)->color << 8 | (is_chosen ? UINT8_MAX : FAINT_OPACITY),
                     is_chosen ? 4 : 2};

    if (is_chosen || (!has_place && aim != EX_AIM_SURVIVE))
        find_subjects(&finder, objective);
    if (!ex_rect_is_empty(place) && !ex_rect_is_empty(finder.bounds) &&
        ex_rect_is_empty(ex_rect_intersect(place, finder.bounds))) {
        const ExVector from = get_middle(finder.bounds);

        ex_mark_arrow(frame, from,
                      (ExVector){CLAMP(from.x, place.x * (double)EX_TILE_PIXELS,
                                       (place.x + place.width) * (double)EX_TILE_PIXELS),
                                 CLAMP(from.y, place.y * (double)EX_TILE_PIXELS,
                                       (place.y + place.height) * (double)EX_TILE_PIXELS)},
                      finder.color);
    }
    if (!ex_rect_is_empty(place))
        add_text(frame, objective, get_middle(place), 0, is_chosen);
    else if (finder.n_rings > 0)
        add_text(frame, objective, ex_tile_get_centre(finder.lowest), -LABEL_DROP, is_chosen);
}

void ex_goals_draw(ExEditor *editor, ExFrame *frame)
{
    const GPtrArray *objectives = ex_editor_get_mission(editor)->objectives;
    const ExObjective *chosen = ex_goals_get_chosen(editor, &ex_objective_record);
    const ExPhase *phase = ex_goals_get_chosen(editor, &ex_phase_record);

    for (guint i = 0; !editor->current->is_hidden && i < objectives->len; i++) {
        const ExObjective *objective = g_ptr_array_index(objectives, i);

        if (!phase || !objective->phase || g_str_equal(objective->phase, phase->id))
            draw_objective(editor, frame, objective, objective == chosen);
    }
}
