#include "document/cargo.h"

#include "base/limits.h"
#include "document/cast.h"
#include "document/patch-raster.h"
#include "document/things.h"

ExCargo ex_cargo_start(const ExCampaign *campaign, const char *chapter, const ExClip *clip)
{
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, chapter, NULL);
    g_autofree char *here = ex_clip_name_source(campaign, chapter);

    return (ExCargo){campaign,
                     ex_campaign_find(campaign, &ex_map_record, mission->map, NULL),
                     mission,
                     g_strcmp0(here, clip->source) == 0,
                     ex_record_new(&ex_clip_record),
                     g_ptr_array_new_with_free_func(g_free)};
}

void ex_cargo_clear(ExCargo *cargo)
{
    ex_clip_free(cargo->goods);
    g_ptr_array_unref(cargo->missing);
}

bool ex_cargo_check_type(ExCargo *cargo, const ExRecord *record, const char *id)
{
    if (!id || ex_campaign_find(cargo->campaign, record, id, NULL))
        return true;

    g_autofree char *kind = g_utf8_strdown(_(record->label), -1);
    /* Translators: a kind of type and an id, as in: ground “tar” */
    g_autofree char *words = g_strdup_printf(_("%s “%s”"), kind, id);
    if (!g_ptr_array_find_with_equal_func(cargo->missing, words, g_str_equal, NULL))
        g_ptr_array_add(cargo->missing, g_steal_pointer(&words));
    return false;
}

static bool check_types(ExCargo *cargo, const ExRecord *record, const void *data)
{
    bool has_all = true;

    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        const bool is_list = field->to && (field->kind == &ex_kind_list || field->kind == &ex_kind_ids);
        const GPtrArray *items = is_list ? EX_SLOT(GPtrArray *const, field, data) : NULL;

        if (field->to && field->to != &ex_cast_member_record && field->kind == &ex_kind_id)
            has_all &= ex_cargo_check_type(cargo, field->to, EX_SLOT(char *const, field, data));
        if (field->to && field->kind == &ex_kind_record)
            has_all &= check_types(cargo, field->to, &EX_SLOT(const char, field, data));
        for (guint i = 0; items && i < items->len; i++)
            has_all &= field->kind == &ex_kind_ids
                           ? ex_cargo_check_type(cargo, field->to, g_ptr_array_index(items, i))
                           : check_types(cargo, field->to, g_ptr_array_index(items, i));
    }
    return has_all;
}

guint ex_routine_pull_in(ExRoutine *routine, const ExMap *map)
{
    guint count = 0;

    for (guint i = 0; i < routine->points->len; i++) {
        ExRoutinePoint *point = ex_routine_get_point(routine, i);
        const ExPoint at = {point->x, point->y};

        if (ex_routine_point_has_tile(point) && !ex_rect_contains(ex_map_get_area(map), at)) {
            ex_record_set_area(&ex_routine_point_record, point,
                               ex_rect_of_point(ex_map_clamp_to_area(map, at)));
            count++;
        }
    }
    return count;
}

static bool is_on_map(const ExCargo *cargo, const ExRecord *record, const void *thing)
{
    const ExRect tiles = ex_thing_get_area(cargo->campaign, record, thing);

    return ex_rect_is_empty(tiles) || ex_rect_covers(ex_map_get_area(cargo->map), tiles);
}

/* Its tiles may lie in the margin, though its buildings may not. */
static bool is_patch_on_map(const ExCargo *cargo, const ExPatch *patch)
{
    bool fits = patch->tiles->len == 0 ||
                ex_rect_covers(ex_map_get_extent(cargo->map), ex_patch_get_tile_bounds(patch));

    for (guint i = 0; fits && i < patch->buildings->len; i++)
        fits = is_on_map(cargo, &ex_building_record, g_ptr_array_index(patch->buildings, i));
    return fits;
}

/* Someone whom the edge cuts off is left out, unless the clip has them waiting in its own margin. */
static bool waits_in_margin(const ExCargo *cargo, const ExClip *clip, const ExPlacement *before,
                            const ExPlacement *after)
{
    return !ex_rect_covers(ex_map_get_area(&clip->clipped_map), before->area) &&
           ex_placement_check_area(after, cargo->map, NULL);
}

