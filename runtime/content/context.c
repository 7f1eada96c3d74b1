#include "content/context.h"

#include "content/clip.h"
#include "content/mark.h"
#include "content/message-functions.h"
#include "content/playthrough.h"

const ExMap *ex_context_get_map(const ExContext *context, GError **error)
{
    if (context->terrain)
        return context->terrain->map;
    if (!context->chapter)
        return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("no chapter is open"));

    const ExMission *mission =
        ex_campaign_find(context->campaign, &ex_mission_record, context->chapter, error);
    return mission ? ex_campaign_find(context->campaign, &ex_map_record, mission->map, error) : NULL;
}

static const ExField tile_fields[] = {
    EX_INT(ExPoint, x, N_("X"), .required = true),
    EX_INT(ExPoint, y, N_("Y"), .required = true),
};

static const ExRecord tile_arguments = EX_RECORD(ExPoint, "tile", tile_fields, NULL, .plain = true);

/* What tile() reports. */
typedef struct {
    ExTile tile;
    const char *ground;
    const char *feature;
    const char *building;
    bool is_wall;
} Sight;

/* While editing, it is the map's own tile, as set_tile() would put it back. */
static Sight look_at_map(const ExCampaign *campaign, const ExMap *map, ExPoint at)
{
    const ExTile tile = map->rows.tiles[ex_map_index(map, at)];
    const uint8_t feature = map->rows.features[ex_map_index(map, at)];
    Sight sight = {tile, g_ptr_array_index(map->grounds, tile.ground),
                   feature != EX_NO_FEATURE ? g_ptr_array_index(map->features, feature - 1) : NULL};

    for (guint i = 0; i < map->buildings->len; i++) {
        const ExBuilding *building = g_ptr_array_index(map->buildings, i);

        if (!ex_rect_contains((ExRect){building->x, building->y, EX_LARGEST_BUILDING, EX_LARGEST_BUILDING},
                              at))
            continue;

        const ExPlanSign *sign = ex_building_get_sign(
            building, ex_campaign_find(campaign, &ex_building_type_record, building->type, NULL), at);
        if (sign->part != EX_PART_OUTSIDE)
            sight.building = building->id;
        sight.is_wall |= sign->part == EX_PART_WALL;
    }
    return sight;
}

static Sight look_at_terrain(const ExTerrain *terrain, ExPoint at)
{
    const ExTile tile = ex_terrain_get_tile(terrain, at);
    const uint8_t feature = ex_terrain_get_feature_index(terrain, at);
    const ExSite *site = ex_terrain_get_site(terrain, at);
    Sight sight = {tile, .building = site ? site->building->id : NULL,
                   .is_wall = ex_terrain_is_wall(terrain, at)};

    /* Only a type that the map lists can be missing. */
    sight.ground = terrain->grounds[tile.ground] ? terrain->grounds[tile.ground]->id
                                                 : g_ptr_array_index(terrain->map->grounds, tile.ground);
    if (feature != EX_NO_FEATURE)
        sight.feature = terrain->features[feature] ? terrain->features[feature]->id
                                                   : g_ptr_array_index(terrain->map->features, feature - 1);
    return sight;
}

static ExValue *call_tile(const ExContext *context, const void *arguments, GError **error)
{
    const ExPoint at = *(const ExPoint *)arguments;
    const ExMap *map = ex_context_get_map(context, error);

    if (!map || !ex_map_check_point(map, ex_map_get_extent(map), at, error))
        return NULL;

    const Sight sight =
        context->terrain ? look_at_terrain(context->terrain, at) : look_at_map(context->campaign, map, at);
    const ExTile tile = sight.tile;
    ExValue *result = ex_value_new_object();
    ex_value_add(result, "ground", ex_value_new_text(sight.ground));
    ex_value_add(result, "elevation", ex_value_new_int(tile.elevation));
    ex_value_add(result, "variation", ex_value_new_int(tile.variation));
    ex_value_add(result, "tint", ex_value_new_int(tile.tint));
    ex_value_add(result, "region", ex_value_new_int(tile.region));
    ex_value_add(result, "water", ex_value_new_bool(tile.elevation <= EX_WATER_ELEVATION));
    if (sight.feature)
        ex_value_add(result, "feature", ex_value_new_text(sight.feature));
    if (sight.building) {
        ex_value_add(result, "building", ex_value_new_text(sight.building));
        ex_value_add(result, "wall", ex_value_new_bool(sight.is_wall));
    }
    return result;
}

static ExValue *call_map_size(const ExContext *context, const void *arguments, GError **error)
{
    const ExMap *map = ex_context_get_map(context, error);

    if (!map)
        return NULL;

    ExValue *result = ex_value_new_object();
    ex_value_add(result, "width", ex_value_new_int(map->width));
    ex_value_add(result, "height", ex_value_new_int(map->height));
    return result;
}

static const ExField mark_fields[] = {
    EX_ID(ExMark, id, N_("Id"), .names = &ex_mark_record, .required = true)};
static const ExRecord mark_arguments = EX_RECORD(ExMark, "mark_arguments", mark_fields, NULL);

static ExValue *call_mark(const ExContext *context, const void *arguments, GError **error)
{
    const ExMission *mission =
        ex_context_get_map(context, error)
            ? ex_campaign_find(context->campaign, &ex_mission_record, context->chapter, error)
            : NULL;
    const ExMark *mark =
        mission ? ex_mark_find(mission->marks, ((const ExMark *)arguments)->id, error) : NULL;

    if (!mark)
        return NULL;

    const int32_t numbers[] = {mark->x, mark->y, mark->width, mark->height};
    ExValue *area = ex_value_new_list();
    ExValue *result = ex_value_new_object();
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        ex_value_append(area, ex_value_new_int(numbers[i]));
    ex_value_add(result, "x", ex_value_new_int(mark->x + mark->width / 2));
    ex_value_add(result, "y", ex_value_new_int(mark->y + mark->height / 2));
    ex_value_add(result, "area", area);
    return result;
}

static const ExFunction functions[] = {
    {"mark", EX_ROLE_ASK, N_("Where one of the mission’s marks is: its middle tile, and its area."),
     &mark_arguments, 1, "{x, y, area}", call_mark, NULL, EX_TOPIC_LUA_ONLY, EX_SORT_ANY},
    {"tile", EX_ROLE_ASK, N_("Looks at one tile of the map or its margin."), &tile_arguments, 2,
     "{ground, elevation, variation, tint, region, water, feature, building, wall}", call_tile,
     N_("the tile {tile}"), EX_TOPIC_MAP, EX_SORT_ANY},
    {"map_size", EX_ROLE_ASK, N_("The size of the map in tiles, without its margin."), &ex_no_arguments, 0,
     "{width, height}", call_map_size, N_("the size of the map"), EX_TOPIC_MAP, EX_SORT_ANY},
};

static const GPtrArray *list_plugins_on(const ExContext *context)
{
    return context->campaign->manifest->plugins;
}

void ex_content_register(ExRegistry *registry)
{
    registry->list_plugins_on = list_plugins_on;
    ex_registry_add_file(registry, &ex_manifest_record);
    ex_registry_add_file(registry, &ex_type_file_record);
    ex_registry_add_file(registry, &ex_map_record);
    ex_registry_add_file(registry, &ex_mission_record);
    ex_registry_add_file(registry, &ex_clip_record);
    ex_registry_add_file(registry, &ex_playthrough_record);
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_messages_register(registry);
}
