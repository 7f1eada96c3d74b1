#include "document/regions.h"

static const ExMap *find_map(ExDocument *document, const char *map)
{
    return ex_campaign_find(ex_document_get_campaign(document), &ex_map_record, map, NULL);
}

static char *address_of_region(const char *map, int id)
{
    return g_strdup_printf("maps/%s/regions/%d", map, id);
}

static char *address_of_override(const char *map, int from, int to)
{
    return g_strdup_printf("maps/%s/regions/%d/overrides/%d", map, from, to);
}

char *ex_map_name_region(const ExMap *map, int id)
{
    const ExRegion *region = ex_map_find_region(map, id);

    return region && region->name ? g_strdup(region->name) : g_strdup_printf(_("Region %d"), id);
}

void ex_map_unlist_regions(ExMap *map)
{
    while (map->regions->len > 0)
        ex_record_free(&ex_region_record, g_ptr_array_steal_index(map->regions, map->regions->len - 1));
}

static bool has_field(const ExRecord *record, const ExField *field)
{
    return ex_record_find_field(record, field->key, NULL) == field;
}

bool ex_change_is_of_regions(const ExChange *change)
{
    return change->kind == EX_CHANGE_FIELD &&
           (change->field->to == &ex_region_record || has_field(&ex_region_record, change->field) ||
            has_field(&ex_override_record, change->field));
}

void ex_edit_list_region(ExDocument *document, const char *map, int id)
{
    const ExMap *data = find_map(document, map);

    if (ex_map_find_region(data, id))
        return;

    g_autofree char *owner = g_strconcat("maps/", map, NULL);
    g_autofree char *address = address_of_region(map, id);
    g_autoptr(ExValue) item = ex_value_new_object();
    guint position = 0;

    /* In the order of their numbers, two people's additions seldom meet in a merge. */
    while (position < data->regions->len && ((const ExRegion *)data->regions->pdata[position])->id < id)
        position++;
    ex_value_add(item, "id", ex_value_new_int(id));
    ex_document_begin(document, _("Add Region"));
    ex_document_insert(document, owner, "regions", item, NULL);
    ex_document_move(document, address, position, NULL);
    ex_document_end(document);
}

bool ex_edit_set_region(ExDocument *document, const char *map, int id, const char *key, const ExValue *value,
                        GError **error)
{
    g_autofree char *address = address_of_region(map, id);

    ex_document_begin(document, _("Edit"));
    ex_edit_list_region(document, map, id);
    return ex_document_finish(document, ex_document_set(document, address, key, value, error));
}

static ExRect find_bounds(const ExMap *map, int id)
{
    const ExRect extent = ex_map_get_extent(map);
    ExPoint least = {INT32_MAX, INT32_MAX};
    ExPoint most = {INT32_MIN, INT32_MIN};

    EX_FOREACH_TILE (at, extent) {
        if (map->rows.tiles[ex_map_index(map, at)].region == id) {
            least = (ExPoint){MIN(least.x, at.x), MIN(least.y, at.y)};
            most = (ExPoint){MAX(most.x, at.x), at.y};
        }
    }
    return least.x <= most.x ? ex_rect_between(least, most) : (ExRect){0};
}

static void give_up_tiles(ExMap *map, ExRect area, gpointer id)
{
    EX_FOREACH_TILE (at, area) {
        ExTile *tile = &map->rows.tiles[ex_map_index(map, at)];

        if (tile->region == *(const int *)id)
            tile->region = EX_DEFAULT_REGION;
    }
}

void ex_edit_remove_region(ExDocument *document, const char *map, int id)
{
    g_autofree char *address = address_of_region(map, id);

    ex_document_begin(document, _("Delete Region"));
    for (int from = 0; from < EX_REGIONS; from++)
        ex_edit_clear_override(document, map, from, id);
    if (ex_map_find_region(find_map(document, map), id))
        ex_document_remove(document, address, NULL);
    ex_document_paint(document, map, find_bounds(find_map(document, map), id), give_up_tiles, &id);
    ex_document_end(document);
}

bool ex_edit_set_override(ExDocument *document, const char *map, int from, int to, ExPoint via,
                          GError **error)
{
    const ExMap *data = find_map(document, map);

    if (from == to)
        return ex_fail(error, EX_ERROR_INVALID, _("an override leads from one region to another"));
    if (!ex_map_check_point(data, ex_map_get_area(data), via, error))
        return false;

    g_autofree char *region = address_of_region(map, from);
    g_autofree char *address = address_of_override(map, from, to);
    g_autoptr(ExValue) item = ex_record_write(&ex_override_record, &(ExOverride){.to = to, .via = via});

    ex_document_begin(document, _("Set Override"));
    ex_edit_list_region(document, map, from);
    return ex_document_finish(
        document, ex_map_find_override(data, from, to)
                      ? ex_document_set(document, address, "via", ex_value_get(item, "via"), error)
                      : ex_document_insert(document, region, "overrides", item, error));
}

void ex_edit_clear_override(ExDocument *document, const char *map, int from, int to)
{
    if (!ex_map_find_override(find_map(document, map), from, to))
        return;

    g_autofree char *address = address_of_override(map, from, to);
    ex_document_begin(document, _("Reset Override"));
    ex_document_remove(document, address, NULL);
    ex_document_end(document);
}