static GHashTable *list_followed(const ExMission *mission)
{
    GHashTable *ids = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < mission->characters->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(mission->characters, i);

        if (placement->routine)
            g_hash_table_add(ids, placement->routine);
    }
    return ids;
}

/* A copy of a character does not take its role, and a campaign without that member has no use for one. */
static void review_role(ExCargo *cargo, ExPlacement *placement)
{
    if (placement->cast &&
        (!ex_campaign_find(cargo->campaign, &ex_cast_member_record, placement->cast, NULL) ||
         ex_cast_find_player(cargo->mission, placement->cast))) {
        g_clear_pointer(&placement->cast, g_free);
        cargo->n_unlinked++;
    }
}

static void load_list(ExCargo *cargo, const ExClip *clip, ExPlacedList list, ExPoint at)
{
    const ExRecord *record = list.field->to;
    const GPtrArray *items = ex_placed_list_get(list, &clip->clipped_map, &clip->clipped_mission);
    g_autoptr(GHashTable) followed = list_followed(&clip->clipped_mission);
    g_autoptr(GHashTable) needed = list_followed(&cargo->goods->clipped_mission);

    for (guint i = 0; i < items->len; i++) {
        const void *item = g_ptr_array_index(items, i);
        const char *routine = record == &ex_routine_record ? ((const ExRoutine *)item)->id : NULL;
        const bool is_needed = routine && g_hash_table_contains(needed, routine);

        if ((routine && !is_needed && g_hash_table_contains(followed, routine)) ||
            !check_types(cargo, record, item))
            continue;

        void *copy = ex_record_copy(record, item);
        ex_record_shift(record, copy, at);
        if (is_needed)
            cargo->n_pulled_in += ex_routine_pull_in(copy, cargo->map);
        if ((record == &ex_patch_record ? is_patch_on_map(cargo, copy) : is_on_map(cargo, record, copy)) ||
            (record == &ex_placement_record && waits_in_margin(cargo, clip, item, copy))) {
            if (record == &ex_placement_record)
                review_role(cargo, copy);
            g_ptr_array_add(
                ex_placed_list_get(list, &cargo->goods->clipped_map, &cargo->goods->clipped_mission), copy);
        } else {
            ex_record_free(record, copy);
            cargo->n_off_map++;
        }
    }
}

static int64_t count_characters(const ExMission *mission)
{
    int64_t total = 0;

    for (guint i = 0; i < mission->characters->len; i++)
        total += ((const ExPlacement *)g_ptr_array_index(mission->characters, i))->count;
    return total;
}

static bool check_limits(const ExCargo *cargo, GError **error)
{
    const ExClip *goods = cargo->goods;

    for (ExPlacedList list = {0}; ex_placed_list_next(&list);) {
        const guint more = ex_placed_list_get(list, &goods->clipped_map, &goods->clipped_mission)->len;

        if (more > 0 && list.field->max > 0 &&
            ex_placed_list_get(list, cargo->map, cargo->mission)->len + more > list.field->max)
            return ex_fail(error, EX_ERROR_LIMIT, _("“%s” would pass its limit of %d"), _(list.field->label),
                           (int)list.field->max);
    }
    return count_characters(cargo->mission) + count_characters(&goods->clipped_mission) <=
               EX_MAX_CHARACTERS ||
           ex_fail(error, EX_ERROR_LIMIT, _("this would pass the limit of %d characters"), EX_MAX_CHARACTERS);
}

bool ex_cargo_load(ExCargo *cargo, const ExClip *clip, const ExPasting *pasting, GError **error)
{
    /* Routines come second, once it is known who follows them. */
    for (int round = 0; round < 2; round++) {
        for (ExPlacedList list = {0}; ex_placed_list_next(&list);) {
            if ((list.field->to == &ex_routine_record) == round &&
                ex_parts_have_list(pasting->parts, list.field->key))
                load_list(cargo, clip, list, pasting->at);
        }
    }
    return check_limits(cargo, error) && ex_cargo_rename(cargo, error);
}
