#include "modes/ai-overlay.h"

#include "modes/marks.h"
#include "modes/selection.h"
#include "sim/sight.h"

#define SIGHTING_COLOR UINT32_C(0xff7800ff)
#define WANDER_COLOR UINT32_C(0x99c1f1ff)
#define REACHED_COLOR UINT32_C(0x57e389ff)
#define UNREACHED_COLOR UINT32_C(0xf66151ff)
#define BEYOND_COLOR UINT32_C(0x241f3190)

/* Past these, more would only be clutter. */
enum {
    MOST_RINGS = 3000,
    MOST_WATCHERS = 120,
    MOST_LABELS = 40,
    MOST_ARROWS_EACH = 6,
    MOST_REACHES = 24,
    MOST_HATCHED_TILES = 60000
};

enum {
    SIGHT_OPACITY = 0x38,
    CHOSEN_SIGHT_OPACITY = 0x60,
    LABEL_LIFT = -10,
    NO_TEAM_COLOR = 0xffffff
};

static const uint32_t level_colors[] = {[EX_INDEPENDENCE_AVOID] = 0xffffff,
                                        [EX_INDEPENDENCE_GUARD] = 0x3584e4,
                                        [EX_INDEPENDENCE_HARASS] = 0xf5c211,
                                        [EX_INDEPENDENCE_DESTROY] = 0xe01b24};

static void gather(const ExCharacter *character, gpointer characters)
{
    g_ptr_array_add(characters, (gpointer)character);
}

static GPtrArray *list_in(const ExWorld *world, ExRect area)
{
    GPtrArray *characters = g_ptr_array_new();

    area = ex_rect_intersect(area, ex_map_get_area(world->place->terrain->map));
    if (!ex_rect_is_empty(area))
        ex_place_foreach_in(world->place, area, gather, characters);
    return characters;
}

static bool is_thing(const ExWorld *world, const ExCharacter *character)
{
    return ex_world_get_type(world, character)->nature == EX_NATURE_OBJECT;
}

static bool is_enemy(const ExWorld *world, const ExCharacter *character, const ExCharacter *other)
{
    return other != character && !is_thing(world, other) && !ex_world_are_friends(world, character, other);
}

static ExRect get_sight_box(const ExWorld *world, const ExCharacter *character)
{
    return ex_rect_intersect(ex_rect_grow(ex_rect_of_point(ex_character_get_tile(character)),
                                          ex_world_get_type(world, character)->sight),
                             ex_map_get_area(world->place->terrain->map));
}

static ExVector locate(const ExCharacter *character)
{
    return ex_tile_get_centre(ex_character_get_tile(character));
}

void ex_ai_overlay_fill_where(ExFrame *frame, ExLayer layer, ExRect area, int side, ExSquareTest test,
                              gconstpointer data, uint32_t color)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x, start = x; x <= area.x + area.width; x++) {
            if (x < area.x + area.width && test((ExPoint){x, y}, data))
                continue;
            if (x > start)
                ex_frame_fill_tiles(frame, layer, (ExRect){start * side, y * side, (x - start) * side, side},
                                    color);
            start = x + 1;
        }
    }
}

typedef struct {
    const ExWorld *world;
    const ExCharacter *character;
} Watcher;

static bool is_in_sight(ExPoint at, gconstpointer data)
{
    const Watcher *watcher = data;

    return ex_sight_covers(watcher->world, watcher->character, at) &&
           ex_sight_is_clear(watcher->world->place->terrain, ex_character_get_tile(watcher->character), at);
}

static void draw_sight(ExFrame *frame, const ExWorld *world, const ExCharacter *character, bool is_selected)
{
    const ExTeam *team = ex_world_get_team(world, character);

    ex_ai_overlay_fill_where(
        frame, EX_LAYER_GROUND, get_sight_box(world, character), 1, is_in_sight, &(Watcher){world, character},
        (team ? team->color : NO_TEAM_COLOR) << 8 | (is_selected ? CHOSEN_SIGHT_OPACITY : SIGHT_OPACITY));
}

static int compare_nearness(gconstpointer a, gconstpointer b, gpointer character)
{
    const ExPoint from = ex_character_get_tile(character);
    const int64_t first =
        ex_point_distance_squared(from, ex_character_get_tile(*(const ExCharacter *const *)a));
    const int64_t second =
        ex_point_distance_squared(from, ex_character_get_tile(*(const ExCharacter *const *)b));

    return (first > second) - (first < second);
}

