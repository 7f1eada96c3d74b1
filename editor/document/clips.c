#include "document/clips.h"

#include "content/shot.h"
#include "document/clip-pictures.h"
#include "schema/position.h"

enum {
    QUARTERS = 4,
    WHOLE_TURN = QUARTERS * EX_QUARTER_TURN
};

/* Gives a clip a level map that lists no types yet. */
static void make_map(ExClip *clip, int width, int height)
{
    g_autofree ExMap *map = ex_map_new(width, height, &(GPtrArray){0}, &(GPtrArray){0});

    ex_record_clear(&ex_map_record, &clip->clipped_map);
    clip->clipped_map = *map;
}

/* A clip lists only the types that it uses. @numbers has 1 + each one's place, or 0 until it has one. */
static uint8_t list_type(GPtrArray *ids, uint8_t *numbers, const GPtrArray *all, guint index)
{
    if (numbers[index] == 0) {
        g_ptr_array_add(ids, g_strdup(g_ptr_array_index(all, index)));
        numbers[index] = (uint8_t)ids->len;
    }
    return numbers[index];
}

static void copy_tiles(const ExHaul *haul, ExMap *piece)
{
    const ExMap *map = haul->map;
    const ExRect area = ex_map_get_area(piece);
    uint8_t grounds[UINT8_MAX + 1] = {0};
    uint8_t features[UINT8_MAX + 1] = {0};

    EX_FOREACH_TILE (at, area) {
        const ExPoint source = {at.x + haul->frame.x, at.y + haul->frame.y};
        const ExTile from = map->rows.tiles[ex_map_index(map, source)];
        const uint8_t feature = map->rows.features[ex_map_index(map, source)];
        const size_t index = ex_map_index(piece, at);
        ExTile *tile = &piece->rows.tiles[index];

        if (!ex_mask_has(haul->area, source)) {
            tile->region = EX_CLIP_OUTSIDE;
            continue;
        }
        if (haul->parts.ground)
            *tile = (ExTile){.ground = list_type(piece->grounds, grounds, map->grounds, from.ground) - 1,
                             .variation = from.variation,
                             .tint = from.tint};
        if (haul->parts.elevation)
            tile->elevation = from.elevation;
        if (haul->parts.features && feature != EX_NO_FEATURE)
            piece->rows.features[index] = list_type(piece->features, features, map->features, feature - 1);
    }
    /* Every map lists one. */
    if (piece->grounds->len == 0)
        list_type(piece->grounds, grounds, map->grounds, 0);
}

static void copy_special_tints(ExMap *to, const ExMap *from)
{
    to->special_tint_1 = from->special_tint_1;
    to->special_tint_2 = from->special_tint_2;
    to->special_tint_3 = from->special_tint_3;
}

char *ex_clip_name_source(const ExCampaign *campaign, const char *chapter)
{
    return g_strjoin("/", campaign->manifest->id ? campaign->manifest->id : "", chapter, NULL);
}

ExClip *ex_clip_new_bare(const ExHaul *haul)
{
    ExClip *clip = ex_record_new(&ex_clip_record);

    clip->source = ex_clip_name_source(haul->campaign, haul->mission_file->id);
    clip->ground = haul->parts.ground;
    clip->elevation = haul->parts.elevation;
    clip->features = haul->parts.features;
    make_map(clip, haul->frame.width, haul->frame.height);
    copy_special_tints(&clip->clipped_map, haul->map);
    copy_tiles(haul, &clip->clipped_map);
    ex_clip_copy_pictures(clip, haul);
    return clip;
}

ExClip *ex_clip_new(const ExHaul *haul)
{
    ExClip *clip = ex_clip_new_bare(haul);

    for (ExPlacedList list = {0}; ex_placed_list_next(&list);) {
        const GPtrArray *items = ex_placed_list_get(list, haul->map, haul->mission);

        for (guint i = 0; i < items->len; i++) {
            const void *item = g_ptr_array_index(items, i);

            if (!g_hash_table_contains(haul->things, item) && !g_hash_table_contains(haul->shared, item))
                continue;

            void *copy = ex_record_copy(list.field->to, item);
            ex_record_shift(list.field->to, copy, (ExPoint){-haul->frame.x, -haul->frame.y});
            g_ptr_array_add(ex_placed_list_get(list, &clip->clipped_map, &clip->clipped_mission), copy);
        }
    }
    return clip;
}

ExMask *ex_clip_make_mask(const ExClip *clip)
{
    const ExMap *piece = &clip->clipped_map;
    const ExRect area = ex_map_get_area(piece);
    uint8_t *cells = g_malloc(ex_cell_count(area));

    EX_FOREACH_TILE (at, area)
        cells[ex_cell_index(area, at)] = piece->rows.tiles[ex_map_index(piece, at)].region == EX_CLIP_INSIDE;
    return ex_mask_new_take(area, cells);
}

ExOrientation ex_orientation_change(ExOrientation orientation, ExReorienting change)
{
    const int turns[] = {[EX_FLIP_ACROSS] = -orientation.turns,
                         [EX_FLIP_DOWN] = QUARTERS / 2 - orientation.turns,
                         [EX_TURN_RIGHT] = orientation.turns + 1,
                         [EX_TURN_LEFT] = orientation.turns - 1};

    return (ExOrientation){orientation.is_flipped != (change <= EX_FLIP_DOWN),
                           (turns[change] + QUARTERS) % QUARTERS};
}

typedef struct {
    const ExCampaign *campaign;
    ExOrientation orientation;
    ExPoint size; /* before */
} Turning;

