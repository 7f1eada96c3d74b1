#include "sim/spawning.h"

#include "base/limits.h"
#include "sim/acting.h"
#include "sim/carrying.h"
#include "sim/casting.h"
#include "sim/corpses.h"
#include "sim/crowd.h"
#include "sim/effort.h"
#include "sim/errands.h"
#include "sim/groups.h"
#include "sim/legacy.h"
#include "sim/roles.h"
#include "sim/rule-set.h"
#include "sim/teams.h"
#include "sim/vitals.h"

enum {
    FARTHEST_SHIFT = 8 /* tiles */
};

/* What everyone of one type from one placement has in common. */
typedef struct {
    ExPlace *place;
    const ExCharacterType *type;
    ExCharacter character;
    ExMobility mobility;
    uint8_t conditions;
    uint16_t action;
    int wander;
    bool is_interned; /* the character has its type */
} Mould;

static uint8_t gather_conditions(const ExPlacement *placement, const ExCharacterType *type,
                                 const ExTeam *team)
{
    const bool is_commandable = placement->commandable == EX_OBEYS_BY_TEAM
                                    ? team && team->commandable && type->nature != EX_NATURE_OBJECT
                                    : placement->commandable == EX_OBEYS_ALWAYS;

    return (placement->sick && ex_character_type_is_living(type) ? EX_CONDITION_SICK : 0) |
           (placement->hidden ? EX_CONDITION_HIDDEN : 0) | (placement->torch ? EX_CONDITION_TORCH : 0) |
           (is_commandable ? EX_CONDITION_COMMANDABLE : 0) |
           (placement->carries_over ? EX_CONDITION_CARRIES_OVER : 0);
}

bool ex_spawn_resolve(const ExCampaign *campaign, const ExPlacement *placement, int index, ExOutset *outset,
                      GError **error)
{
    const ExCharacterType *type =
        ex_campaign_find(campaign, &ex_character_type_record, ex_placement_get_type(placement, index), error);
    const ExTeam *team =
        type && placement->team ? ex_campaign_find(campaign, &ex_team_record, placement->team, error) : NULL;

    if (!type || (placement->team && !team))
        return false;

    const uint8_t usual = team ? team->affiliation : type->affiliation;
    const uint8_t affiliation = placement->affiliation == EX_UNSET ? usual : (uint8_t)placement->affiliation;
    if (!team)
        team = ex_campaign_find_team(campaign, affiliation);
    *outset = (ExOutset){type, team, affiliation, gather_conditions(placement, type, team)};
    return true;
}

static bool make_mould(const ExWorld *world, const ExPlacement *placement, int index, Mould *mould,
                       GError **error)
{
    ExOutset outset;

    if (!ex_spawn_resolve(world->campaign, placement, index, &outset, error))
        return false;

    const uint16_t action =
        placement->action ? ex_acting_find(world, placement->action, error) : EX_NO_ACTION;
    if (placement->action && action == EX_NO_ACTION)
        return false;

    const ExCharacterType *type = outset.type;
    const bool is_unbuilt = type->built && placement->health == 100;
    const int full = ex_prowess_of_type(world->campaign, type).health;
    *mould =
        (Mould){world->place,
                type,
                {
                    .team = ex_teams_get_number(world, outset.team),
                    .affiliation = outset.affiliation,
                    .health = (int16_t)(is_unbuilt ? 1 : MAX(full * placement->health / 100, 1)),
                    .independence = (uint8_t)placement->independence,
                    .experience = (uint8_t)placement->experience,
                    .facing = placement->facing == EX_UNSET ? EX_FACING_SOUTH : (uint8_t)placement->facing,
                },
                ex_mobility_of(type),
                outset.conditions,
                action,
                placement->wander};
    return true;
}

static bool is_vacant(ExPoint at, gpointer data)
{
    const Mould *mould = data;

    return ex_can_stand(mould->place->terrain, mould->mobility, at) &&
           !ex_place_get_occupant(mould->place, at);
}