/* The nearest first. */
static GPtrArray *list_enemies(const ExWorld *world, const ExCharacter *character, ExRect area)
{
    GPtrArray *enemies = list_in(world, area);

    for (guint i = enemies->len; i > 0; i--) {
        if (!is_enemy(world, character, g_ptr_array_index(enemies, i - 1)))
            g_ptr_array_remove_index_fast(enemies, i - 1);
    }
    g_ptr_array_sort_with_data(enemies, compare_nearness, (gpointer)character);
    return enemies;
}

static void draw_sightings(ExFrame *frame, const ExWorld *world, const ExCharacter *character, guint most)
{
    g_autoptr(GPtrArray) enemies = list_enemies(world, character, get_sight_box(world, character));

    for (guint i = 0; most > 0 && i < enemies->len; i++) {
        if (ex_sight_can_see(world, character, g_ptr_array_index(enemies, i))) {
            ex_mark_arrow(frame, locate(character), locate(g_ptr_array_index(enemies, i)), SIGHTING_COLOR);
            most--;
        }
    }
}

void ex_ai_overlay_draw_watcher(ExFrame *frame, const ExWorld *world, const ExCharacter *character)
{
    draw_sight(frame, world, character, true);
    draw_sightings(frame, world, character, MOST_ARROWS_EACH);
}

void ex_ai_overlay_draw_wandering(ExFrame *frame, ExRect start, int distance)
{
    const ExRect area =
        ex_rect_intersect(ex_rect_grow(start, distance), ex_map_get_area(frame->terrain->map));

    if (distance > 0)
        ex_frame_outline_tiles(frame, EX_LAYER_TOP, area, 2, WANDER_COLOR);
}

static bool is_shown(ExAudience audience, bool is_selected)
{
    return audience == EX_SHOWN_FOR_EVERYONE || (audience == EX_SHOWN_FOR_SELECTED && is_selected);
}

static void draw_wandering(ExEditor *editor, ExAudience audience, ExFrame *frame)
{
    const GPtrArray *placements = ex_editor_get_mission(editor)->characters;
    const ExRect in_view = ex_camera_get_tiles(&frame->camera);

    for (guint i = 0, drawn = 0; i < placements->len && drawn < MOST_RINGS; i++) {
        const ExPlacement *placement = g_ptr_array_index(placements, i);

        if (placement->wander > 0 && is_shown(audience, ex_selection_has(editor, placement->id)) &&
            !ex_rect_is_empty(ex_rect_intersect(ex_rect_grow(placement->area, placement->wander), in_view))) {
            ex_ai_overlay_draw_wandering(frame, placement->area, placement->wander);
            drawn++;
        }
    }
}

static void draw_level(ExFrame *frame, const ExCharacter *character, bool with_label)
{
    const uint32_t color = level_colors[character->independence];
    const ExVector radii = {EX_TILE_PIXELS * 0.45, EX_TILE_PIXELS * 0.28};

    ex_frame_add_ellipse(frame, EX_LAYER_GROUND, locate(character), radii, 3, color << 8 | UINT8_MAX);
    if (with_label)
        ex_frame_add_label(frame, &(ExLabel){_(ex_independence_choices[character->independence].label),
                                             .at = locate(character), .color = ex_mark_choose_ink(color),
                                             .background = color << 8 | UINT8_MAX, .lift = LABEL_LIFT});
}

/* Of a crowd, it is the first member. */
static const ExCharacter *find_first_selected(ExEditor *editor)
{
    const ExPlacement *first = editor->selection->len > 0
                                   ? ex_mission_find_placement(ex_editor_get_mission(editor),
                                                               g_array_index(editor->selection, int32_t, 0))
                                   : NULL;

    return first ? ex_placement_find_character(ex_editor_get_world(editor), first) : NULL;
}

typedef struct {
    const ExIslands *islands; /* NULL for someone who can fly anywhere */
    uint32_t island;
} Range;

