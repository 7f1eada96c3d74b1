#include "story/people.h"

#include "content/mark.h"
#include "sim/corpses.h"
#include "sim/groups.h"
#include "sim/margin.h"
#include "sim/roles.h"
#include "story/operands.h"

/* What is known of the living and of the dead alike. */
typedef struct {
    ExPoint at;
    uint16_t type;
    uint16_t team;
    bool is_players;
} Someone;

/* A set that goes by what its members are like. */
typedef struct {
    const ExWorld *world;
    const ExOperand *operand;
    const ExTeam *team;
    const ExCharacterType *type;
    const ExMark *mark;
} Sieve;

static Someone describe(const ExWorld *world, const ExCharacter *character)
{
    return (Someone){ex_character_get_tile(character), character->type, character->team,
                     ex_world_is_commandable(world, character)};
}

/* Only its event knows what someone who has left was like. */
static bool find_leaver(const ExScope *scope, int64_t id, Someone *someone)
{
    const ExWorld *world = scope->story->world;
    const ExEvent *event = scope->event;
    guint type = 0;

    if (!event || event->type != &ex_left_event || event->character != id || !event->text ||
        (uint16_t)event->amount > world->teams->len ||
        !g_ptr_array_find_with_equal_func(world->types, event->text, g_str_equal, &type))
        return false;
    *someone = (Someone){event->at, (uint16_t)type, (uint16_t)event->amount,
                         (event->amount & EX_LEFT_COMMANDABLE) != 0};
    return true;
}

static bool find_someone(const ExWorld *world, int64_t id, Someone *someone)
{
    const ExCharacter *character = ex_place_find_character(world->place, id, NULL);
    const ExCorpse *corpse = character ? NULL : ex_corpses_find(world->place, id);

    if (character)
        *someone = describe(world, character);
    else if (corpse)
        *someone = (Someone){{corpse->x, corpse->y}, corpse->type, corpse->team, corpse->was_commandable};
    return character || corpse;
}

bool ex_people_locate(const ExWorld *world, int64_t id, ExPoint *at)
{
    Someone someone = {0};
    const bool is_there = find_someone(world, id, &someone);

    *at = someone.at;
    return is_there;
}

const ExCharacterType *ex_people_find_type(const ExScope *scope, int64_t id)
{
    const ExWorld *world = scope->story->world;
    Someone someone;

    return find_someone(world, id, &someone) || find_leaver(scope, id, &someone)
               ? g_ptr_array_index(world->resolved_types, someone.type)
               : NULL;
}

static bool is_sifted(const ExOperand *operand)
{
    return operand->team || operand->type || operand->mark || operand->region != EX_UNSET ||
           operand->the == EX_THE_PLAYERS_PEOPLE || operand->the == EX_THE_EVERYONE;
}

bool ex_people_are_named(const ExOperand *operand)
{
    return is_sifted(operand) || operand->character || operand->cast || operand->group;
}

static bool make_sieve(const ExScope *scope, const ExOperand *operand, Sieve *sieve, GError **error)
{
    const ExCampaign *campaign = scope->story->world->campaign;

    *sieve = (Sieve){scope->story->world, operand};
    if (operand->team)
        return (sieve->team = ex_campaign_find(campaign, &ex_team_record, operand->team, error)) != NULL;
    if (operand->type)
        return (sieve->type = ex_campaign_find(campaign, &ex_character_type_record, operand->type, error)) !=
               NULL;
    if (operand->mark)
        return (sieve->mark = ex_mark_find(((const ExMission *)scope->file->data)->marks, operand->mark,
                                           error)) != NULL;
    return true;
}

static bool passes(const Sieve *sieve, const Someone *someone)
{
    const ExWorld *world = sieve->world;

    if (sieve->team)
        return someone->team != EX_NO_TEAM &&
               g_ptr_array_index(world->resolved_teams, someone->team - 1) == sieve->team;
    if (sieve->type)
        return g_ptr_array_index(world->resolved_types, someone->type) == sieve->type;
    if (sieve->mark)
        return ex_rect_contains(sieve->mark->area, someone->at);
    if (sieve->operand->region != EX_UNSET)
        return ex_terrain_get_tile(world->place->terrain, someone->at).region == sieve->operand->region;
    return sieve->operand->the == EX_THE_EVERYONE || someone->is_players;
}

static int compare_ids(gconstpointer a, gconstpointer b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
}

static bool add_sifted(const ExScope *scope, const ExOperand *operand, GArray *ids, GError **error)
{
    const ExPlace *place = scope->story->world->place;
    Sieve sieve;

    if (!make_sieve(scope, operand, &sieve, error))
        return false;
    for (guint slot = 0; slot < place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(place, slot);
        const Someone someone = describe(sieve.world, character);

        if (passes(&sieve, &someone))
            g_array_append_val(ids, character->id);
    }
    /* Looking at someone is much less work than giving an order. */
    scope->story->work_left -= place->characters->len / 16;
    g_array_sort(ids, compare_ids);
    return true;
}

