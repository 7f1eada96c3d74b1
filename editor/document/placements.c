#include "document/placements.h"

#include "document/items.h"
#include "document/routines.h"
#include "document/story-links.h"

static int compare_ids(gconstpointer a, gconstpointer b)
{
    return (*(const int32_t *)a > *(const int32_t *)b) - (*(const int32_t *)a < *(const int32_t *)b);
}

void ex_ids_tidy(GArray *ids)
{
    guint kept = 0;

    g_array_sort(ids, compare_ids);
    for (guint i = 0; i < ids->len; i++) {
        if (kept == 0 || g_array_index(ids, int32_t, i) != g_array_index(ids, int32_t, kept - 1))
            g_array_index(ids, int32_t, kept++) = g_array_index(ids, int32_t, i);
    }
    g_array_set_size(ids, kept);
}

GArray *ex_placements_list_ids(const GPtrArray *placements)
{
    GArray *ids = g_array_sized_new(FALSE, FALSE, sizeof(int32_t), placements->len);

    for (guint i = 0; i < placements->len; i++)
        g_array_append_val(ids, ((const ExPlacement *)g_ptr_array_index(placements, i))->id);
    ex_ids_tidy(ids);
    return ids;
}

bool ex_ids_contain(const GArray *ids, int32_t id)
{
    return g_array_binary_search((GArray *)ids, &id, compare_ids, NULL);
}

static const ExMission *find_mission(ExDocument *document, const char *chapter, GError **error)
{
    return ex_campaign_find(ex_document_get_campaign(document), &ex_mission_record, chapter, error);
}

typedef enum {
    THEMSELVES = 1 << 0,
    THEIR_LOADS = 1 << 1,
    THOSE_CARRIED = 1 << 2, /* of themselves */
} Whom;

static GArray *find_indexes(const ExMission *mission, const GArray *ids, Whom whom)
{
    GArray *indexes = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = 0; i < mission->characters->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(mission->characters, i);
        const bool is_carried = placement->carried_by != EX_UNSET;
        const bool counts_itself = whom & THEMSELVES || (whom & THOSE_CARRIED && is_carried);

        if ((counts_itself && ex_ids_contain(ids, placement->id)) ||
            (whom & THEIR_LOADS && is_carried && ex_ids_contain(ids, placement->carried_by)))
            g_array_append_val(indexes, i);
    }
    return indexes;
}

static bool join_carrier(void *item, guint index, gpointer by_id, GError **error)
{
    ExPlacement *load = item;
    const ExPlacement *carrier = g_hash_table_lookup(by_id, GINT_TO_POINTER(load->carried_by));

    if (carrier && !ex_placement_is_crowd(load)) {
        load->x = carrier->x;
        load->y = carrier->y;
    }
    return true;
}

static bool gather_loads(ExDocument *document, const char *address, const ExMission *mission,
                         const GArray *ids, GError **error)
{
    g_autoptr(GArray) loads = find_indexes(mission, ids, THEIR_LOADS | THOSE_CARRIED);
    g_autoptr(GHashTable) by_id = g_hash_table_new(NULL, NULL);

    for (guint i = 0; loads->len > 0 && i < mission->characters->len; i++) {
        ExPlacement *placement = g_ptr_array_index(mission->characters, i);

        g_hash_table_insert(by_id, GINT_TO_POINTER(placement->id), placement);
    }
    return ex_document_edit_items(document, address, "characters", loads, join_carrier, by_id, error);
}

typedef struct {
    const ExMap *map;
    ExPlacementEdit edit;
    gpointer data;
} Guard;

static bool edit_on_map(void *item, guint index, gpointer data, GError **error)
{
    const Guard *guard = data;
    /* One that is off the map already may need several edits to bring it back. */
    const bool was_on_map = guard->map && ex_placement_check_area(item, guard->map, NULL);

    return guard->edit(item, guard->data, error) &&
           (!was_on_map || ex_placement_check_area(item, guard->map, error));
}

