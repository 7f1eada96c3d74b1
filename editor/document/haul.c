#include "document/haul.h"

#include "document/things.h"

enum {
    DEEPEST_NESTING = 4
};

static bool can_lie_somewhere(const ExRecord *record, int depth)
{
    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        const bool holds_records = field->kind == &ex_kind_list || field->kind == &ex_kind_record;

        if (field->position != EX_POSITION_NONE ||
            (holds_records && depth < DEEPEST_NESTING && can_lie_somewhere(field->to, depth + 1)))
            return true;
    }
    return false;
}

bool ex_placed_list_next(ExPlacedList *list)
{
    do {
        if (!list->owner)
            *list = (ExPlacedList){&ex_map_record, ex_map_record.fields};
        else if (list->field + 1 < list->owner->fields + list->owner->n_fields)
            list->field++;
        else if (list->owner == &ex_map_record)
            *list = (ExPlacedList){&ex_mission_record, ex_mission_record.fields};
        else
            return false;
        /* Regions divide a whole map, and so are no part of a piece of one. Nor is a mission's story. */
    } while (
        list->field->kind != &ex_kind_list || list->field->to == &ex_region_record ||
        (list->owner == &ex_mission_record && list->field->offset >= ex_mission_contents_record.derived) ||
        !can_lie_somewhere(list->field->to, 0));
    return true;
}

uint64_t ex_parts_get_list_bit(const char *key)
{
    const ExField *of_map = ex_record_find_field(&ex_map_record, key, NULL);
    const ExField *of_mission = ex_record_find_field(&ex_mission_record, key, NULL);

    g_assert(ex_map_record.n_fields + ex_mission_record.n_fields <= 64);
    if (of_map)
        return UINT64_C(1) << (of_map - ex_map_record.fields);
    return of_mission ? UINT64_C(1) << ex_map_record.n_fields << (of_mission - ex_mission_record.fields) : 0;
}

static ExHaul *start(const ExCampaign *campaign, const char *chapter, ExParts parts)
{
    const ExFile *mission_file = ex_campaign_find_file(campaign, &ex_mission_record, chapter);
    const ExMission *mission = mission_file->data;
    const ExFile *map_file = ex_campaign_find_file(campaign, &ex_map_record, mission->map);

    return g_memdup2(&(ExHaul){campaign, map_file, mission_file, map_file->data, mission, parts,
                               .things = g_hash_table_new(NULL, NULL),
                               .shared = g_hash_table_new(NULL, NULL)},
                     sizeof(ExHaul));
}

static void take(ExHaul *haul, void *thing, ExRect tiles)
{
    g_hash_table_add(haul->things, thing);
    haul->frame = ex_rect_union(haul->frame, tiles);
}

static void take_riders(ExHaul *haul)
{
    const GPtrArray *characters = haul->mission->characters;
    g_autoptr(GHashTable) carriers = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < characters->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(characters, i);

        if (g_hash_table_contains(haul->things, placement))
            g_hash_table_add(carriers, GINT_TO_POINTER(placement->id));
    }
    for (guint i = 0; i < characters->len; i++) {
        ExPlacement *rider = g_ptr_array_index(characters, i);

        if (rider->carried_by != EX_UNSET &&
            g_hash_table_contains(carriers, GINT_TO_POINTER(rider->carried_by)))
            take(haul, rider, rider->area);
    }
}

/* A routine goes with those who follow it. One that nobody follows is a thing like any other. */
static void take_routines(ExHaul *haul)
{
    const ExMission *mission = haul->mission;
    g_autoptr(GHashTable) going = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) staying = g_hash_table_new(g_str_hash, g_str_equal);

    if (mission->camera)
        g_hash_table_add(staying, mission->camera);
    for (guint i = 0; i < mission->characters->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(mission->characters, i);

        if (placement->routine)
            g_hash_table_add(g_hash_table_contains(haul->things, placement) ? going : staying,
                             placement->routine);
    }
    for (guint i = 0; i < mission->routines->len; i++) {
        ExRoutine *routine = g_ptr_array_index(mission->routines, i);
        const bool stays = g_hash_table_contains(staying, routine->id);

        if (g_hash_table_contains(going, routine->id))
            g_hash_table_add(stays ? haul->shared : haul->things, routine);
        if (stays && haul->area)
            g_hash_table_remove(haul->things, routine);
    }
}

static ExHaul *finish(ExHaul *haul)
{
    const ExRect whole = ex_map_get_area(haul->map);

    take_riders(haul);
    if (ex_parts_have_list(haul->parts, "routines"))
        take_routines(haul);
    if (!ex_rect_is_empty(haul->frame)) {
        const ExRect frame = haul->frame;

        haul->frame = ex_rect_between(
            ex_rect_clamp(whole, (ExPoint){frame.x, frame.y}),
            ex_rect_clamp(whole, (ExPoint){frame.x + frame.width - 1, frame.y + frame.height - 1}));
    }
    return haul;
}

/* Takes those that are among @wanted, or without that, those in its area. */
static void look_through_lists(ExHaul *haul, GHashTable *wanted)
{
    for (ExPlacedList list = {0}; ex_placed_list_next(&list);) {
        const GPtrArray *items = ex_placed_list_get(list, haul->map, haul->mission);
        const guint count = ex_parts_have_list(haul->parts, list.field->key) ? items->len : 0;

        for (guint i = 0; i < count; i++) {
            void *item = g_ptr_array_index(items, i);
            const ExRect tiles = ex_thing_get_area(haul->campaign, list.field->to, item);

            if (!ex_rect_is_empty(tiles) &&
                (wanted ? g_hash_table_contains(wanted, item)
                        : 2 * ex_mask_count_in(haul->area, tiles) >= ex_cell_count(tiles)))
                take(haul, item, !wanted && list.field->to == &ex_routine_record ? (ExRect){0} : tiles);
        }
    }
}

ExHaul *ex_haul_new(const ExCampaign *campaign, const char *chapter, const ExMask *area, ExParts parts)
{
    ExHaul *haul = start(campaign, chapter, parts);

    haul->area = ex_mask_copy(area, (ExPoint){0}, ex_map_get_area(haul->map));
    haul->frame = ex_mask_get_bounds(haul->area);
    look_through_lists(haul, NULL);
    return finish(haul);
}

ExHaul *ex_haul_new_of_things(const ExCampaign *campaign, const char *chapter, const GPtrArray *things,
                              ExParts parts)
{
    ExHaul *haul = start(campaign, chapter, (ExParts){.lists = parts.lists});
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < things->len; i++)
        g_hash_table_add(wanted, g_ptr_array_index(things, i));
    look_through_lists(haul, wanted);
    return finish(haul);
}

void ex_haul_free(ExHaul *haul)
{
    g_hash_table_unref(haul->shared);
    g_hash_table_unref(haul->things);
    ex_mask_free(haul->area);
    g_free(haul);
}

ExPoint ex_haul_limit_offset(const ExHaul *haul, ExPoint by)
{
    const ExRect frame = haul->frame;

    return ex_rect_clamp((ExRect){-frame.x, -frame.y, haul->map->width - frame.width + 1,
                                  haul->map->height - frame.height + 1},
                         by);
}