static void add_placed(const ExScope *scope, int64_t id, GArray *ids)
{
    const ExPlacement *placement =
        id <= EX_MAX_PLACEMENT_ID && !ex_place_find_character(scope->story->world->place, id, NULL)
            ? ex_mission_find_placement(scope->file->data, (int32_t)id)
            : NULL;

    if (!placement || !ex_placement_is_crowd(placement))
        g_array_append_val(ids, id);
    for (int n = 1; placement && ex_placement_is_crowd(placement) && n <= placement->count; n++)
        g_array_append_vals(ids, &(int64_t){id * EX_CROWD_IDS + n}, 1);
}

typedef struct {
    ExNode node;
    GArray *who;
} Given;

static const ExField given_field = EX_NUMBERS(Given, who, N_("Who"));

/* An id of 0 is nobody's, as in a variable that has not been set. */
static bool add_given(const ExScope *scope, const ExOperand *operand, GArray **ids, GError **error)
{
    g_autoptr(ExValue) value = ex_operand_read(scope, operand, error);
    Given given = {.who = *ids};

    if (value && value->kind == EX_VALUE_INT && value->integer == 0)
        return true;

    const bool is_valid = value && ex_field_set(&given_field, &given, value, error);
    *ids = given.who;
    return is_valid;
}

GArray *ex_people_list(const ExScope *scope, const ExOperand *operand, GError **error)
{
    const ExWorld *world = scope->story->world;
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));

    if (operand->character) {
        add_placed(scope, operand->character, ids);
    } else if (operand->cast) {
        const int64_t id = ex_roles_find_player(world->place, operand->cast);

        if (!id && !ex_campaign_find(world->campaign, &ex_cast_member_record, operand->cast, error))
            return NULL;
        g_array_append_vals(ids, &id, id != 0);
    } else if (operand->group) {
        g_autoptr(GPtrArray) members = ex_groups_list(world, operand->group);

        for (guint i = 0; i < members->len; i++)
            g_array_append_val(ids, ((const ExCharacter *)g_ptr_array_index(members, i))->id);
    } else if (!(is_sifted(operand) ? add_sifted(scope, operand, ids, error)
                                    : add_given(scope, operand, &ids, error))) {
        return NULL;
    }
    scope->story->work_left -= (int64_t)ids->len * EX_WORK_A_CHARACTER;
    return g_steal_pointer(&ids);
}

bool ex_people_foreach(const ExScope *scope, const ExOperand *operand, ExCharacterVisit visit, gpointer data,
                       GError **error)
{
    const ExWorld *world = scope->story->world;
    const ExPlace *place = world->place;
    const bool is_crowd = operand->character > 0 && operand->character <= EX_MAX_PLACEMENT_ID &&
                          !ex_place_find_character(place, operand->character, NULL);
    Sieve sieve;

    if (operand->group) {
        ex_groups_foreach(world, operand->group, visit, data);
    } else if (is_crowd) {
        for (guint slot = 0; slot < place->characters->len; slot++) {
            if (ex_place_get_character(place, slot)->id / EX_CROWD_IDS == operand->character)
                visit(ex_place_get_character(place, slot), data);
        }
    } else if (is_sifted(operand)) {
        if (!make_sieve(scope, operand, &sieve, error))
            return false;
        for (guint slot = 0; slot < place->characters->len; slot++) {
            const Someone someone = describe(world, ex_place_get_character(place, slot));

            if (passes(&sieve, &someone))
                visit(ex_place_get_character(place, slot), data);
        }
    } else {
        g_autoptr(GArray) ids = ex_people_list(scope, operand, error);

        for (guint i = 0; ids && i < ids->len; i++) {
            const ExCharacter *character =
                ex_place_find_character(place, g_array_index(ids, int64_t, i), NULL);

            if (character)
                visit(character, data);
        }
        return ids != NULL;
    }
    return true;
}

bool ex_people_include(const ExScope *scope, const ExOperand *operand, int64_t id, bool *included,
                       GError **error)
{
    const ExWorld *world = scope->story->world;
    Someone someone;
    Sieve sieve;

    *included = false;
    if (id == 0)
        return true;
    if (operand->character) {
        *included = id == operand->character || id / EX_CROWD_IDS == operand->character;
    } else if (operand->cast) {
        *included = id == ex_roles_find_player(world->place, operand->cast);
    } else if (operand->group) {
        *included = ex_groups_include(world, operand->group, id);
    } else if (is_sifted(operand)) {
        if (!make_sieve(scope, operand, &sieve, error))
            return false;
        *included = operand->the == EX_THE_EVERYONE ||
                    ((find_someone(world, id, &someone) || find_leaver(scope, id, &someone)) &&
                     passes(&sieve, &someone));
    } else {
        g_autoptr(GArray) ids = ex_people_list(scope, operand, error);

        for (guint i = 0; ids && i < ids->len; i++)
            *included |= g_array_index(ids, int64_t, i) == id;
        return ids != NULL;
    }
    return true;
}
