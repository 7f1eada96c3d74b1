#include "document/pasting.h"

#include "document/clip-pictures.h"
#include "document/edits.h"
#include "document/list-command.h"

enum {
    MOST_NAMED_TYPES = 4,
    N_VALUES = UINT8_MAX + 1
};

typedef struct {
    const ExMap *piece;
    const ExMask *mask; /* of the piece */
    ExPoint at;
    bool elevation;
    int rise;
    /* What the map calls each of the piece's; EX_UNSET leaves the tile's own. */
    int32_t grounds[N_VALUES];
    int32_t features[N_VALUES];
} Laying;

static int measure_rise(const Laying *laying, const ExMap *map, ExRect area)
{
    g_autoptr(GArray) rim = ex_mask_list_rim(laying->mask);
    int64_t sum = 0;
    int count = 0;

    for (guint i = 0; i < rim->len; i++) {
        const ExPoint source = g_array_index(rim, ExPoint, i);
        const ExPoint at = {source.x + laying->at.x, source.y + laying->at.y};

        if (ex_rect_contains(area, at)) {
            sum += map->rows.tiles[ex_map_index(map, at)].elevation -
                   laying->piece->rows.tiles[ex_map_index(laying->piece, source)].elevation;
            count++;
        }
    }
    return count > 0 ? (int)((2 * sum + (sum < 0 ? -count : count)) / count / 2) : 0;
}

static void lay_tiles(ExMap *map, ExRect area, gpointer data)
{
    const Laying *laying = data;

    EX_FOREACH_TILE (at, area) {
        const size_t source =
            ex_map_index(laying->piece, (ExPoint){at.x - laying->at.x, at.y - laying->at.y});
        const ExTile from = laying->piece->rows.tiles[source];
        const int32_t feature = laying->features[laying->piece->rows.features[source]];
        const size_t index = ex_map_index(map, at);
        ExTile *tile = &map->rows.tiles[index];

        if (from.region != EX_CLIP_INSIDE)
            continue;
        if (laying->grounds[from.ground] != EX_UNSET) {
            tile->ground = (uint8_t)laying->grounds[from.ground];
            tile->variation = from.variation;
            tile->tint = from.tint;
        }
        if (laying->elevation)
            tile->elevation = (int8_t)CLAMP(from.elevation + laying->rise, INT8_MIN, INT8_MAX);
        if (feature != EX_UNSET)
            map->rows.features[index] = (uint8_t)feature;
    }
}

/* Finds what the map calls each of @ids, and lists there those that are new to it. */
static bool number_types(ExDocument *document, ExCargo *cargo, const ExRecord *record, const GPtrArray *ids,
                         int32_t *numbers, GError **error)
{
    const GPtrArray *listed = record == &ex_ground_record ? cargo->map->grounds : cargo->map->features;

    for (guint i = 0; i < ids->len; i++) {
        const char *id = g_ptr_array_index(ids, i);
        ExInk ink = EX_NO_INK;
        guint index = 0;

        if (g_ptr_array_find_with_equal_func((GPtrArray *)listed, id, g_str_equal, &index)) {
            numbers[i] = (int32_t)index + (record == &ex_feature_record);
        } else if (ex_cargo_check_type(cargo, record, id)) {
            if (!ex_edit_load_ink(document, cargo->mission->map, record, id, &ink, error))
                return false;
            numbers[i] = record == &ex_ground_record ? ink.ground : ink.feature;
            listed = record == &ex_ground_record ? cargo->map->grounds : cargo->map->features;
        }
    }
    return true;
}

/* Counts in @n_cut_off the tiles that are past the map's edge. */
static bool lay_ground(ExDocument *document, ExCargo *cargo, const ExClip *clip, const ExPasting *pasting,
                       size_t *n_cut_off, GError **error)
{
    const ExMap *piece = &clip->clipped_map;
    const bool has_ground = clip->ground && pasting->parts.ground;
    const bool has_features = clip->features && pasting->parts.features;
    g_autoptr(ExMask) mask = ex_clip_make_mask(clip);
    Laying laying = {piece, mask, pasting->at, clip->elevation && pasting->parts.elevation};

    if (!mask || !(has_ground || has_features || laying.elevation))
        return true;
    for (int i = 0; i < N_VALUES; i++)
        laying.grounds[i] = laying.features[i] = EX_UNSET;
    if (has_features)
        laying.features[EX_NO_FEATURE] = EX_NO_FEATURE;
    if ((has_ground &&
         !number_types(document, cargo, &ex_ground_record, piece->grounds, laying.grounds, error)) ||
        (has_features &&
         !number_types(document, cargo, &ex_feature_record, piece->features, laying.features + 1, error)))
        return false;

    const ExRect area =
        ex_rect_intersect(ex_rect_shift(mask->bounds, pasting->at), ex_map_get_area(cargo->map));
    *n_cut_off =
        mask->count - ex_mask_count_in(mask, ex_rect_shift(area, (ExPoint){-laying.at.x, -laying.at.y}));
    laying.rise = pasting->fits && laying.elevation ? measure_rise(&laying, cargo->map, area) : 0;
    ex_document_paint(document, cargo->mission->map, area, lay_tiles, &laying);
    return true;
}

