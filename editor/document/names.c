#include "document/names.h"

#include "content/building.h"
#include "content/cast.h"
#include "content/objective.h"
#include "content/patch.h"
#include "content/trigger.h"
#include "document/own-types.h"
#include "document/subject.h"

char *ex_placement_describe(const ExCampaign *campaign, const ExPlacement *placement)
{
    const ExType *member = ex_campaign_find(campaign, &ex_cast_member_record, placement->cast, NULL);
    const ExType *type = ex_campaign_find(campaign, &ex_character_type_record, placement->type, NULL);
    const char *label = type ? ex_type_get_label(type) : placement->type;

    if (placement->name || member)
        return g_strdup(placement->name ? placement->name : ex_type_get_label(member));
    if (ex_placement_is_crowd(placement))
        /* Translators: an id, a count and a type, as in “Crowd 7: 200 × Sheep”. */
        return g_strdup_printf(_("Crowd %d: %'d × %s"), placement->id, placement->count, label);
    return g_strdup_printf("%s %d", label, placement->id);
}

const ExTeam *ex_placement_get_team(const ExCampaign *campaign, const ExPlacement *placement)
{
    if (placement->team)
        return ex_campaign_find(campaign, &ex_team_record, placement->team, NULL);

    const ExCharacterType *type =
        ex_campaign_find(campaign, &ex_character_type_record, placement->type, NULL);
    if (placement->affiliation != EX_UNSET)
        return ex_campaign_find_team(campaign, (uint8_t)placement->affiliation);
    return type ? ex_campaign_find_team(campaign, type->affiliation) : NULL;
}

static void add_items(GPtrArray *found, const ExRecord *holder, const void *data, const ExRecord *record)
{
    for (const ExField *field = holder->fields; data && field < holder->fields + holder->n_fields; field++) {
        if (field->kind == &ex_kind_list && field->to == record)
            g_ptr_array_extend(found, EX_SLOT(GPtrArray *const, field, data), NULL, NULL);
    }
}

GPtrArray *ex_names_list(const ExCampaign *campaign, const ExMission *mission, const ExRecord *record)
{
    GPtrArray *found = g_ptr_array_new();

    if (ex_type_get_list(record)) {
        g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, record);

        for (guint i = 0; i < ids->len; i++)
            g_ptr_array_add(found, (gpointer)ex_campaign_find(campaign, record, ids->pdata[i], NULL));
        return found;
    }
    add_items(found, &ex_mission_record, mission, record);
    add_items(found, &ex_map_record, ex_campaign_find(campaign, &ex_map_record, mission->map, NULL), record);
    add_items(found, &ex_manifest_record, campaign->manifest, record);
    for (guint i = 0; record == &ex_building_record && i < mission->patches->len; i++)
        add_items(found, &ex_patch_record, g_ptr_array_index(mission->patches, i), record);
    return found;
}

char *ex_names_dup_id(const ExRecord *record, const void *data)
{
    const ExField *field = ex_record_get_id_field(record);

    return field && !field->is_key ? g_strdup(EX_SLOT(char *const, field, data))
                                   : ex_record_dup_key(record, data);
}

const void *ex_names_find(const ExCampaign *campaign, const ExMission *mission, const ExRecord *record,
                          const char *id)
{
    if (record == &ex_placement_record)
        return ex_mission_find_placement(mission, (int32_t)MIN(g_ascii_strtoll(id, NULL, 10), INT32_MAX));
    if (ex_type_get_list(record) || record == &ex_mission_record || record == &ex_map_record)
        return ex_campaign_find(campaign, record, id, NULL);

    g_autoptr(GPtrArray) all = ex_names_list(campaign, mission, record);
    const ExField *field = ex_record_get_id_field(record);
    for (guint i = 0; field && i < all->len; i++) {
        if (field->is_key ? ex_record_has_key(record, all->pdata[i], id)
                          : g_strcmp0(EX_SLOT(char *const, field, all->pdata[i]), id) == 0)
            return all->pdata[i];
    }
    return NULL;
}

static char *describe_pile(const ExCampaign *campaign, const ExPile *pile)
{
    const ExType *item = ex_campaign_find(campaign, &ex_item_record, pile->item, NULL);

    /* Translators: an item and a tile, as in “Manna at 4, 12”. */
    return g_strdup_printf(_("%s at %d, %d"), item ? ex_type_get_label(item) : pile->item, pile->x, pile->y);
}

char *ex_names_describe(const ExCampaign *campaign, const ExRecord *record, const void *data)
{
    if (record == &ex_placement_record)
        return ex_placement_describe(campaign, data);
    if (record == &ex_pile_record)
        return describe_pile(campaign, data);
    if (ex_type_get_list(record))
        return g_strdup(ex_type_get_label(data));

    const ExField *field = ex_record_get_name_field(record);
    const char *name = record == &ex_objective_record ? ((const ExObjective *)data)->text
                       : field                        ? EX_SLOT(char *const, field, data)
                                                      : NULL;
    return name ? g_strdup(name) : ex_names_dup_id(record, data);
}

static void note_group(const ExTextUse *use, gpointer groups)
{
    if (use->field->names == &ex_group_name_record)
        g_hash_table_add(groups, (gpointer)use->text);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return g_strcmp0(*(char *const *)a, *(char *const *)b);
}

GPtrArray *ex_mission_list_groups(const ExMission *mission)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *groups = g_ptr_array_new();
    GHashTableIter iter;

    for (guint i = 0; i < mission->characters->len; i++) {
        const GPtrArray *own = ((const ExPlacement *)g_ptr_array_index(mission->characters, i))->groups;

        for (guint n = 0; n < own->len; n++)
            g_hash_table_add(seen, own->pdata[n]);
    }
    for (guint i = 0; i < mission->triggers->len; i++)
        ex_record_foreach_text(&ex_trigger_record, mission->triggers->pdata[i], note_group, seen);
    g_hash_table_iter_init(&iter, seen);
    for (gpointer group = NULL; g_hash_table_iter_next(&iter, &group, NULL);)
        g_ptr_array_add(groups, group);
    g_ptr_array_sort(groups, compare_names);
    return groups;
}
