#include "modes/clip-ghost.h"

#include "content/animation.h"
#include "content/picture-layer.h"
#include "document/things.h"
#include "modes/mask-marks.h"
#include "modes/mode.h"
#include "render/buildings.h"
#include "render/overview.h"
#include "render/scene.h"

enum {
    SMALLEST_SWATCH = 6, /* view pixels */
    GROUND_OPACITY = 225,
    REACH = 3, /* how many tiles off a figure's feet may be while some of it shows */
    PICTURE_COLOR = 0x77767b,
    NO_TEAM_COLOR = 0xffffff
};

#define OUTLINE_COLOR UINT32_C(0xff7800ff)
#define THING_COLOR UINT32_C(0xffffffd0)

ExClipGhost *ex_clip_ghost_new(ExClip *clip)
{
    return g_memdup2(&(ExClipGhost){clip, ex_clip_make_mask(clip)}, sizeof(ExClipGhost));
}

void ex_clip_ghost_forget_types(ExClipGhost *ghost)
{
    g_clear_pointer(&ghost->terrain, ex_terrain_free);
}

void ex_clip_ghost_free(ExClipGhost *ghost)
{
    ex_clip_ghost_forget_types(ghost);
    ex_mask_free(ghost->mask);
    ex_clip_free(ghost->clip);
    g_free(ghost);
}

typedef struct {
    const ExClipGhost *ghost;
    const ExCampaign *campaign;
    ExFrame *frame;
    ExPoint at;
    ExRect seen; /* in the clip's own tiles */
} Drawing;

static ExPoint to_map(const Drawing *drawing, ExPoint tile)
{
    return (ExPoint){tile.x + drawing->at.x, tile.y + drawing->at.y};
}

static bool has_picture(const ExMap *piece, ExPoint tile)
{
    for (guint i = 0; i < piece->layers->len; i++) {
        if (ex_picture_layer_get_cell(g_ptr_array_index(piece->layers, i), tile).sheet != EX_NO_SHEET)
            return true;
    }
    return false;
}

static void draw_ground(const Drawing *drawing, bool with_ground, bool with_pictures)
{
    const ExClipGhost *ghost = drawing->ghost;
    const ExRect tiles = ex_rect_intersect(drawing->seen, ghost->mask->bounds);
    const int span = ex_mark_get_span(drawing->frame, SMALLEST_SWATCH);

    for (int y = tiles.y - tiles.y % span; y < tiles.y + tiles.height; y += span) {
        for (int x = tiles.x - tiles.x % span; x < tiles.x + tiles.width; x += span) {
            const ExPoint tile = {x, y};
            const ExRect square = ex_rect_intersect((ExRect){x, y, span, span}, ghost->mask->bounds);
            const bool is_covered = with_pictures && has_picture(ghost->terrain->map, tile);

            if (ex_mask_has(ghost->mask, tile) && (with_ground || is_covered))
                ex_frame_fill_tiles(
                    drawing->frame, EX_LAYER_GROUND, ex_rect_shift(square, drawing->at),
                    ex_rgba(is_covered ? PICTURE_COLOR : ex_overview_get_color(ghost->terrain, tile, span),
                            GROUND_OPACITY));
        }
    }
}

static void add_figure(const Drawing *drawing, ExFigure figure)
{
    figure.opacity = EX_GHOST_OPACITY;
    ex_frame_add_figure(drawing->frame, &figure);
}

static void draw_features(const Drawing *drawing)
{
    const ExTerrain *terrain = drawing->ghost->terrain;
    const ExRect tiles = ex_rect_intersect(drawing->seen, ex_map_get_area(terrain->map));

    EX_FOREACH_TILE (tile, tiles) {
        const ExFeature *feature = ex_terrain_get_feature(terrain, tile);

        if (feature)
            add_figure(drawing,
                       ex_scene_get_feature_figure(drawing->campaign, feature, to_map(drawing, tile)));
    }
}

/* Returns false if there is no such sprite. */
static bool add_sprite(const Drawing *drawing, const char *id, ExRect tiles, int facing, const ExTeam *team)
{
    const ExSprite *sprite = ex_campaign_find(drawing->campaign, &ex_sprite_record, id, NULL);

    if (sprite)
        add_figure(drawing, (ExFigure){.sprite = sprite,
                                       .at = ex_tile_get_centre(
                                           (ExPoint){tiles.x + tiles.width / 2, tiles.y + tiles.height / 2}),
                                       .row = ex_sprite_get_row(sprite, 0, facing),
                                       .team = team ? team->color : NO_TEAM_COLOR});
    return sprite != NULL;
}