bool ex_edit_placements(ExDocument *document, const char *chapter, const GArray *ids, ExPlacementEdit edit,
                        gpointer data, GError **error)
{
    const ExMission *mission = find_mission(document, chapter, error);

    if (!mission)
        return false;

    g_autofree char *address = ex_address_of_mission(chapter);
    g_autoptr(GArray) indexes = find_indexes(mission, ids, THEMSELVES);
    Guard guard = {ex_campaign_find(ex_document_get_campaign(document), &ex_map_record, mission->map, NULL),
                   edit, data};
    ex_document_begin(document, _("Edit"));
    return ex_document_finish(document, ex_document_edit_items(document, address, "characters", indexes,
                                                               edit_on_map, &guard, error) &&
                                            gather_loads(document, address, mission, ids, error));
}

typedef struct {
    const ExField *field;
    const ExValue *value;
} Setting;

static bool set_field(ExPlacement *placement, gpointer data, GError **error)
{
    const Setting *setting = data;

    return ex_field_set(setting->field, placement, setting->value, error);
}

bool ex_edit_set_placements(ExDocument *document, const char *chapter, const GArray *ids, const char *key,
                            const ExValue *value, GError **error)
{
    Setting setting = {ex_record_find_field(&ex_placement_record, key, error), value};

    if (setting.field && setting.field->read_only)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” cannot be set"), setting.field->key);
    return setting.field && ex_edit_placements(document, chapter, ids, set_field, &setting, error);
}

static bool join_group(ExPlacement *placement, gpointer group, GError **error)
{
    if (!g_ptr_array_find_with_equal_func(placement->groups, group, g_str_equal, NULL))
        g_ptr_array_add(placement->groups, g_strdup(group));
    return true;
}

static bool leave_group(ExPlacement *placement, gpointer group, GError **error)
{
    guint index = 0;

    while (g_ptr_array_find_with_equal_func(placement->groups, group, g_str_equal, &index))
        g_ptr_array_remove_index(placement->groups, index);
    return true;
}

bool ex_edit_set_membership(ExDocument *document, const char *chapter, const GArray *ids, const char *group,
                            bool are_members, GError **error)
{
    /* It checks the name, and gives it as it will be stored. */
    g_autoptr(ExPlacement) sample = ex_record_new(&ex_placement_record);
    g_autoptr(ExValue) names = ex_value_new_list();

    ex_value_append(names, ex_value_new_text(group));
    if (!ex_field_set(ex_record_find_field(&ex_placement_record, "groups", NULL), sample, names, error))
        return false;
    if (sample->groups->len == 0)
        return ex_fail(error, EX_ERROR_INVALID, _("a group needs a name"));
    ex_document_begin(document, are_members ? _("Add to Group") : _("Remove from Group"));
    return ex_document_finish(document, ex_edit_placements(document, chapter, ids,
                                                           are_members ? join_group : leave_group,
                                                           g_ptr_array_index(sample->groups, 0), error));
}

static bool set_down(void *item, guint index, gpointer data, GError **error)
{
    ((ExPlacement *)item)->carried_by = EX_UNSET;
    return true;
}

bool ex_edit_remove_placements(ExDocument *document, const char *chapter, const GArray *ids,
                               ExMending *mending, GError **error)
{
    const ExMission *mission = find_mission(document, chapter, error);

    if (!mission)
        return false;

    g_autofree char *address = ex_address_of_mission(chapter);
    g_autoptr(GArray) doomed = find_indexes(mission, ids, THEMSELVES);
    ex_document_begin(document, _("Delete"));
    if (!ex_document_remove_items(document, address, "characters", doomed, error))
        return ex_document_finish(document, false);

    g_autoptr(GArray) loads = find_indexes(mission, ids, THEIR_LOADS);
    *mending = (ExMending){loads->len, ex_edit_forget_partners(document, chapter, ids)};

    g_autoptr(GHashTable) named = ex_story_list_named(mission, &ex_placement_record);
    for (guint i = 0; i < ids->len; i++)
        mending->n_missed += ex_story_names_number(named, g_array_index(ids, int32_t, i));
    return ex_document_finish(
        document, ex_document_edit_items(document, address, "characters", loads, set_down, NULL, error));
}