static Range find_range(ExEditor *editor, const ExCharacter *character)
{
    const ExCharacterType *type = ex_world_get_type(ex_editor_get_world(editor), character);

    if (type->mobility > EX_MOST_WALKING_MOBILITY)
        return (Range){0};

    const ExIslands *islands =
        ex_navigator_get_islands(ex_editor_get_navigator(editor), ex_mobility_of(type));
    return (Range){islands, ex_islands_get(islands, ex_map_clamp_to_area(editor->terrain->map,
                                                                         ex_character_get_tile(character)))};
}

static bool is_beyond(ExPoint at, gconstpointer data)
{
    const Range *range = data;

    return range->islands && ex_islands_get(range->islands, at) != range->island;
}

static void draw_reach(ExEditor *editor, const ExCharacter *character, ExFrame *frame)
{
    const ExRect in_view =
        ex_rect_intersect(ex_camera_get_tiles(&frame->camera), ex_map_get_area(editor->terrain->map));
    const Range range = find_range(editor, character);

    if (in_view.width * in_view.height > MOST_HATCHED_TILES)
        return;

    g_autoptr(GPtrArray) enemies = list_enemies(ex_editor_get_world(editor), character, in_view);
    ex_ai_overlay_fill_where(frame, EX_LAYER_HATCHED, in_view, 1, is_beyond, &range, BEYOND_COLOR);
    for (guint i = 0; i < MIN(enemies->len, MOST_REACHES); i++) {
        const ExCharacter *enemy = g_ptr_array_index(enemies, i);

        if (is_beyond(ex_character_get_tile(enemy), &range))
            ex_mark_cross(frame, locate(enemy), UNREACHED_COLOR);
        else
            ex_frame_add_line(frame, EX_LAYER_GROUND, locate(character), locate(enemy), 2, REACHED_COLOR);
    }
}

void ex_ai_overlay_draw(ExEditor *editor, const ExAiOptions *options, ExFrame *frame)
{
    const ExWorld *world = ex_editor_get_world(editor);
    const ExCharacter *first = find_first_selected(editor);

    draw_wandering(editor, options->wandering, frame);
    if (options->reach && first)
        draw_reach(editor, first, frame);
    if (ex_camera_is_far(&frame->camera))
        return;

    g_autoptr(GPtrArray) in_view = list_in(world, ex_camera_get_tiles(&frame->camera));
    guint n_watchers[2] = {0};
    for (guint i = 0; i < MIN(in_view->len, MOST_RINGS); i++) {
        const ExCharacter *character = g_ptr_array_index(in_view, i);
        const bool is_selected = ex_selection_has(editor, ex_character_get_placement(character));

        if (is_thing(world, character))
            continue;
        draw_level(frame, character, in_view->len <= MOST_LABELS || character == first);
        if (n_watchers[is_selected]++ >= MOST_WATCHERS)
            continue;
        if (is_shown(options->sight, is_selected))
            draw_sight(frame, world, character, is_selected);
        if (is_shown(options->sightings, is_selected))
            draw_sightings(frame, world, character, character == first ? MOST_ARROWS_EACH : 1);
    }
}

char *ex_ai_describe_selected(ExEditor *editor)
{
    const ExWorld *world = ex_editor_get_world(editor);
    const ExCharacter *character = find_first_selected(editor);
    guint enemies = 0;
    guint seen = 0;
    guint seeing = 0;
    guint reached = 0;

    if (!character)
        return NULL;

    const Range range = find_range(editor, character);
    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        const ExCharacter *other = ex_place_get_character(world->place, slot);
        const ExPoint tile = ex_character_get_tile(other);

        if (!is_enemy(world, character, other) ||
            !ex_rect_contains(ex_map_get_area(editor->terrain->map), tile))
            continue;
        enemies++;
        reached += !is_beyond(tile, &range);
        if (ex_point_count_steps(tile, ex_character_get_tile(character)) > EX_MOST_SIGHT)
            continue;
        seen += ex_sight_can_see(world, character, other);
        seeing += ex_sight_can_see(world, other, character);
    }
    if (enemies == 0)
        return g_strdup(_("It has no enemies here."));
    return g_strdup_printf(ngettext("Of %'u enemy, it sees %'u, is seen by %'u and can reach %'u.",
                                    "Of %'u enemies, it sees %'u, is seen by %'u and can reach %'u.",
                                    enemies),
                           enemies, seen, seeing, reached);
}
