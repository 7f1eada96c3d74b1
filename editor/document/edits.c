#include "document/edits.h"

#include "base/limits.h"
#include "base/text.h"
#include "document/command.h"
#include "document/patches.h"
#include "document/story-links.h"

void ex_ink_apply(const ExInk *ink, ExMap *map, ExPoint at)
{
    ExTile *tile = &map->rows.tiles[ex_map_index(map, at)];

    if (ink->ground != EX_UNSET)
        tile->ground = (uint8_t)ink->ground;
    if (ink->variation != EX_UNSET)
        tile->variation =
            ink->variation == EX_NATURAL_VARIATION ? ex_map_natural_variation(at) : ink->variation;
    if (ink->tint != EX_UNSET)
        tile->tint = ink->tint;
    if (ink->elevation != EX_UNSET)
        tile->elevation = (int8_t)ink->elevation;
    if (ink->region != EX_UNSET)
        tile->region = (uint8_t)ink->region;
    if (ink->feature != EX_UNSET)
        map->rows.features[ex_map_index(map, at)] = (uint8_t)ink->feature;
}

/* Adds @id to a list of ids, which may be read-only. */
static bool append_id(ExDocument *document, const ExFile *file, const char *key, const char *id,
                      GError **error)
{
    g_autofree char *address = ex_address_of_file(file, "");
    g_autoptr(ExValue) ids = ex_field_write(ex_record_find_field(file->record, key, NULL), file->data);

    ex_value_append(ids, ex_value_new_text(id));
    return ex_document_force(document, address, key, ids, error);
}

bool ex_edit_load_ink(ExDocument *document, const char *map, const ExRecord *record, const char *id,
                      ExInk *ink, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const ExMap *data = ex_campaign_find(campaign, &ex_map_record, map, error);
    const bool is_ground = record == &ex_ground_record;

    if (!data || !ex_campaign_find(campaign, record, id, error))
        return false;

    if (ex_document_get_draft(document))
        return ex_patch_draft_load_ink(ex_document_get_draft(document), record, id, ink, error);

    GPtrArray *ids = is_ground ? data->grounds : data->features;
    guint index = ids->len;
    if (!g_ptr_array_find_with_equal_func(ids, id, g_str_equal, &index) &&
        !append_id(document, ex_campaign_find_file(campaign, &ex_map_record, map),
                   is_ground ? "grounds" : "features", id, error))
        return false;
    if (is_ground)
        ink->ground = (int32_t)index;
    else
        ink->feature = (int32_t)index + 1;
    return true;
}

static void ink_all(ExMap *map, ExRect area, gpointer ink)
{
    EX_FOREACH_TILE (at, area)
        ex_ink_apply(ink, map, at);
}

void ex_edit_ink_area(ExDocument *document, const char *map, ExRect area, const ExInk *ink)
{
    ex_document_paint(document, map, area, ink_all, (gpointer)ink);
}

ExMap *ex_edit_make_blank_map(const ExCampaign *campaign, int width, int height, GError **error)
{
    g_autoptr(GPtrArray) grounds = ex_campaign_list_ids(campaign, &ex_ground_record);
    g_autoptr(GPtrArray) features = ex_campaign_list_ids(campaign, &ex_feature_record);

    if (!ex_map_check_size(width, height, error))
        return NULL;
    if (grounds->len == 0)
        return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("the campaign has no ground types"));

    /* Half of each list stays free for what is painted later. */
    g_ptr_array_set_size(grounds, MIN((int)grounds->len, EX_MAP_MAX_GROUNDS / 2));
    g_ptr_array_set_size(features, MIN((int)features->len, EX_MAP_MAX_FEATURES / 2));
    return ex_map_new(width, height, grounds, features);
}

bool ex_edit_add_mission(ExDocument *document, const char *id, const char *title, const char *map,
                         GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    ExMission *mission = ex_record_new(&ex_mission_record);

    mission->title = title && *title ? g_strdup(title) : NULL;
    mission->map = g_strdup(map);
    ex_document_begin(document, _("Add Mission"));
    return ex_document_finish(
        document,
        ex_document_put_file(document, &ex_mission_record, id, mission, error) &&
            (g_ptr_array_find_with_equal_func(campaign->manifest->chapters, id, g_str_equal, NULL) ||
             append_id(document, g_ptr_array_index(campaign->files, 0), "chapters", id, error)));
}

char *ex_edit_make_chapter_id(const ExCampaign *campaign, const char *title)
{
    g_autofree char *stem = ex_text_to_id(title, "mission");
    char *id = g_strdup(stem);

    for (int number = 2; ex_campaign_find_file(campaign, &ex_mission_record, id) ||
                         ex_campaign_find_file(campaign, &ex_map_record, id);
         number++) {
        g_free(id);
        id = g_strdup_printf("%s-%d", stem, number);
    }
    return id;
}

int32_t ex_edit_place(ExDocument *document, const char *chapter, const ExPlacement *placement, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, chapter, error);
    const ExMap *map = mission ? ex_campaign_find(campaign, &ex_map_record, mission->map, error) : NULL;
    ExPlacement numbered = *placement;
    int64_t total = placement->count;

    if (!map || (placement->team && !ex_campaign_find(campaign, &ex_team_record, placement->team, error)) ||
        !ex_placement_check_area(placement, map, error))
        return 0;
    for (int i = 0; i < ex_placement_count_types(placement); i++) {
        if (!ex_campaign_find(campaign, &ex_character_type_record, ex_placement_get_type(placement, i),
                              error))
            return 0;
    }

    numbered.id = 1;
    for (guint i = 0; i < mission->characters->len; i++) {
        const ExPlacement *other = g_ptr_array_index(mission->characters, i);

        numbered.id = MAX(numbered.id, other->id + 1);
        total += other->count;
    }
    if (total > EX_MAX_CHARACTERS)
        return ex_fail(error, EX_ERROR_LIMIT, _("this would pass the limit of %d characters"),
                       EX_MAX_CHARACTERS);

    g_autoptr(GHashTable) named = ex_story_list_named(mission, &ex_placement_record);
    numbered.id = (int32_t)ex_story_skip_named(named, numbered.id);

    g_autofree char *address = ex_address_of_mission(chapter);
    g_autoptr(ExValue) item = ex_record_write(&ex_placement_record, &numbered);
    return ex_document_insert(document, address, "characters", item, error) ? numbered.id : 0;
}

bool ex_edit_set_int(ExDocument *document, const char *address, const char *key, int64_t integer,
                     GError **error)
{
    return ex_document_set(document, address, key, &(ExValue){.kind = EX_VALUE_INT, .integer = integer},
                           error);
}