static void note_new_items(ExPasted *pasted, const ExFile *file, const ExField *field, const GPtrArray *items)
{
    if (field->to == &ex_placement_record) {
        for (guint i = 0; i < items->len; i++)
            g_array_append_val(pasted->characters, ((const ExPlacement *)g_ptr_array_index(items, i))->id);
    } else if (items->len > 0 && !pasted->thing) {
        g_autofree char *id = field->to->fields->is_key
                                  ? ex_record_dup_key(field->to, g_ptr_array_index(items, 0))
                                  : g_strdup_printf("%u", EX_SLOT(GPtrArray *, field, file->data)->len);
        g_autofree char *inner = g_strjoin("/", field->key, id, NULL);

        pasted->thing = ex_address_of_file(file, inner);
    }
}

static void unload(ExDocument *document, const ExCargo *cargo, const char *chapter, ExPasted *pasted)
{
    for (ExPlacedList list = {0}; ex_placed_list_next(&list);) {
        const ExFile *file = ex_campaign_find_file(
            cargo->campaign, list.owner, list.owner == &ex_map_record ? cargo->mission->map : chapter);
        GPtrArray *items =
            ex_placed_list_get(list, &cargo->goods->clipped_map, &cargo->goods->clipped_mission);
        g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(ExListChange));

        note_new_items(pasted, file, list.field, items);
        for (guint i = 0; i < items->len; i++)
            g_array_append_vals(changes, &(ExListChange){G_MAXUINT, g_ptr_array_index(items, i)}, 1);
        g_ptr_array_set_size(items, 0);
        ex_document_change_list(document, file, list.field, changes);
    }
}

static char *make_remarks(const ExCargo *cargo, size_t n_cut_off)
{
    g_autoptr(GPtrArray) remarks = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    g_autoptr(GString) types = g_string_new(NULL);

    for (guint i = 0; i < MIN(cargo->missing->len, MOST_NAMED_TYPES + 1); i++)
        g_string_append_printf(types, "%s%s", i > 0 ? ", " : "",
                               i < MOST_NAMED_TYPES ? (char *)g_ptr_array_index(cargo->missing, i) : "…");
    if (types->len > 0)
        g_ptr_array_add(remarks,
                        g_strdup_printf(_("Left out, as this campaign lacks the type: %s."), types->str));
    if (cargo->n_off_map > 0)
        g_ptr_array_add(remarks, g_strdup_printf(ngettext("%u thing past the map’s edge was left out.",
                                                          "%u things past the map’s edge were left out.",
                                                          cargo->n_off_map),
                                                 cargo->n_off_map));
    else if (n_cut_off > 0)
        g_ptr_array_add(remarks, g_strdup(_("Ground past the map’s edge was left out.")));
    if (cargo->n_pulled_in > 0)
        g_ptr_array_add(remarks, g_strdup_printf(ngettext("%u point of a routine was moved onto the map.",
                                                          "%u points of routines were moved onto the map.",
                                                          cargo->n_pulled_in),
                                                 cargo->n_pulled_in));
    if (cargo->n_unlinked > 0)
        g_ptr_array_add(remarks, g_strdup_printf(ngettext("%u link to what was not pasted was dropped.",
                                                          "%u links to what was not pasted were dropped.",
                                                          cargo->n_unlinked),
                                                 cargo->n_unlinked));
    return remarks->len > 0 ? g_strjoinv(" ", (char **)remarks->pdata) : NULL;
}

void ex_pasted_clear(ExPasted *pasted)
{
    g_clear_pointer(&pasted->characters, g_array_unref);
    g_clear_pointer(&pasted->thing, g_free);
    g_clear_pointer(&pasted->remarks, g_free);
}

bool ex_edit_paste(ExDocument *document, const char *chapter, const ExClip *clip, const ExPasting *pasting,
                   ExPasted *pasted, GError **error)
{
    g_auto(ExCargo) cargo = ex_cargo_start(ex_document_get_campaign(document), chapter, clip);
    size_t n_cut_off = 0;

    if (!ex_cargo_load(&cargo, clip, pasting, error))
        return false;
    ex_document_begin(document, _("Paste"));
    if (!lay_ground(document, &cargo, clip, pasting, &n_cut_off, error) ||
        (ex_parts_have_list(pasting->parts, EX_PICTURES_KEY) &&
         !ex_clip_lay_pictures(document, &cargo, clip, pasting->at, error)))
        return ex_document_finish(document, false);
    pasted->characters = g_array_new(FALSE, FALSE, sizeof(int32_t));
    unload(document, &cargo, chapter, pasted);
    pasted->remarks = make_remarks(&cargo, n_cut_off);
    return ex_document_finish(document, true);
}