static void cast(ExWorld *world, Mould *mould, int64_t id, ExPoint at)
{
    ExCharacter *character = &mould->character;

    if (!mould->is_interned) {
        character->type = ex_world_use_type(world, mould->type);
        mould->is_interned = true;
    }
    character->id = id;
    character->x = (int16_t)at.x;
    character->y = (int16_t)at.y;
    ex_place_add_character(world->place, character, mould->type, world->tick);

    ExCharacter *added = ex_place_get_character(world->place, world->place->characters->len - 1);
    ex_world_get_conduct(world, added)->conditions = mould->conditions;
    ex_teams_get_standing(world, added->team)->members += mould->type->nature != EX_NATURE_OBJECT;
    ex_vitals_review(world, added);
    if (mould->wander > 0)
        ex_errands_wander(world, added, mould->wander);
    if (mould->action != EX_NO_ACTION)
        ex_acting_request(world, added, mould->action);
}

/* A mission's own people stay near their tiles, or flooding a camp would mean a long search for each. */
static bool find_footing(Mould *mould, int64_t id, ExPoint *at, GError **error)
{
    const ExTerrain *terrain = mould->place->terrain;
    const ExRect area = ex_map_get_area(terrain->map);

    if (id >= EX_FIRST_SPAWNED_ID) {
        const ExPoint wanted = *at;
        const bool is_found = ex_rect_find_nearest(area, wanted, is_vacant, mould, at);

        /* The search has been through a square of twice that distance. */
        ex_effort_spend(mould->place, 4 * (uint64_t)ex_point_distance_squared(wanted, *at),
                        EX_EFFORT_CHANGING);
        return is_found || ex_fail(error, EX_ERROR_INVALID,
                                   _("there is nowhere on the map for “%s” to stand"), mould->type->id);
    }
    if (ex_rect_find_nearest(ex_rect_intersect(area, ex_rect_grow(ex_rect_of_point(*at), FARTHEST_SHIFT)),
                             *at, is_vacant, mould, at))
        return true;
    return ex_fail(error, EX_ERROR_INVALID,
                   ex_terrain_get_tile(terrain, *at).elevation <= EX_WATER_ELEVATION &&
                           mould->mobility.element == EX_WADES
                       ? _("“%s” is placed in deep water at (%d, %d), with nowhere to stand within %d tiles")
                       : _("“%s” cannot stand on (%d, %d), nor within %d tiles of it"),
                   mould->type->id, at->x, at->y, FARTHEST_SHIFT);
}

/* Someone whose tile is taken, or cannot be stood on, goes to the nearest that will do. In the margin, what
 * must bear it is the tile onto which it will walk. */
static bool spawn_one(ExWorld *world, const ExPlacement *placement, int64_t id, GError **error)
{
    ExPoint at = {placement->x, placement->y};
    Mould mould;
    const ExCastMember *member =
        placement->cast ? ex_campaign_find(world->campaign, &ex_cast_member_record, placement->cast, error)
                        : NULL;

    if ((placement->cast && !member) || !make_mould(world, placement, 0, &mould, error))
        return false;

    const ExRect area = ex_map_get_area(world->place->terrain->map);
    const bool waits_in_margin = !ex_rect_contains(area, at) && !ex_place_get_occupant(world->place, at) &&
                                 ex_spawn_check_margin(world, placement, NULL);
    if (!waits_in_margin && !find_footing(&mould, id, &at, error))
        return false;
    if (member && member->carries_over)
        mould.conditions |= EX_CONDITION_CARRIES_OVER;
    cast(world, &mould, id, at);
    if (member)
        ex_roles_give(world->place, member->id, id);
    if (placement->name || (member && member->name)) {
        ExCharacterName *entry = ex_record_new(&ex_character_name_record);

        entry->id = id;
        entry->name = g_strdup(placement->name ? placement->name : member->name);
        g_ptr_array_add(world->place->names, entry);
    }
    ex_legacy_welcome(world, ex_place_find_character(world->place, id, NULL));
    return true;
}

/* Any of the eight ways, but more often than not one that shows the face. */
static uint8_t look_about(uint32_t draw)
{
    static const uint8_t facings[] = {0, 2, 4, 4, 6, 6, 6, 8, 8, 8, 10, 10, 10, 12, 12, 14};

    return facings[draw % G_N_ELEMENTS(facings)];
}

