/* What characters see, and what the player does not. */
#include "modes/ai-overlay.h"
#include "modes/play-overlays-private.h"
#include "render/multitude.h"
#include "sim/shroud.h"
#include "sim/sight.h"

#define SHROUD_COLOR UINT32_C(0x2a0f4a98)
#define SHROUD_EDGE_COLOR UINT32_C(0xdc8addff)

enum {
    MOST_WATCHERS = 256,
    MOST_SIGHT_TILES = 128 * 128,
    SIGHT_OPACITY = 0x40,
    EDGE_WIDTH = 2, /* both in view pixels */
    LEAST_SHROUD_SQUARE = 4
};

/* Some of the squares in view. */
typedef struct {
    ExRect squares;
    int stride;
    bool *has;
} Patch;

static Patch patch_new(const ExOverlayScene *scene, int stride)
{
    const ExRect squares = ex_overlay_get_squares(scene, stride);

    return (Patch){squares, stride, g_new0(bool, (size_t)squares.width *(size_t)squares.height)};
}

static bool *patch_at(const Patch *patch, ExPoint square)
{
    return &patch->has[(square.y - patch->squares.y) * patch->squares.width + square.x - patch->squares.x];
}

static bool is_in_patch(ExPoint square, gconstpointer patch)
{
    return *patch_at(patch, square);
}

/* Takes @patch. */
static void draw_patch(ExFrame *frame, Patch patch, uint32_t fill, uint32_t edge)
{
    const int stride = patch.stride;

    ex_ai_overlay_fill_where(frame, EX_LAYER_TOP, patch.squares, stride, is_in_patch, &patch, fill);
    EX_FOREACH_TILE (at, patch.squares) {
        const ExVector corner = ex_tile_get_corner((ExPoint){at.x * stride, at.y * stride});
        const ExVector far = ex_tile_get_corner((ExPoint){(at.x + 1) * stride, (at.y + 1) * stride});

        if (at.x > patch.squares.x && *patch_at(&patch, at) != *patch_at(&patch, (ExPoint){at.x - 1, at.y}))
            ex_frame_add_line(frame, EX_LAYER_TOP, corner, (ExVector){corner.x, far.y}, EDGE_WIDTH, edge);
        if (at.y > patch.squares.y && *patch_at(&patch, at) != *patch_at(&patch, (ExPoint){at.x, at.y - 1}))
            ex_frame_add_line(frame, EX_LAYER_TOP, corner, (ExVector){far.x, corner.y}, EDGE_WIDTH, edge);
    }
    g_free(patch.has);
}

static bool is_watcher(const ExWorld *world, const ExCharacter *character)
{
    const ExCharacterType *type = ex_world_get_type(world, character);

    return type->nature != EX_NATURE_OBJECT && type->sight > 0;
}

static void look(const ExOverlayScene *scene, const ExCharacter *watcher, const Patch *seen)
{
    const ExPoint from = ex_character_get_tile(watcher);
    const ExRect box = ex_rect_intersect(
        ex_rect_grow(ex_rect_of_point(from), ex_world_get_type(scene->world, watcher)->sight), seen->squares);

    EX_FOREACH_TILE (at, box) {
        if (!*patch_at(seen, at))
            *patch_at(seen, at) = ex_sight_covers(scene->world, watcher, at) &&
                                  ex_sight_is_clear(scene->world->place->terrain, from, at);
    }
}

/* What a whole team sees is one patch, so a crowd is no darker than one watcher. Takes its members out of
 * @watchers, and returns its colour. */
static uint32_t draw_team(const ExOverlayScene *scene, GPtrArray *watchers, uint16_t team)
{
    const Patch seen = patch_new(scene, 1);
    uint32_t color = 0;

    for (guint i = watchers->len; i > 0; i--) {
        const ExCharacter *watcher = g_ptr_array_index(watchers, i - 1);

        if (watcher->team != team)
            continue;
        color = ex_team_get_color(ex_world_get_team(scene->world, watcher), false);
        look(scene, watcher, &seen);
        g_ptr_array_remove_index_fast(watchers, i - 1);
    }
    draw_patch(scene->frame, seen, ex_rgba(color, SIGHT_OPACITY), ex_rgba(color, UINT8_MAX));
    return ex_rgba(color, UINT8_MAX);
}

static uint16_t find_first_team(const GPtrArray *characters)
{
    uint16_t team = UINT16_MAX;

    for (guint i = 0; i < characters->len; i++)
        team = MIN(team, ((const ExCharacter *)g_ptr_array_index(characters, i))->team);
    return team;
}

static ExLegend draw_teams(const ExOverlayScene *scene)
{
    const ExRect near = ex_rect_intersect(ex_rect_grow(scene->tiles, EX_MOST_SIGHT),
                                          ex_map_get_area(scene->world->place->terrain->map));
    guint total = 0;
    g_autoptr(GPtrArray) watchers =
        ex_overlay_pick_some(scene->world, near, is_watcher, MOST_WATCHERS, &total);
    ExLegend legend = {.text =
                           watchers->len < total
                               ? g_strdup_printf(ngettext("What %'u of %'u character sees, by team.",
                                                          "What %'u of %'u characters see, by team.", total),
                                                 watchers->len, total)
                               : g_strdup(_("What each team sees. Point at someone for their own."))};

    for (guint n_drawn = 0; watchers->len > 0; n_drawn++) {
        const uint32_t color = draw_team(scene, watchers, find_first_team(watchers));

        if (n_drawn < EX_RAMP_STOPS)
            legend.key.stops[n_drawn] = color;
    }
    return legend;
}

ExLegend ex_overlay_draw_sight(const ExOverlayScene *scene)
{
    const ExLegend legend = scene->tiles.width * scene->tiles.height > MOST_SIGHT_TILES
                                ? (ExLegend){.text = g_strdup(_("Zoom in to see what each team sees."))}
                                : draw_teams(scene);

    if (scene->pointed && is_watcher(scene->world, scene->pointed))
        ex_ai_overlay_draw_watcher(scene->frame, scene->world, scene->pointed);
    return legend;
}

ExLegend ex_overlay_draw_shroud(const ExOverlayScene *scene)
{
    if (!ex_shroud_is_on(scene->world))
        return (ExLegend){{{SHROUD_COLOR}}, .text = g_strdup(_("This game has no shroud."))};

    const int stride = ex_overlay_choose_stride(scene, LEAST_SHROUD_SQUARE);
    const ExMap *map = scene->world->place->terrain->map;
    const Patch hidden = patch_new(scene, stride);
    EX_FOREACH_TILE (at, hidden.squares) {
        const ExPoint middle = {at.x * stride + stride / 2, at.y * stride + stride / 2};

        *patch_at(&hidden, at) = ex_shroud_hides(scene->world, ex_map_clamp_to_area(map, middle));
    }
    draw_patch(scene->frame, hidden, SHROUD_COLOR, SHROUD_EDGE_COLOR);
    return (ExLegend){{{SHROUD_COLOR}}, .text = g_strdup(_("The player cannot see what is tinted."))};
}
