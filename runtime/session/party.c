#include "session/party.h"

#include "sim/carrying.h"
#include "sim/orders.h"
#include "sim/roles.h"
#include "sim/shroud.h"
#include "story/entrances.h"

static ExCharacter *find_player(const ExWorld *world, const char *member)
{
    return ex_place_find_character(world->place, ex_roles_find_player(world->place, member), NULL);
}

static bool make_player(ExSession *session, const char *id, ExPoint at, GError **error)
{
    const ExCastMember *member =
        ex_campaign_find(session->world->campaign, &ex_cast_member_record, id, error);

    if (!member)
        return false;
    if (!member->character_type)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is only a voice, and cannot be put on the map"), id);

    g_autoptr(ExPlacement) placement = ex_record_new(&ex_placement_record);
    placement->type = g_strdup(member->character_type);
    placement->cast = g_strdup(member->id);
    placement->x = at.x;
    placement->y = at.y;
    placement->commandable = EX_OBEYS_ALWAYS;

    g_autoptr(ExValue) arguments = ex_value_new_list();
    ex_value_append(arguments, ex_record_write(&ex_spawn_record, placement));
    return ex_session_obey(session, &(ExOrder){.name = "spawn", .arguments = arguments}, error);
}

/* A load or a rider comes with its carrier. */
static void invite(const ExWorld *world, ExCharacter *character, guint8 *is_invited, GPtrArray *party)
{
    ExCharacter *mover =
        character->activity == EX_CARRIED ? ex_carrying_get_partner(world, character) : character;
    const guint slot = ex_place_get_slot(world->place, mover);

    if (!is_invited[slot])
        g_ptr_array_add(party, mover);
    is_invited[slot] = true;
}

static GPtrArray *list_party(const ExWorld *world, const GArray *placements, const GPtrArray *cast)
{
    const ExPlace *place = world->place;
    const bool is_the_players = placements->len == 0 && cast->len == 0;
    g_autoptr(GHashTable) chosen = g_hash_table_new(NULL, NULL);
    g_autofree guint8 *is_invited = g_malloc0(place->characters->len + 1);
    GPtrArray *party = g_ptr_array_new();

    for (guint i = 0; i < placements->len; i++)
        g_hash_table_add(chosen, GINT_TO_POINTER(g_array_index(placements, int64_t, i)));
    for (guint i = 0; i < cast->len; i++) {
        if (find_player(world, cast->pdata[i]))
            invite(world, find_player(world, cast->pdata[i]), is_invited, party);
    }
    for (guint slot = 0; slot < place->characters->len; slot++) {
        ExCharacter *character = ex_place_get_character(place, slot);

        if (is_the_players
                ? ex_world_is_commandable(world, character) && ex_world_get_type(world, character)->speed > 0
                : g_hash_table_contains(chosen, GINT_TO_POINTER(ex_character_get_placement(character))))
            invite(world, character, is_invited, party);
    }
    return party;
}

static int compare_sizes(gconstpointer a, gconstpointer b)
{
    const GPtrArray *first = *(GPtrArray *const *)a, *second = *(GPtrArray *const *)b;

    return (first->len > second->len) - (first->len < second->len);
}

static bool move_alike(const ExWorld *world, const ExCharacter *a, const ExCharacter *b)
{
    const ExMobility first = ex_mobility_of(ex_world_get_type(world, a));
    const ExMobility second = ex_mobility_of(ex_world_get_type(world, b));

    return first.step == second.step && first.element == second.element;
}

/* Each class of mover is placed by itself, or one who has to go far for water would send all after it as far.
 * The smaller go first, for the room that is searched grows with their number. Returns whether the largest
 * has found room. */
static bool place_party(ExWorld *world, const GPtrArray *party, ExPoint at)
{
    g_autoptr(GPtrArray) classes = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    bool has_room = true;

    for (guint i = 0; i < party->len; i++) {
        guint index = 0;

        while (index < classes->len &&
               !move_alike(world, party->pdata[i], ((GPtrArray *)classes->pdata[index])->pdata[0]))
            index++;
        if (index == classes->len)
            g_ptr_array_add(classes, g_ptr_array_new());
        g_ptr_array_add(classes->pdata[index], party->pdata[i]);
    }
    g_ptr_array_sort(classes, compare_sizes);
    for (guint i = 0; i < classes->len; i++)
        has_room = ex_entrances_place(world, classes->pdata[i], at);
    return has_room;
}

bool ex_party_bring(ExSession *session, const GArray *placements, const GPtrArray *cast, ExPoint at,
                    GError **error)
{
    ExWorld *world = session->world;

    if (!world->place->terrain || !ex_rect_contains(ex_map_get_area(world->place->terrain->map), at))
        return ex_fail(error, EX_ERROR_INVALID, _("the place to start from, (%d, %d), is off the map"), at.x,
                       at.y);
    for (guint i = 0; i < cast->len; i++) {
        if (!find_player(world, cast->pdata[i]) && !make_player(session, cast->pdata[i], at, error))
            return false;
    }

    g_autoptr(GPtrArray) party = list_party(world, placements, cast);
    if (party->len == 0 && placements->len > 0)
        return ex_fail(error, EX_ERROR_INVALID, _("none of the chosen characters is in this game"));
    ex_orders_release(world, party);
    if (!place_party(world, party, at))
        return ex_fail(error, EX_ERROR_INVALID, _("there is no room for everyone to stand near (%d, %d)"),
                       at.x, at.y);
    ex_shroud_survey(world);
    ex_calls_deliver(world);
    return ex_world_check_handlers(world, error);
}