/* Members are numbered, and stored, row by row. */
static bool spawn_crowd(ExWorld *world, const ExPlacement *placement, int64_t id, GError **error)
{
    const uint32_t luck = ex_random_draw(world->seed, "crowd", id, world->tick);
    g_autoptr(ExCrowd) crowd = ex_crowd_new(world->place, placement, NULL, error);
    Mould moulds[EX_MAX_CROWD_TYPES];

    if (!crowd || !ex_crowd_arrange(crowd, luck, error))
        return false;
    for (int i = 0; i < ex_placement_count_types(placement); i++) {
        if (!make_mould(world, placement, i, &moulds[i], error))
            return false;
    }
    ex_place_reserve(world->place, (guint)placement->count);
    EX_FOREACH_TILE (at, placement->area) {
        const int member = ex_crowd_get_member(crowd, at);

        if (member < 0)
            continue;
        if (placement->facing == EX_UNSET)
            moulds[member].character.facing = look_about(ex_hash_tile(~luck, at.x, at.y));
        cast(world, &moulds[member], id++, at);
    }
    return true;
}

bool ex_spawn_placement(ExWorld *world, const ExPlacement *placement, int64_t first_id, GError **error)
{
    const ExTerrain *terrain = world->place->terrain;

    if (!terrain)
        return ex_fail(error, EX_ERROR_INVALID, _("this place has no map"));
    if (!ex_placement_check_area(placement, terrain->map, error) ||
        !ex_casting_check_placement(world, placement, error))
        return false;
    if (world->place->characters->len + placement->count > EX_MAX_CHARACTERS)
        return ex_fail(error, EX_ERROR_LIMIT, _("this would pass the limit of %d characters"),
                       EX_MAX_CHARACTERS);

    if (!(ex_placement_is_crowd(placement) ? spawn_crowd : spawn_one)(world, placement, first_id, error))
        return false;
    ex_groups_enrol(world, placement, first_id, placement->count);
    ex_casting_enrol(world, placement, first_id, placement->count);
    EX_RULE_SETS_CALL(world, welcome, world, placement, first_id, placement->count);
    return true;
}

/* Someone whose carrier is left out starts on foot. */
static bool is_left_out(const ExWorld *world, const ExMission *mission, int32_t id)
{
    const ExPlacement *absent =
        ex_place_find_character(world->place, id, NULL) ? NULL : ex_mission_find_placement(mission, id);

    return absent && !ex_world_includes(world, absent->only_on);
}

/* The order in which placements take their tiles. Whoever is to be carried must displace nobody. */
typedef enum {
    TURN_ALONE,
    TURN_CROWD,
    TURN_CARRIED,
    N_TURNS
} Turn;

static Turn get_turn(const ExPlacement *placement)
{
    if (ex_placement_is_crowd(placement))
        return TURN_CROWD;
    return placement->carried_by == EX_UNSET ? TURN_ALONE : TURN_CARRIED;
}

void ex_spawn_mission(ExWorld *world, const ExFile *file, ExProblems *problems)
{
    const ExMission *mission = file->data;

    for (Turn turn = 0; turn < N_TURNS; turn++) {
        for (guint i = 0; i < mission->characters->len; i++) {
            const ExPlacement *placement = g_ptr_array_index(mission->characters, i);
            const int64_t id = turn == TURN_CROWD ? (int64_t)placement->id * EX_CROWD_IDS + 1 : placement->id;
            g_autoptr(GError) error = NULL;

            if (get_turn(placement) == turn && ex_world_includes(world, placement->only_on) &&
                !ex_spawn_placement(world, placement, id, &error))
                ex_file_report(file, problems, EX_SEVERITY_ERROR, placement, "%s", error->message);
        }
    }
    for (guint i = 0; i < mission->characters->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(mission->characters, i);
        g_autoptr(GError) error = NULL;

        if (placement->carried_by != EX_UNSET && ex_world_includes(world, placement->only_on) &&
            !is_left_out(world, mission, placement->carried_by) &&
            !ex_carrying_load(world, placement->carried_by, placement->id, &error))
            ex_file_report(file, problems, EX_SEVERITY_ERROR, placement, "%s", error->message);
    }
    ex_corpses_gather(world);
}

