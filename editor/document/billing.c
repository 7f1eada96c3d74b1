#include "document/billing.h"

#include "sim/groups.h"
#include "sim/roles.h"

#include <string.h>

#define CAST "cast:"
#define CHARACTER "character:"
#define GROUP "group:"

static char *bill(const char *cast, int64_t character, const char *group)
{
    if (cast)
        return g_strconcat(CAST, cast, NULL);
    if (character != 0)
        return g_strdup_printf(CHARACTER "%08" G_GINT64_FORMAT, character);
    return group ? g_strconcat(GROUP, group, NULL) : g_strdup("");
}

/* NULL if it is of another kind. */
static const char *read_name(const char *billing, const char *kind)
{
    return g_str_has_prefix(billing, kind) ? billing + strlen(kind) : NULL;
}

static int64_t read_character(const char *billing)
{
    const char *digits = read_name(billing, CHARACTER);

    return digits ? g_ascii_strtoll(digits, NULL, 10) : 0;
}

char *ex_billing_of_clip(const ExSceneClip *clip)
{
    return bill(clip->cast, clip->character, clip->group);
}

char *ex_billing_of_placement(const ExPlacement *placement)
{
    return bill(placement->cast, placement->id, NULL);
}

char *ex_billing_of_character(const ExWorld *world, const ExCharacter *character)
{
    const char *member = ex_roles_find_member(world->place, character->id);
    const int32_t placement = ex_character_get_placement(character);

    return member || placement <= EX_MAX_PLACEMENT_ID ? bill(member, placement, NULL) : NULL;
}

void ex_billing_give(const char *billing, ExSceneClip *clip)
{
    g_free(clip->cast);
    g_free(clip->group);
    clip->cast = g_strdup(read_name(billing, CAST));
    clip->group = g_strdup(read_name(billing, GROUP));
    clip->character = read_character(billing);
}

static const char *get_label(const ExCampaign *campaign, const ExRecord *record, const char *id)
{
    const void *type = ex_campaign_find(campaign, record, id, NULL);

    return type ? ex_type_get_label(type) : id;
}

char *ex_billing_describe(const char *billing, const ExCampaign *campaign, const ExMission *mission)
{
    const int64_t id = read_character(billing);

    if (read_name(billing, CAST))
        return g_strdup(get_label(campaign, &ex_cast_member_record, read_name(billing, CAST)));
    if (read_name(billing, GROUP))
        return g_strdup_printf(_("Group “%s”"), read_name(billing, GROUP));
    if (id == 0)
        return g_strdup(_("Nobody"));

    const ExPlacement *placement =
        id <= EX_MAX_PLACEMENT_ID ? ex_mission_find_placement(mission, (int32_t)id) : NULL;
    g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, id);
    if (!placement)
        return g_strdup_printf(_("Character %s"), number);
    if (placement->name)
        return g_strdup(placement->name);
    if (ex_placement_is_crowd(placement))
        return g_strdup_printf(_("Crowd %s"), number);
    return g_strjoin(" ", get_label(campaign, &ex_character_type_record, placement->type), number, NULL);
}

GPtrArray *ex_billing_list_characters(const char *billing, const ExWorld *world)
{
    const char *member = read_name(billing, CAST);
    const int64_t id = member ? ex_roles_find_player(world->place, member) : read_character(billing);

    if (read_name(billing, GROUP))
        return ex_groups_list(world, read_name(billing, GROUP));

    GPtrArray *characters = g_ptr_array_new();
    ExCharacter *alone = id != 0 ? ex_place_find_character(world->place, id, NULL) : NULL;
    if (alone)
        g_ptr_array_add(characters, alone);
    for (guint slot = 0; !alone && id != 0 && slot < world->place->characters->len; slot++) {
        ExCharacter *character = ex_place_get_character(world->place, slot);

        if (ex_character_get_placement(character) == id)
            g_ptr_array_add(characters, character);
    }
    return characters;
}

bool ex_billing_locate(const char *billing, const ExWorld *world, ExPoint *tile)
{
    g_autoptr(GPtrArray) characters = ex_billing_list_characters(billing, world);
    const int64_t count = characters->len;
    int64_t x = 0;
    int64_t y = 0;

    if (count == 0)
        return false;
    for (guint i = 0; i < characters->len; i++) {
        const ExCharacter *character = g_ptr_array_index(characters, i);

        x += character->x;
        y += character->y;
    }
    *tile = (ExPoint){(int32_t)(x / count), (int32_t)(y / count)};
    return true;
}