static bool add_character(const Drawing *drawing, const ExPlacement *placement, ExRect tiles)
{
    const ExCharacterType *type =
        ex_campaign_find(drawing->campaign, &ex_character_type_record, placement->type, NULL);

    return type && add_sprite(drawing, type->stand, tiles,
                              placement->facing == EX_UNSET ? EX_FACING_SOUTH : placement->facing,
                              ex_campaign_find(drawing->campaign, &ex_team_record, placement->team, NULL));
}

/* Returns whether it has a figure. */
static bool add_thing(const Drawing *drawing, const ExRecord *record, const void *thing, ExRect tiles)
{
    if (record == &ex_placement_record)
        return add_character(drawing, thing, tiles);
    if (record == &ex_animation_record)
        return add_sprite(drawing, ((const ExAnimation *)thing)->sprite, tiles, EX_FACING_SOUTH, NULL);
    if (record == &ex_pile_record) {
        const ExItem *item =
            ex_campaign_find(drawing->campaign, &ex_item_record, ((const ExPile *)thing)->item, NULL);

        return item && add_sprite(drawing, item->sprite, tiles, EX_FACING_SOUTH, NULL);
    }
    if (record == &ex_building_record) {
        ExBuilding building = *(const ExBuilding *)thing;

        building.x = tiles.x;
        building.y = tiles.y;
        add_figure(drawing, ex_scene_get_building_figure(drawing->campaign, &building));
    }
    return record == &ex_building_record;
}

static void draw_routine(const Drawing *drawing, const ExRoutine *routine)
{
    ExVector last = {0};
    bool has_last = false;

    for (guint i = 0; i < routine->points->len; i++) {
        const ExRoutinePoint *point = ex_routine_get_point(routine, i);

        if (!ex_routine_point_has_tile(point))
            continue;

        const ExVector next = ex_tile_get_centre(to_map(drawing, (ExPoint){point->x, point->y}));
        if (has_last)
            ex_frame_add_line(drawing->frame, EX_LAYER_TOP, last, next, 1, THING_COLOR);
        last = next;
        has_last = true;
    }
}

static void draw_thing(const Drawing *drawing, const ExRecord *record, const void *thing)
{
    ExFrame *frame = drawing->frame;
    const ExRect own = ex_thing_get_area(drawing->campaign, record, thing);
    const ExRect tiles = ex_rect_shift(own, drawing->at);

    if (ex_rect_is_empty(ex_rect_intersect(own, drawing->seen)))
        return;
    if (record == &ex_routine_record)
        draw_routine(drawing, thing);
    else if (!ex_rect_covers(ex_map_get_area(frame->terrain->map), tiles))
        ex_frame_fill_tiles(frame, EX_LAYER_TOP, tiles, EX_REFUSED_COLOR);
    else if (ex_camera_is_far(&frame->camera) && ex_cell_count(tiles) == 1)
        ex_frame_fill_tiles(frame, EX_LAYER_TOP, tiles, THING_COLOR);
    else if (!add_thing(drawing, record, thing, tiles) || ex_cell_count(tiles) > 1)
        ex_frame_outline_tiles(frame, EX_LAYER_TOP, tiles, 1, THING_COLOR);
}

void ex_clip_ghost_draw(ExClipGhost *ghost, ExFrame *frame, ExPoint at, ExParts parts)
{
    const ExClip *clip = ghost->clip;
    const Drawing drawing = {
        ghost, frame->terrain->campaign, frame, at,
        ex_rect_shift(ex_rect_grow(ex_camera_get_tiles(&frame->camera), REACH), (ExPoint){-at.x, -at.y})};

    if (ghost->mask && !ghost->terrain)
        ghost->terrain = ex_terrain_new(drawing.campaign, &clip->clipped_map);
    if (ghost->mask)
        draw_ground(&drawing, (clip->ground && parts.ground) || (clip->elevation && parts.elevation),
                    ex_parts_have_list(parts, "layers"));
    if (ghost->mask && parts.features && !ex_camera_is_far(&frame->camera))
        draw_features(&drawing);
    for (ExPlacedList list = {0}; ex_placed_list_next(&list);) {
        const GPtrArray *items = ex_placed_list_get(list, &clip->clipped_map, &clip->clipped_mission);
        const guint count = ex_parts_have_list(parts, list.field->key) ? items->len : 0;

        for (guint i = 0; i < count; i++)
            draw_thing(&drawing, list.field->to, g_ptr_array_index(items, i));
    }
    ex_mark_mask(frame, ghost->mask, at, OUTLINE_COLOR, 0);
}
