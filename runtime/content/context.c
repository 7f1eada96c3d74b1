#include "content/context.h"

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

static ExValue *call_tile(const ExContext *context, const void *arguments, GError **error)
{
    const ExPoint at = *(const ExPoint *)arguments;
    const ExMap *map = ex_context_get_map(context, error);

    if (!map || !ex_map_check_point(map, ex_map_get_extent(map), at, error))
        return NULL;

    const ExTile tile = map->rows.tiles[ex_map_index(map, at)];
    const uint8_t feature = map->rows.features[ex_map_index(map, at)];
    ExValue *result = ex_value_new_object();
    ex_value_add(result, "ground", ex_value_new_text(g_ptr_array_index(map->grounds, tile.ground)));
    ex_value_add(result, "elevation", ex_value_new_int(tile.elevation));
    ex_value_add(result, "variation", ex_value_new_int(tile.variation));
    ex_value_add(result, "tint", ex_value_new_int(tile.tint));
    ex_value_add(result, "region", ex_value_new_int(tile.region));
    ex_value_add(result, "water", ex_value_new_bool(tile.elevation <= EX_WATER_ELEVATION));
    if (feature != EX_NO_FEATURE)
        ex_value_add(result, "feature", ex_value_new_text(g_ptr_array_index(map->features, feature - 1)));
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

static const ExFunction functions[] = {
    {"tile", EX_ROLE_ASK, N_("Looks at one tile of the map or its margin."), &tile_arguments, 2,
     "{ground, elevation, variation, tint, region, water, feature}", call_tile},
    {"map_size", EX_ROLE_ASK, N_("The size of the map in tiles, without its margin."), &ex_no_arguments, 0,
     "{width, height}", call_map_size},
};

void ex_content_register(ExRegistry *registry)
{
    ex_registry_add_file(registry, &ex_manifest_record);
    ex_registry_add_file(registry, &ex_type_file_record);
    ex_registry_add_file(registry, &ex_map_record);
    ex_registry_add_file(registry, &ex_mission_record);
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
