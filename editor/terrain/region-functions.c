#include "terrain/region-functions.h"

#include "content/context.h"
#include "document/console.h"
#include "document/mask.h"
#include "terrain/partition.h"
#include "terrain/region-table.h"

typedef struct {
    ExNode node;
    int32_t region, from, to;
    int32_t x, y;
    ExRect area;
    char *type;
} Arguments;

#define REGION_FIELD(member, ...) EX_INT(Arguments, member, __VA_ARGS__, .min = 0, .max = EX_REGIONS - 1)
#define REGION REGION_FIELD(region, N_("Region"), .required = true)
#define FROM REGION_FIELD(from, N_("From region"), .required = true)
#define TO REGION_FIELD(to, N_("To region"), .required = true)

#define ARGUMENTS(name, ...) \
    static const ExField name##_fields[] = {__VA_ARGS__}; \
    static const ExRecord name##_arguments = EX_RECORD(Arguments, #name, name##_fields, NULL)

ARGUMENTS(paint_region, REGION,
          EX_RECT(Arguments, area, N_("Area"), .unit = EX_UNIT_TILES, .required = true));
ARGUMENTS(remove_region, REGION);
ARGUMENTS(set_override, FROM, TO, EX_INT(Arguments, x, N_("X"), .required = true),
          EX_INT(Arguments, y, N_("Y"), .required = true));
ARGUMENTS(clear_override, FROM, TO);
ARGUMENTS(region_table, TO,
          REGION_FIELD(from, N_("From region"), .optional = true,
                       .help = N_("Without it, every region has an entry.")),
          EX_REF(Arguments, type, N_("Walker"), .to = &ex_character_type_record, .optional = true,
                 .help = N_("Without one, it is people on foot.")));

/* Only once ex_context_get_map() has succeeded. */
static const char *map_id(const ExContext *context)
{
    const ExMission *mission =
        ex_campaign_find(context->campaign, &ex_mission_record, context->chapter, NULL);

    return mission->map;
}

/* What a function does to each tile, as so many plain visits. */
typedef enum {
    WEIGHT_OF_PAINTING = 2,
    WEIGHT_OF_SEARCHING = 32,
} Weight;

static const ExMap *get_map_paying(const ExContext *context, Weight weight, GError **error)
{
    enum {
        LEAST_TILES = 64 * 64
    };
    const ExMap *map = ex_context_get_map(context, error);

    return map && ex_console_charge(context->document, MAX(ex_map_count_tiles(map), LEAST_TILES) * weight,
                                    error)
               ? map
               : NULL;
}

static ExValue *call_find_regions(const ExContext *context, const void *settings, GError **error)
{
    const ExMap *map = get_map_paying(context, WEIGHT_OF_SEARCHING, error);
    g_autoptr(ExPartition) partition = map ? ex_partition_new(context->campaign, map, settings, error) : NULL;

    if (!partition || !ex_partition_run(partition, NULL, error))
        return NULL;
    return ex_value_new_int(ex_partition_apply(partition, context->document, map_id(context)));
}

static ExValue *call_paint_region(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    const ExMap *map = ex_context_get_map(context, error);
    ExInk ink = EX_NO_INK;

    if (!map || !ex_map_check_area(map, arguments->area, error) ||
        !ex_console_charge(context->document, ex_cell_count(arguments->area) * WEIGHT_OF_PAINTING, error))
        return NULL;
    ink.region = arguments->region;
    ex_edit_list_region(context->document, map_id(context), arguments->region);
    ex_edit_ink_area(context->document, map_id(context), arguments->area, &ink);
    return ex_value_new_null();
}

static ExValue *call_remove_region(const ExContext *context, const void *data, GError **error)
{
    if (!get_map_paying(context, WEIGHT_OF_PAINTING, error))
        return NULL;
    ex_edit_remove_region(context->document, map_id(context), ((const Arguments *)data)->region);
    return ex_value_new_null();
}

static ExValue *call_set_override(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;

    if (!ex_context_get_map(context, error) ||
        !ex_edit_set_override(context->document, map_id(context), arguments->from, arguments->to,
                              (ExPoint){arguments->x, arguments->y}, error))
        return NULL;
    return ex_value_new_null();
}

static ExValue *call_clear_override(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;

    if (!ex_context_get_map(context, error))
        return NULL;
    ex_edit_clear_override(context->document, map_id(context), arguments->from, arguments->to);
    return ex_value_new_null();
}

static ExValue *describe_entry(const ExMap *map, int from, int to, ExPoint via)
{
    ExValue *entry = ex_value_new_object();

    ex_value_add(entry, "from", ex_value_new_int(from));
    ex_value_add(entry, "x", ex_value_new_int(via.x));
    ex_value_add(entry, "y", ex_value_new_int(via.y));
    ex_value_add(entry, "overridden", ex_value_new_bool(ex_map_find_override(map, from, to) != NULL));
    return entry;
}

static ExValue *call_region_table(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    const ExMap *map = get_map_paying(context, WEIGHT_OF_SEARCHING, error);
    ExMobility mobility;

    if (!map || !ex_find_mobility(context->campaign, arguments->type, &mobility, error))
        return NULL;

    g_autoptr(ExTerrain) terrain = ex_terrain_new(context->campaign, map);
    g_autoptr(ExSurvey) survey = ex_survey_new(terrain, mobility);
    g_autoptr(ExNavigator) navigator = ex_navigator_new(terrain);
    ExValue *entries = ex_value_new_list();
    for (int from = 0; from < EX_REGIONS; from++) {
        ExPoint via;

        if ((arguments->from == EX_UNSET || arguments->from == from) &&
            ex_region_table_look_up(survey, navigator, from, arguments->to, &via))
            ex_value_append(entries, describe_entry(map, from, arguments->to, via));
    }
    return entries;
}

static const ExFunction functions[] = {
    {"find_regions", EX_ROLE_EDIT, N_("Replaces the map’s regions with ones that end at its passes."),
     &ex_partition_settings_record, 0, N_("how many there are"), call_find_regions},
    {"paint_region", EX_ROLE_EDIT, N_("Gives an area to a region, and lists the region if need be."),
     &paint_region_arguments, 2, NULL, call_paint_region},
    {"remove_region", EX_ROLE_EDIT,
     N_("Removes a region and the overrides for trips to it. Its tiles go to region 0."),
     &remove_region_arguments, 1, NULL, call_remove_region},
    {"set_override", EX_ROLE_EDIT,
     N_("Sends those in one region who are bound for another by way of a tile."), &set_override_arguments, 4,
     NULL, call_set_override},
    {"clear_override", EX_ROLE_EDIT, N_("Lets them find their own way again."), &clear_override_arguments, 2,
     NULL, call_clear_override},
    {"region_table", EX_ROLE_EDIT, N_("Finds the tile that each region’s trips to one region head for."),
     &region_table_arguments, 1,
     N_("a list of {from, x, y, overridden}, without the regions that have no way"), call_region_table},
};

void ex_region_functions_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
