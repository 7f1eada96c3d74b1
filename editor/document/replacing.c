#include "document/replacing.h"

#include "base/limits.h"

static bool is_of_ground(const ExReplacement *search)
{
    return search->record == &ex_ground_record;
}

static GPtrArray *get_ids(const ExReplacement *search, const ExMap *map)
{
    return is_of_ground(search) ? map->grounds : map->features;
}

/* The byte that says which ground or feature a tile has. Features are counted from 1. */
static uint8_t *get_number(const ExReplacement *search, const ExMap *map, ExPoint at)
{
    const size_t index = ex_map_index(map, at);

    return is_of_ground(search) ? &map->rows.tiles[index].ground : &map->rows.features[index];
}

/* Counts the matches in @area, and marks them in @cells if those are given. */
static size_t match(const ExReplacement *search, const ExMap *map, ExRect area, uint8_t *cells)
{
    const GPtrArray *ids = get_ids(search, map);
    const size_t stride = is_of_ground(search) ? sizeof(ExTile) : 1;
    bool is_wanted[UINT8_MAX + 1] = {false};
    size_t count = 0;

    for (guint i = 0; i < ids->len; i++)
        is_wanted[i + !is_of_ground(search)] = g_strcmp0(g_ptr_array_index(ids, i), search->wanted) == 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        const uint8_t *number = get_number(search, map, (ExPoint){area.x, y});

        for (ExPoint at = {area.x, y}; at.x < area.x + area.width; at.x++, number += stride) {
            const bool matches = is_wanted[*number] && (!search->within || ex_mask_has(search->within, at));

            count += matches;
            if (cells)
                *cells++ = matches;
        }
    }
    return count;
}

static ExRect get_area(const ExReplacement *search, const ExMap *map)
{
    return search->within ? ex_rect_intersect(search->within->bounds, ex_map_get_extent(map))
                          : ex_map_get_extent(map);
}

ExMask *ex_replacement_find(const ExReplacement *search, const ExMap *map)
{
    const ExRect area = get_area(search, map);
    uint8_t *cells = g_malloc(ex_cell_count(area));

    match(search, map, area, cells);
    return ex_mask_new_take(area, cells);
}

static bool looks_in(const ExReplacement *search, const ExFile *file)
{
    return file->record == &ex_map_record && file->data &&
           (!search->map || g_str_equal(file->id, search->map));
}

size_t ex_replacement_count(const ExReplacement *search, const ExCampaign *campaign, guint *n_maps)
{
    size_t total = 0;

    *n_maps = 0;
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);
        const size_t count =
            looks_in(search, file) ? match(search, file->data, get_area(search, file->data), NULL) : 0;

        total += count;
        *n_maps += count > 0;
    }
    return total;
}

static bool replace(const ExReplacement *search, const ExFile *file, const ExMask *matches, GError **error)
{
    GPtrArray *ids = get_ids(search, file->data);
    const guint most = is_of_ground(search) ? EX_MAP_MAX_GROUNDS : EX_MAP_MAX_FEATURES;
    guint index = ids->len;

    if (search->substitute &&
        !g_ptr_array_find_with_equal_func(ids, search->substitute, g_str_equal, &index)) {
        if (ids->len == most)
            return ex_fail(error, EX_ERROR_LIMIT, _("%s: a map lists at most %u types of a kind"), file->path,
                           most);
        g_ptr_array_add(ids, g_strdup(search->substitute));
    }

    const uint8_t number = search->substitute ? (uint8_t)(index + !is_of_ground(search)) : EX_NO_FEATURE;
    EX_FOREACH_TILE (at, matches->bounds) {
        if (ex_mask_has(matches, at))
            *get_number(search, file->data, at) = number;
    }
    return true;
}

ExReplaced *ex_replaced_new(const ExReplacement *search, const ExCampaign *campaign, ExProgress *progress,
                            GError **error)
{
    g_autoptr(ExReplaced) replaced = g_new0(ExReplaced, 1);

    replaced->files = g_ptr_array_new_with_free_func((GDestroyNotify)ex_file_free);
    if ((search->substitute || is_of_ground(search)) &&
        !ex_campaign_find(campaign, search->record, search->substitute, error))
        return NULL;
    for (guint i = 0; i < campaign->files->len && g_strcmp0(search->wanted, search->substitute) != 0; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);
        g_autoptr(ExMask) matches = looks_in(search, file) ? ex_replacement_find(search, file->data) : NULL;

        if (!ex_progress_report(progress, (double)i / campaign->files->len, error))
            return NULL;
        if (!matches)
            continue;

        ExFile *copy = ex_file_new(&ex_map_record, file->id, ex_record_copy(&ex_map_record, file->data));
        g_ptr_array_add(replaced->files, copy);
        replaced->n_tiles += matches->count;
        if (!replace(search, copy, matches, error))
            return NULL;
    }
    return g_steal_pointer(&replaced);
}

void ex_replaced_free(ExReplaced *replaced)
{
    g_ptr_array_unref(replaced->files);
    g_free(replaced);
}

void ex_edit_put_replaced(ExDocument *document, ExReplaced *replaced)
{
    ex_document_begin(document, _("Replace"));
    for (guint i = 0; i < replaced->files->len; i++) {
        ExFile *file = g_ptr_array_index(replaced->files, i);

        ex_document_put_file(document, &ex_map_record, file->id, g_steal_pointer(&file->data), NULL);
    }
    ex_document_end(document);
}
