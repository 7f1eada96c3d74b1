#include "social/editing/players.h"

static const ExCastMember *find_member(const ExCampaign *campaign, const ExPlacement *placement)
{
    return ex_campaign_find(campaign, &ex_cast_member_record, placement->cast, NULL);
}

static const ExCharacterType *find_type(const ExCampaign *campaign, const char *id)
{
    return ex_campaign_find(campaign, &ex_character_type_record, id, NULL);
}

const char *ex_social_get_persona_of(const ExCampaign *campaign, const ExPlacement *placement)
{
    return ex_social_find_persona(placement, find_member(campaign, placement),
                                  find_type(campaign, placement->type));
}

/* The first likeness that is given stays. */
static ExSocialPlayers *note(GHashTable *all, const char *persona, const ExRecord *record,
                             const void *likeness)
{
    ExSocialPlayers *players = g_hash_table_lookup(all, persona);

    if (!players) {
        players = g_new0(ExSocialPlayers, 1);
        g_hash_table_insert(all, (gpointer)persona, players);
    }
    if (!players->likeness && likeness) {
        players->record = record;
        players->likeness = likeness;
    }
    return players;
}

static void note_placement(GHashTable *all, const ExCampaign *campaign, const ExPlacement *placement)
{
    const char *persona = ex_social_get_persona_of(campaign, placement);
    const ExCastMember *member = find_member(campaign, placement);
    int64_t count = ex_placement_is_crowd(placement) ? placement->count : 1;

    for (guint i = 0; i < placement->mix->len && ex_placement_is_crowd(placement); i++) {
        const ExShare *share = g_ptr_array_index(placement->mix, i);
        const ExCharacterType *type = find_type(campaign, share->type);
        const char *theirs = ex_social_find_persona(placement, member, type);
        const int64_t part = (int64_t)placement->count * share->percent / 100;

        count -= part;
        if (theirs)
            note(all, theirs, &ex_character_type_record, type)->count += (guint)part;
    }
    if (!persona)
        return;

    ExSocialPlayers *players =
        member ? note(all, persona, &ex_cast_member_record, member)
               : note(all, persona, &ex_character_type_record, find_type(campaign, placement->type));
    players->count += (guint)MAX(count, 0);
    players->first = players->first ? players->first : placement;
}

static void note_types(GHashTable *all, const ExCampaign *campaign, const ExRecord *record)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, record);

    for (guint i = 0; i < ids->len; i++) {
        const void *type = ex_campaign_find(campaign, record, g_ptr_array_index(ids, i), NULL);
        const char *persona = record == &ex_cast_member_record ? ex_social_find_persona(NULL, type, NULL)
                                                               : ex_social_find_persona(NULL, NULL, type);

        if (persona)
            note(all, persona, record, type);
    }
}

GHashTable *ex_social_find_players(const ExCampaign *campaign, const ExMission *mission)
{
    GHashTable *all = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);

    note_types(all, campaign, &ex_cast_member_record);
    for (guint i = 0; mission && i < mission->characters->len; i++)
        note_placement(all, campaign, g_ptr_array_index(mission->characters, i));
    for (guint i = 0; mission && i < ex_social_get_bodiless(mission)->len; i++)
        note(all, g_ptr_array_index(ex_social_get_bodiless(mission), i), NULL, NULL)->count++;
    note_types(all, campaign, &ex_character_type_record);
    return all;
}