static ExRect turn_area(const Turning *turning, ExRect area)
{
    ExPoint size = turning->size;

    if (turning->orientation.is_flipped)
        area.x = size.x - area.x - area.width;
    for (int i = 0; i < turning->orientation.turns; i++) {
        area = (ExRect){size.y - area.y - area.height, area.x, area.height, area.width};
        size = (ExPoint){size.y, size.x};
    }
    return area;
}

static ExPoint turn_tile(const Turning *turning, ExPoint at)
{
    const ExRect tile = turn_area(turning, ex_rect_of_point(at));

    return (ExPoint){tile.x, tile.y};
}

/* For a direction of which there are @whole in a full turn. */
static int turn_angle(const Turning *turning, int angle, int whole)
{
    return ((turning->orientation.is_flipped ? whole - angle : angle) +
            turning->orientation.turns * whole / QUARTERS) %
           whole;
}

/* One that cannot turn keeps its middle. */
static void turn_building(const Turning *turning, ExBuilding *building)
{
    const ExBuildingType *type =
        ex_campaign_find(turning->campaign, &ex_building_type_record, building->type, NULL);
    const ExRect place = turn_area(turning, ex_building_get_area(building, type));
    const int rotation = turn_angle(turning, building->rotation, WHOLE_TURN);

    if (type && ex_building_type_find_view(type, rotation, &(ExBuildingView){0}, NULL))
        building->rotation = rotation;

    const ExRect plan = ex_building_get_area(building, type);
    building->x = place.x + (place.width - plan.width) / 2;
    building->y = place.y + (place.height - plan.height) / 2;
}

static void turn_facing(const Turning *turning, ExPlacement *placement)
{
    const bool is_given = placement->facing != EX_UNSET;
    const int facing = turn_angle(turning, is_given ? placement->facing : EX_FACING_SOUTH, EX_FACINGS);

    if (is_given || (facing != EX_FACING_SOUTH && !ex_placement_is_crowd(placement)))
        placement->facing = facing;
}

static void turn_aim(const Turning *turning, ExShot *shot)
{
    const ExPoint from = turn_tile(turning, (ExPoint){0});
    const ExPoint to = turn_tile(turning, shot->aim);

    shot->aim = (ExPoint){to.x - from.x, to.y - from.y};
}

static void turn_record(const Turning *turning, const ExRecord *record, void *data)
{
    const ExRect area = ex_record_get_area(record, data);

    if (record == &ex_placement_record)
        turn_facing(turning, data);
    if (record == &ex_shot_record)
        turn_aim(turning, data);
    if (record == &ex_building_record)
        turn_building(turning, data);
    else if (!ex_rect_is_empty(area))
        ex_record_set_area(record, data, turn_area(turning, area));
    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        const GPtrArray *items = field->kind == &ex_kind_list ? EX_SLOT(GPtrArray *, field, data) : NULL;

        if (field->kind == &ex_kind_record)
            turn_record(turning, field->to, &EX_SLOT(char, field, data));
        for (guint i = 0; items && i < items->len; i++)
            turn_record(turning, field->to, g_ptr_array_index(items, i));
    }
}

static void turn_tiles(const Turning *turning, const ExMap *from, ExMap *to)
{
    const ExRect extent = ex_map_get_extent(from);

    to->width = turning->orientation.turns % 2 ? from->height : from->width;
    to->height = turning->orientation.turns % 2 ? from->width : from->height;
    EX_FOREACH_TILE (at, extent) {
        const size_t index = ex_map_index(to, turn_tile(turning, at));

        to->rows.tiles[index] = from->rows.tiles[ex_map_index(from, at)];
        to->rows.features[index] = from->rows.features[ex_map_index(from, at)];
    }
}

static ExPictureLayer *turn_layer(const Turning *turning, const ExPictureLayer *layer, int height)
{
    const ExRect area = {0, 0, turning->size.x, turning->size.y};
    ExPictureLayer *turned = ex_clip_make_layer(layer, height);

    EX_FOREACH_TILE (at, area) {
        ExLayerCell cell = ex_picture_layer_get_cell(layer, at);

        if (cell.sheet == EX_NO_SHEET)
            continue;
        if (turning->orientation.is_flipped)
            cell = ex_cell_flip(cell, EX_FLIP_HORIZONTAL);
        for (int i = 0; i < turning->orientation.turns; i++)
            cell = ex_cell_flip(cell, EX_TURN_CLOCKWISE);
        ex_picture_layer_set_cell(turned, turn_tile(turning, at), cell);
    }
    return turned;
}

ExClip *ex_clip_orient(const ExCampaign *campaign, const ExClip *clip, ExOrientation orientation)
{
    const Turning turning = {campaign, orientation, {clip->clipped_map.width, clip->clipped_map.height}};
    ExClip *turned = ex_record_copy(&ex_clip_record, clip);

    turn_tiles(&turning, &clip->clipped_map, &turned->clipped_map);
    for (guint i = 0; i < clip->clipped_map.layers->len; i++) {
        gpointer *layer = &g_ptr_array_index(turned->clipped_map.layers, i);

        ex_record_free(&ex_picture_layer_record, *layer);
        *layer =
            turn_layer(&turning, g_ptr_array_index(clip->clipped_map.layers, i), turned->clipped_map.height);
    }
    for (ExPlacedList list = {0}; ex_placed_list_next(&list);) {
        const GPtrArray *items = ex_placed_list_get(list, &turned->clipped_map, &turned->clipped_mission);

        for (guint i = 0; i < items->len; i++)
            turn_record(&turning, list.field->to, g_ptr_array_index(items, i));
    }
    return turned;
}
