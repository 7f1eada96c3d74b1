#include "content/map.h"

#include "base/limits.h"
#include "base/text.h"
#include "content/building.h"
#include "content/picture-layer.h"

#include <string.h>

const ExChoice ex_tint_choices[] = {
    {"none", N_("No tint")},
    {"lighter_20", N_("Lighter 20%")},
    {"lighter_40", N_("Lighter 40%")},
    {"lighter_60", N_("Lighter 60%")},
    {"lighter_80", N_("Lighter 80%")},
    {"darker_20", N_("Darker 20%")},
    {"darker_40", N_("Darker 40%")},
    {"darker_60", N_("Darker 60%")},
    {"darker_80", N_("Darker 80%")},
    {"green_20", N_("Green 20%")},
    {"green_40", N_("Green 40%")},
    {"brown_20", N_("Brown 20%")},
    {"brown_40", N_("Brown 40%")},
    {"special_1", N_("Special tint 1")},
    {"special_2", N_("Special tint 2")},
    {"special_3", N_("Special tint 3")},
    {0},
};

G_STATIC_ASSERT(G_N_ELEMENTS(ex_tint_choices) == EX_TINTS + 1);

#define SIZE_FIELD \
    .min = EX_MAP_MIN_SIZE, .max = EX_MAP_MAX_SIZE, .unit = EX_UNIT_TILES, .required = true, .read_only = true

static const ExField map_fields[] = {
    EX_INT(ExMap, width, N_("Width"), SIZE_FIELD),
    EX_INT(ExMap, height, N_("Height"), SIZE_FIELD),
    EX_IDS(ExMap, grounds, N_("Ground"), .to = &ex_ground_record, .max = EX_MAP_MAX_GROUNDS, .required = true,
           .read_only = true, .help = N_("The ground types that the rows count from 0.")),
    EX_IDS(ExMap, features, N_("Terrain features"), .to = &ex_feature_record, .max = EX_MAP_MAX_FEATURES,
           .read_only = true, .help = N_("The features that the rows count from 1.")),
    EX_COLOR(ExMap, special_tint_1, N_("Special tint 1"), .fallback = 0xb0341e),
    EX_COLOR(ExMap, special_tint_2, N_("Special tint 2"), .fallback = 0x2a5aa8),
    EX_COLOR(ExMap, special_tint_3, N_("Special tint 3"), .fallback = 0xffc830),
    EX_VALUE(ExMap, generated_from, N_("Generated from"), .hidden = true,
             .help = N_("The generator’s settings, as they were last used on it.")),
    EX_LIST(ExMap, regions, N_("Regions"), .to = &ex_region_record, .hidden = true),
    EX_LIST(ExMap, buildings, N_("Buildings"), .to = &ex_building_record),
    EX_FIELD(ExMap, rows, ExMapRows, ex_kind_map_rows, N_("Rows"), .required = true, .read_only = true,
             .hidden = true, .help = N_("One for each y from -1 to the height.")),
    EX_LIST(ExMap, layers, N_("Picture layers"), .to = &ex_picture_layer_record,
            .max = EX_MOST_PICTURE_LAYERS, .hidden = true),
};

const ExRecord ex_map_record = EX_RECORD(ExMap, "map", map_fields, N_("Map"),
                                         .help = N_("A file in maps/. Several chapters may share one."));

bool ex_map_check_size(int width, int height, GError **error)
{
    return (MIN(width, height) >= EX_MAP_MIN_SIZE && MAX(width, height) <= EX_MAP_MAX_SIZE) ||
           ex_fail(error, EX_ERROR_LIMIT,
                   _("%d × %d is outside the limits of a map, %d × %d to %d × %d tiles"), width, height,
                   EX_MAP_MIN_SIZE, EX_MAP_MIN_SIZE, EX_MAP_MAX_SIZE, EX_MAP_MAX_SIZE);
}

static gpointer copy_id(gconstpointer id, gpointer data)
{
    return g_strdup(id);
}

