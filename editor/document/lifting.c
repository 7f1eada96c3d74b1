/* Taking a haul off its place, for good or to put it down elsewhere. */
#include "document/clip-pictures.h"
#include "document/edits.h"
#include "document/list-command.h"
#include "document/placements.h"
#include "document/routines.h"
#include "document/story-links.h"
#include "schema/position.h"

enum {
    N_VALUES = UINT8_MAX + 1
};

static uint8_t find_commonest(const guint counts[N_VALUES])
{
    int commonest = 0;

    for (int value = 1; value < N_VALUES; value++) {
        if (counts[value] > counts[commonest])
            commonest = value;
    }
    return (uint8_t)commonest;
}

static ExInk mix_healing_ink(const ExHaul *haul)
{
    const ExMap *map = haul->map;
    g_autoptr(GArray) rim = ex_mask_list_rim(haul->area);
    guint grounds[N_VALUES] = {0};
    guint elevations[N_VALUES] = {0};
    ExInk ink = EX_NO_INK;

    for (guint i = 0; i < rim->len; i++) {
        for (int way = EX_NORTH; way < EX_WAYS; way += 2) {
            const ExPoint beside = ex_point_step(g_array_index(rim, ExPoint, i), way);
            const ExTile tile = map->rows.tiles[ex_map_index(map, beside)];
            const bool counts = !ex_mask_has(haul->area, beside);

            grounds[tile.ground] += counts;
            elevations[(uint8_t)tile.elevation] += counts;
        }
    }
    if (haul->parts.ground) {
        ink.ground = find_commonest(grounds);
        ink.variation = EX_NATURAL_VARIATION;
        ink.tint = 0;
    }
    if (haul->parts.elevation)
        ink.elevation = (find_commonest(elevations) - INT8_MIN) % N_VALUES + INT8_MIN;
    if (haul->parts.features)
        ink.feature = EX_NO_FEATURE;
    return ink;
}

static void heal(ExMap *map, ExRect area, gpointer data)
{
    const ExHaul *haul = data;
    const ExInk ink = mix_healing_ink(haul);

    EX_FOREACH_TILE (at, area) {
        if (ex_mask_has(haul->area, at))
            ex_ink_apply(&ink, map, at);
    }
}

static void erase_ground(ExDocument *document, const ExHaul *haul)
{
    ex_document_paint(document, haul->map_file->id, ex_mask_get_bounds(haul->area), heal, (gpointer)haul);
    ex_haul_erase_pictures(document, haul);
}

/* Moves its things, or removes them if @by is NULL. */
static void change_lists(ExDocument *document, const ExHaul *haul, const ExPoint *by)
{
    for (ExPlacedList list = {0}; ex_placed_list_next(&list);) {
        const ExRecord *record = list.field->to;
        const GPtrArray *items = ex_placed_list_get(list, haul->map, haul->mission);
        g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(ExListChange));

        for (guint i = 0; i < items->len; i++) {
            if (!g_hash_table_contains(haul->things, g_ptr_array_index(items, i)))
                continue;

            const ExListChange change = {i, by ? ex_record_copy(record, g_ptr_array_index(items, i)) : NULL};
            if (by)
                ex_record_shift(record, change.item, *by);
            if (by && record == &ex_routine_record)
                ex_routine_pull_in(change.item, haul->map);
            g_array_append_val(changes, change);
        }
        ex_document_change_list(document, ex_haul_get_file(haul, list), list.field, changes);
    }
}

/* The numbers of those @items that it takes, in ascending order. */
static GArray *list_taken(const ExHaul *haul, const ExRecord *record, const GPtrArray *items)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(int32_t));

    for (guint i = 0; i < items->len; i++) {
        if (g_hash_table_contains(haul->things, g_ptr_array_index(items, i)))
            g_array_append_val(ids, EX_SLOT(int32_t, record->fields, g_ptr_array_index(items, i)));
    }
    ex_ids_tidy(ids);
    return ids;
}

void ex_edit_erase(ExDocument *document, const ExHaul *haul)
{
    g_autoptr(GArray) characters = list_taken(haul, &ex_placement_record, haul->mission->characters);
    g_autoptr(GArray) piles = list_taken(haul, &ex_pile_record, haul->mission->items);

    ex_document_begin(document, _("Delete"));
    change_lists(document, haul, NULL);
    if (characters->len > 0)
        ex_edit_forget_partners(document, haul->mission_file->id, characters);
    if (piles->len > 0)
        ex_edit_forget_piles(document, haul->mission_file->id, piles);
    erase_ground(document, haul);
    ex_document_end(document);
}

void ex_edit_shift(ExDocument *document, const ExHaul *haul, ExPoint by, bool fits)
{
    if (ex_point_equal(by, (ExPoint){0}) || ex_rect_is_empty(haul->frame))
        return;

    g_autoptr(ExClip) ground = ex_clip_new_bare(haul);
    const ExPasting pasting = {{haul->frame.x + by.x, haul->frame.y + by.y}, haul->parts, fits};
    g_auto(ExPasted) pasted = {0};
    ex_document_begin(document, _("Move"));
    change_lists(document, haul, &by);
    /* A tile that the story gives is as good as a mark. */
    if (haul->area && ex_parts_have_list(haul->parts, "marks"))
        ex_edit_shift_story(document, haul->mission_file, haul->area, by);
    erase_ground(document, haul);
    ex_document_finish(document,
                       ex_edit_paste(document, haul->mission_file->id, ground, &pasting, &pasted, NULL));
}