/* Returns the first new id, or 0. */
static int64_t spawn_for_script(ExWorld *world, const ExRecord *record, const ExPlacement *arguments,
                                GError **error)
{
    g_autoptr(ExPlacement) placement = ex_placement_from_arguments(record, arguments);
    const int64_t first_id = ex_spawn_reserve_ids(world, placement->count, error);

    if (first_id != 0 && !ex_spawn_placement(world, placement, first_id, error)) {
        world->n_spawned -= (uint32_t)placement->count;
        return 0;
    }
    ex_corpses_gather(world);
    return first_id;
}

static ExValue *call_spawn(const ExContext *context, const void *arguments, GError **error)
{
    const int64_t id = spawn_for_script(context->world, &ex_spawn_record, arguments, error);

    return id ? ex_value_new_int(id) : NULL;
}

static ExValue *call_spawn_crowd(const ExContext *context, const void *arguments, GError **error)
{
    if (((const ExPlacement *)arguments)->count == 0)
        return ex_value_new_list();

    const int64_t first_id = spawn_for_script(context->world, &ex_spawn_crowd_record, arguments, error);
    ExValue *ids = first_id ? ex_value_new_list() : NULL;

    for (int i = 0; ids && i < ((const ExPlacement *)arguments)->count; i++)
        ex_value_append(ids, ex_value_new_int(first_id + i));
    return ids;
}

int64_t ex_spawn_reserve_ids(ExWorld *world, int count, GError **error)
{
    const int64_t first_id = (int64_t)EX_FIRST_SPAWNED_ID + world->n_spawned;

    if (first_id + count > EX_CROWD_IDS)
        return ex_fail(error, EX_ERROR_LIMIT, _("scripts may make no more than %d characters in one game"),
                       EX_CROWD_IDS - EX_FIRST_SPAWNED_ID);
    world->n_spawned += (uint32_t)count;
    return first_id;
}

bool ex_spawn_check_margin(const ExWorld *world, const ExPlacement *placement, GError **error)
{
    const ExTerrain *terrain = world->place->terrain;
    const ExPoint at = {placement->x, placement->y};
    const ExPoint edge = ex_map_clamp_to_area(terrain->map, at);
    Mould mould;

    if (!make_mould(world, placement, 0, &mould, error))
        return false;
    return (ex_point_distance_squared(at, edge) == 1 && ex_can_stand(terrain, mould.mobility, edge)) ||
           ex_fail(error, EX_ERROR_INVALID, _("“%s” cannot walk in from (%d, %d)"), placement->type, at.x,
                   at.y);
}

ExCharacter *ex_spawn_in_margin(ExWorld *world, const ExPlacement *placement, int64_t id, GError **error)
{
    ExPlace *place = world->place;
    Mould mould;

    if (place->characters->len >= EX_MAX_CHARACTERS || ex_place_find_character(place, id, NULL) ||
        !ex_spawn_check_margin(world, placement, error) || !make_mould(world, placement, 0, &mould, error))
        return NULL;
    cast(world, &mould, id, (ExPoint){placement->x, placement->y});
    ex_groups_enrol(world, placement, id, 1);
    ex_casting_enrol(world, placement, id, 1);
    EX_RULE_SETS_CALL(world, welcome, world, placement, id, 1);
    return ex_place_get_character(place, place->characters->len - 1);
}

static const ExFunction functions[] = {
    {"spawn", EX_ROLE_PLAY,
     N_("Puts a character on a tile or, if that will not do, on the nearest that will."), &ex_spawn_record, 0,
     N_("its id"), call_spawn, N_("Create a character of the type {type} at {tile}"), EX_TOPIC_CHARACTERS},
    {"spawn_crowd", EX_ROLE_PLAY, N_("Spreads a crowd over the free tiles of an area."),
     &ex_spawn_crowd_record, 0, N_("a list of ids"), call_spawn_crowd,
     N_("Create a crowd of {count} of the type {type} in {area}"), EX_TOPIC_CHARACTERS},
};

void ex_spawning_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