ExMap *ex_map_new(int width, int height, const GPtrArray *grounds, const GPtrArray *features)
{
    ExMap *map = ex_record_new(&ex_map_record);

    map->width = width;
    map->height = height;
    g_ptr_array_extend(map->grounds, (GPtrArray *)grounds, copy_id, NULL);
    g_ptr_array_extend(map->features, (GPtrArray *)features, copy_id, NULL);
    map->rows.tiles = g_new(ExTile, ex_map_count_tiles(map));
    map->rows.features = g_new0(uint8_t, ex_map_count_tiles(map));

    ExTile *tile = map->rows.tiles;
    const ExRect extent = ex_map_get_extent(map);
    EX_FOREACH_TILE (at, extent)
        *tile++ = (ExTile){.variation = ex_map_natural_variation(at)};
    return map;
}

void ex_map_free(ExMap *map)
{
    ex_record_free(&ex_map_record, map);
}

bool ex_map_check_point(const ExMap *map, ExRect rect, ExPoint at, GError **error)
{
    return ex_rect_contains(rect, at) ||
           ex_fail(error, EX_ERROR_INVALID, _("(%d, %d) is off the map, which is %d × %d tiles"), at.x, at.y,
                   map->width, map->height);
}

bool ex_map_check_edge(const ExMap *map, ExPoint at, GError **error)
{
    return ex_map_check_point(map, ex_map_get_extent(map), at, error) &&
           (!ex_rect_contains(ex_rect_grow(ex_map_get_area(map), -1), at) ||
            ex_fail(error, EX_ERROR_INVALID,
                    _("(%d, %d) is not at the edge of the map, which is %d × %d tiles"), at.x, at.y,
                    map->width, map->height));
}

bool ex_map_check_area(const ExMap *map, ExRect area, GError **error)
{
    const ExPoint last = {area.x + area.width - 1, area.y + area.height - 1};

    return ex_map_check_point(map, ex_map_get_area(map), (ExPoint){area.x, area.y}, error) &&
           ex_map_check_point(map, ex_map_get_area(map), last, error);
}

const ExRegion *ex_map_find_region(const ExMap *map, int id)
{
    for (guint i = 0; i < map->regions->len; i++) {
        const ExRegion *region = g_ptr_array_index(map->regions, i);

        if (region->id == id)
            return region;
    }
    return NULL;
}

bool ex_map_name_regions(const ExMap *map, const ExValue *value, bool named[EX_REGIONS], GError **error)
{
    const bool is_text = value && value->kind == EX_VALUE_TEXT;
    ExGuess guess = {.typed = is_text ? value->text : ""};
    bool found = false;

    memset(named, false, EX_REGIONS * sizeof *named);
    if (value && value->kind == EX_VALUE_INT && value->integer >= 0 && value->integer < EX_REGIONS)
        return named[value->integer] = true;
    if (!is_text)
        return ex_fail(error, EX_ERROR_INVALID, _("a region is given by its name, or a number from 0 to %d"),
                       EX_REGIONS - 1);

    for (guint i = 0; i < map->regions->len; i++) {
        const ExRegion *region = g_ptr_array_index(map->regions, i);
        const char *const names[] = {region->name, region->group};

        for (size_t n = 0; n < G_N_ELEMENTS(names); n++) {
            if (names[n] && ex_text_same_title(names[n], value->text))
                found = named[region->id] = true;
            else if (names[n])
                ex_guess_offer(&guess, names[n]);
        }
    }

    g_autofree char *hint = ex_guess_hint(&guess);
    return found || ex_fail(error, EX_ERROR_NOT_FOUND,
                            _("there is no region or group of regions called “%s”%s"), value->text, hint);
}

ExTint ex_map_get_tint(const ExMap *map, int tint)
{
    enum {
        WHITE = 0xffffff,
        BLACK = 0x000000,
        GREEN = 0x3c8a1e,
        BROWN = 0x5a3414,
        SPECIAL_PERCENT = 40
    };
    const ExTint tints[EX_TINTS] = {
        {BLACK, 0},
        {WHITE, 20},
        {WHITE, 40},
        {WHITE, 60},
        {WHITE, 80},
        {BLACK, 20},
        {BLACK, 40},
        {BLACK, 60},
        {BLACK, 80},
        {GREEN, 20},
        {GREEN, 40},
        {BROWN, 20},
        {BROWN, 40},
        {map->special_tint_1, SPECIAL_PERCENT},
        {map->special_tint_2, SPECIAL_PERCENT},
        {map->special_tint_3, SPECIAL_PERCENT},
    };
    return tints[tint];
}
