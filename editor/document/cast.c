#include "document/cast.h"

#include "base/text.h"
#include "document/edits.h"
#include "document/own-types.h"
#include "document/placements.h"

static const uint32_t colors[] = {0x3584e4, 0xe66100, 0x26a269, 0x9141ac, 0xc01c28,
                                  0xc88800, 0x2190a4, 0xd56199, 0x865e3c, 0x6f8396};

static const ExCastMember *get_member(const ExCampaign *campaign, const GPtrArray *ids, guint index)
{
    return ex_campaign_find(campaign, &ex_cast_member_record, g_ptr_array_index(ids, index), NULL);
}

static uint32_t find_rarest_color(const ExCampaign *campaign)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, &ex_cast_member_record);
    guint counts[G_N_ELEMENTS(colors)] = {0};
    size_t rarest = 0;

    for (size_t n = 0; n < G_N_ELEMENTS(colors); n++) {
        for (guint i = 0; i < ids->len; i++)
            counts[n] += get_member(campaign, ids, i)->color == colors[n];
        if (counts[n] < counts[rarest])
            rarest = n;
    }
    return colors[rarest];
}

char *ex_edit_add_cast_member(ExDocument *document, const char *name, const char *character_type,
                              GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    g_autofree char *trimmed = g_strstrip(g_strdup(name ? name : ""));

    if (*trimmed == '\0')
        return ex_fail_null(error, EX_ERROR_INVALID, _("a member of the cast needs a name"));
    if (character_type && !ex_campaign_find(campaign, &ex_character_type_record, character_type, error))
        return NULL;

    ExCastMember *member = ex_record_new(&ex_cast_member_record);
    member->id = ex_text_to_id(trimmed, "member");
    member->name = g_steal_pointer(&trimmed);
    member->character_type = g_strdup(character_type);
    member->color = find_rarest_color(campaign);
    ex_document_begin(document, _("Add to Cast"));

    char *id = ex_edit_add_type(document, &ex_cast_member_record, member, error);
    ex_document_finish(document, id != NULL);
    ex_record_free(&ex_cast_member_record, member);
    return id;
}

const ExCastMember *ex_cast_find_by_name(const ExCampaign *campaign, const char *name)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, &ex_cast_member_record);

    for (guint i = 0; i < ids->len; i++) {
        const ExCastMember *member = get_member(campaign, ids, i);

        if (member->name && ex_text_same_title(member->name, name))
            return member;
    }
    return NULL;
}

const ExPlacement *ex_cast_find_player(const ExMission *mission, const char *member)
{
    for (guint i = 0; i < mission->characters->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(mission->characters, i);

        if (placement->cast && g_str_equal(placement->cast, member))
            return placement;
    }
    return NULL;
}

static bool set_text(ExDocument *document, const char *address, const char *key, const char *text,
                     GError **error)
{
    g_autoptr(ExValue) value = text ? ex_value_new_text(text) : ex_value_new_null();

    return ex_document_set(document, address, key, value, error);
}

/* A voice gets a body. */
static char *find_or_add(ExDocument *document, const ExPlacement *placement, GError **error)
{
    const ExCastMember *known = ex_cast_find_by_name(ex_document_get_campaign(document), placement->name);

    if (!known)
        return ex_edit_add_cast_member(document, placement->name, placement->type, error);

    g_autofree char *id = g_strdup(known->id);
    g_autoptr(ExValue) type = ex_value_new_text(placement->type);
    if (!known->character_type &&
        !ex_edit_set_type(document, &ex_cast_member_record, id, "character_type", type, error))
        return NULL;
    return g_steal_pointer(&id);
}

char *ex_edit_add_to_cast(ExDocument *document, const char *chapter, int32_t placement, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    g_autofree char *address = ex_address_of_placement(chapter, placement);
    ExLocation location;

    if (!ex_address_resolve(campaign, address, &location, error))
        return NULL;

    const ExPlacement *player = location.data;
    if (!player->name || ex_placement_is_crowd(player))
        return ex_fail_null(error, EX_ERROR_INVALID, _("only one character with a name can join the cast"));

    const ExCastMember *known = ex_cast_find_by_name(campaign, player->name);
    const ExPlacement *rival = known ? ex_cast_find_player(location.file->data, known->id) : NULL;
    if (rival && rival != player)
        return ex_fail_null(error, EX_ERROR_EXISTS, _("character %d plays “%s” already"), rival->id,
                            known->name);
    ex_document_begin(document, _("Add to Cast"));

    g_autofree char *id = find_or_add(document, player, error);
    /* Without a name of its own, it follows the member's. */
    return ex_document_finish(document, id && set_text(document, address, "cast", id, error) &&
                                            set_text(document, address, "name", NULL, error))
               ? g_steal_pointer(&id)
               : NULL;
}

static bool move_to(ExPlacement *placement, gpointer like, GError **error)
{
    placement->area = ((const ExPlacement *)like)->area;
    placement->carried_by = EX_UNSET;
    return true;
}

int32_t ex_edit_place_member(ExDocument *document, const char *chapter, const char *member,
                             const ExPlacement *like, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, chapter, error);
    const ExCastMember *known =
        mission ? ex_campaign_find(campaign, &ex_cast_member_record, member, error) : NULL;

    if (!known)
        return 0;

    const ExPlacement *player = ex_cast_find_player(mission, member);
    /* A shallow twin, which owns nothing. */
    ExPlacement twin = *like;
    twin.cast = known->id;
    twin.type = known->character_type ? known->character_type : like->type;
    if (!player || ex_placement_is_crowd(player))
        return ex_edit_place(document, chapter, &twin, error);

    const int32_t id = player->id;
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof id);
    g_array_append_val(ids, id);
    return ex_edit_placements(document, chapter, ids, move_to, &twin, error) ? id : 0;
}
