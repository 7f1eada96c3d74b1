#include "sim/place.h"

#include "sim/animations.h"
#include "sim/corpses.h"
#include "sim/following.h"
#include "sim/groundwork.h"
#include "sim/hazards.h"
#include "sim/looting.h"
#include "sim/margin.h"
#include "sim/patches.h"
#include "sim/projectiles.h"
#include "sim/roles.h"
#include "sim/shroud.h"
#include "sim/visiting.h"
#include "sim/watch.h"
#include "sim/weather.h"

enum {
    IDS_AHEAD = 16
};

static const ExField place_fields[] = {
    EX_KEY(ExPlace),
    EX_REF(ExPlace, map, N_("Map"), .to = &ex_map_record),
    EX_BLOCK(ExPlace, characters, N_("Characters"), .to = &ex_character_record, .max = EX_MAX_CHARACTERS),
    EX_BLOCK(ExPlace, conducts, N_("Their conduct"), .to = &ex_conduct_record, .max = EX_MAX_CHARACTERS),
    EX_BLOCK(ExPlace, corpses, N_("Corpses"), .to = &ex_corpse_record, .max = 16 * EX_MAX_CHARACTERS),
    EX_BLOCK(ExPlace, projectiles, N_("Projectiles"), .to = &ex_projectile_record, .max = EX_MAX_CHARACTERS),
    EX_LIST(ExPlace, piles, N_("Items on the map"), .to = &ex_pile_record),
    EX_LIST(ExPlace, spoils, N_("Items that enemies hold"), .to = &ex_spoil_record),
    EX_INT(ExPlace, last_pile, N_("Last pile"), .min = 0, .max = INT32_MAX),
    EX_BLOCK(ExPlace, goal_list, N_("Goals"), .to = &ex_goal_record, .max = 16 * EX_MAX_CHARACTERS),
    EX_LIST(ExPlace, names, N_("Names"), .to = &ex_character_name_record),
    EX_LIST(ExPlace, roles, N_("Roles"), .to = &ex_role_record),
    EX_BLOCK(ExPlace, prowess, N_("Prowess"), .to = &ex_prowess_record, .max = EX_MAX_CHARACTERS),
    EX_LIST(ExPlace, pursuits, N_("Pursuits"), .to = &ex_pursuit_record),
    EX_LIST(ExPlace, convoys, N_("Convoys"), .to = &ex_convoy_record),
    EX_LIST(ExPlace, alterations, N_("Changes to the ground"), .to = &ex_alteration_record),
    EX_LIST(ExPlace, patches, N_("Switched patches"), .to = &ex_patch_state_record),
    EX_BLOCK(ExPlace, visits, N_("Visits"), .to = &ex_visit_record, .max = EX_MAX_CHARACTERS),
    EX_POINT(ExPlace, changed_from, N_("Start of the latest changes")),
    EX_POINT(ExPlace, changed_to, N_("End of the latest changes")),
    EX_INT(ExPlace, lag, N_("Ticks missed"), .min = 0, .max = EX_LAST_TICK),
    EX_STRUCT(ExPlace, soundscape, N_("Music and placed sounds"), .to = &ex_soundscape_record),
    EX_STRUCT(ExPlace, weather, N_("Weather"), .to = &ex_weather_record),
    EX_LIST(ExPlace, weather_changes, N_("Changes of the weather"), .to = &ex_weather_change_record),
    EX_BLOCK(ExPlace, shroud, N_("Shroud"), .to = &ex_shroud_state_record, .max = EX_REGIONS),
    EX_LIST(ExPlace, hazards, N_("Hazards"), .to = &ex_danger_record),
    EX_LIST(ExPlace, animations, N_("Animations"), .to = &ex_showing_record),
};

static void clear_indexes(void *data)
{
    ExPlace *place = data;

    g_clear_pointer(&place->goals, ex_goals_free);
    g_clear_pointer(&place->navigator, ex_navigator_free);
    g_clear_pointer(&place->terrain, ex_terrain_free);
    g_clear_pointer(&place->charted, ex_terrain_free);
    g_clear_pointer(&place->own_map, ex_map_free);
    g_clear_pointer(&place->occupancy.tiles, g_free);
    g_clear_pointer(&place->by_id, g_array_unref);
    g_clear_pointer(&place->census, g_array_unref);
    g_clear_pointer(&place->due, g_array_unref);
    g_clear_pointer(&place->roused, g_array_unref);
    g_clear_pointer(&place->gone, g_array_unref);
    g_clear_pointer(&place->aloft, g_array_unref);
    g_clear_pointer(&place->doomed, g_array_unref);
    g_clear_pointer(&place->corpse_index, g_hash_table_unref);
    g_clear_pointer(&place->watch, ex_watch_free);
    ex_presence_clear(&place->presence);
    ex_wheel_clear(&place->wheel);
    ex_wheel_clear(&place->alarms);
    ex_wheel_clear(&place->pulses);
    place->first_unwalked = place->first_unwoken = place->first_unfelt = 0;
    place->has_roamers = false;
    place->occupancy.extent = (ExRect){0};
    place->n_walking = 0;
    place->n_bulky = 0;
    place->has_overrides = false;
}

ExRecord ex_place_record =
    EX_RECORD(ExPlace, "place", place_fields, N_("Place"), .derived = offsetof(ExPlace, terrain),
              .clear_derived = clear_indexes, EX_WITH_ROOM(ExPlace));

/* Fibonacci hashing, which keeps the consecutive ids of a crowd out of each other's way. */
static guint find_home(const ExPlace *place, int64_t id)
{
    return (guint)(((uint64_t)id * UINT64_C(0x9e3779b97f4a7c15) >> 32) * place->by_id->len >> 32);
}

/* The entry of the id table that holds @id, or the empty one where it belongs. */
static uint32_t *probe(const ExPlace *place, int64_t id)
{
    const guint mask = place->by_id->len - 1;

    for (guint i = find_home(place, id);; i = (i + 1) & mask) {
        uint32_t *entry = &g_array_index(place->by_id, uint32_t, i);

        if (*entry == 0 || ex_place_get_character(place, *entry - 1)->id == id)
            return entry;
    }
}

/* Sizes the table to be at most half full. */
static void index_ids(ExPlace *place, guint capacity)
{
    g_array_set_size(place->by_id, 0);
    g_array_set_size(place->by_id, 2U << g_bit_storage(capacity));
    for (guint slot = 0; slot < place->characters->len; slot++)
        *probe(place, ex_place_get_character(place, slot)->id) = slot + 1;
}

ExCharacter *ex_place_find_character(const ExPlace *place, int64_t id, GError **error)
{
    const uint32_t entry = *probe(place, id);

    if (entry == 0)
        return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("there is no character with the id %lld"),
                            (long long)id);
    return ex_place_get_character(place, entry - 1);
}

const char *ex_place_get_name(const ExPlace *place, int64_t id)
{
    for (guint i = 0; i < place->names->len; i++) {
        const ExCharacterName *entry = g_ptr_array_index(place->names, i);

        if (entry->id == id)
            return entry->name;
    }
    return NULL;
}

void ex_place_foreach_in(const ExPlace *place, ExRect area, ExCharacterVisit visit, gpointer data)
{
    enum {
        TILES_A_CHARACTER = 4 /* that can be looked through in the same time */
    };

    area = ex_rect_intersect(area, place->occupancy.extent);
    if ((size_t)area.width * area.height > (size_t)place->characters->len * TILES_A_CHARACTER) {
        for (guint slot = 0; slot < place->characters->len; slot++) {
            const ExCharacter *character = ex_place_get_character(place, slot);

            if (ex_rect_contains(area, ex_character_get_tile(character)) &&
                ex_character_holds_tile(character))
                visit(character, data);
        }
        return;
    }
    EX_FOREACH_TILE (at, area) {
        const ExCharacter *tenant = ex_place_get_tenant(place, *ex_occupancy_at(&place->occupancy, at));

        if (tenant)
            visit(tenant, data);
    }
}

static guint *count_of(ExPlace *place, const ExCharacter *character)
{
    const int region = ex_terrain_get_tile(place->terrain, ex_character_get_tile(character)).region;

    if (character->team * EX_REGIONS >= (int)place->census->len)
        g_array_set_size(place->census, (character->team + 1) * EX_REGIONS);
    return &g_array_index(place->census, guint, character->team * EX_REGIONS + region);
}

guint ex_place_count_in_region(const ExPlace *place, int region, guint team)
{
    const guint index = team * EX_REGIONS + (guint)region;

    return index < place->census->len ? g_array_index(place->census, guint, index) : 0;
}

static void note_jump(const ExPlace *place, int64_t id, ExPoint from, ExPoint to)
{
    if (!place->watch)
        return;
    ex_watch_note_jump(place->watch, id, from, to);
    ex_watch_note_regions(place->watch, id, to,
                          ex_point_equal(from, EX_NOWHERE) ? EX_NO_REGION
                                                           : ex_terrain_get_tile(place->terrain, from).region,
                          ex_terrain_get_tile(place->terrain, to).region);
}

static void occupy(ExPlace *place, const ExCharacter *character, const ExCharacterType *type)
{
    const bool bulky = type->spacing > EX_NATURAL_SPACING;

    *ex_occupancy_at(&place->occupancy, ex_character_get_tile(character)) =
        ex_tenancy_renew(ex_place_get_slot(place, character) | (bulky ? EX_TENANCY_BULKY : 0), character);
    place->n_bulky += bulky;
    ex_presence_mark(&place->presence, character);
}

static void vacate(ExPlace *place, const ExCharacter *character)
{
    ExTenancy *tenancy = ex_occupancy_at(&place->occupancy, ex_character_get_tile(character));

    place->n_bulky -= (*tenancy & EX_TENANCY_BULKY) != 0;
    *tenancy = 0;
}

void ex_place_reserve(ExPlace *place, guint count)
{
    const guint length = place->characters->len;

    if ((length + count) * 2 > place->by_id->len)
        index_ids(place, length + count);
}

void ex_place_add_character(ExPlace *place, const ExCharacter *character, const ExCharacterType *type,
                            uint32_t tick)
{
    const ExTenancy cleared = *ex_occupancy_at(&place->occupancy, ex_character_get_tile(character));

    /* The next to come usually have the next ids. */
    EX_PREFETCH(&g_array_index(place->by_id, uint32_t, find_home(place, character->id + IDS_AHEAD)));
    g_array_append_vals(place->characters, character, 1);
    g_array_set_size(place->conducts, place->characters->len);

    ExCharacter *added = ex_place_get_character(place, place->characters->len - 1);
    /* Like anyone else, it stays on its tile until the last to hold that has left it. */
    if (cleared > tick)
        added->step_start = added->step_end = cleared;
    occupy(place, added, type);
    ++*count_of(place, added);
    note_jump(place, added->id, EX_NOWHERE, ex_character_get_tile(added));
    if (place->characters->len * 2 > place->by_id->len)
        index_ids(place, place->characters->len);
    else
        *probe(place, character->id) = place->characters->len;
}

static void lay_trail(const ExCharacter *character, gpointer data)
{
    const ExPlace *place = data;
    const ExPoint origin = ex_character_get_origin(character);

    if (character->step_start < character->step_end && ex_rect_contains(place->occupancy.extent, origin)) {
        ExTenancy *tenancy = ex_occupancy_at(&place->occupancy, origin);

        *tenancy = MAX(*tenancy, MIN(character->step_end, EX_TENANCY_HELD - 1));
    }
}

void ex_place_retrace(ExPlace *place, ExRect area)
{
    area = ex_rect_intersect(area, place->occupancy.extent);
    EX_FOREACH_TILE (at, area) {
        if (!ex_place_get_occupant(place, at))
            *ex_occupancy_at(&place->occupancy, at) = 0;
    }
    ex_place_foreach_in(place, ex_rect_grow(area, 1), lay_trail, place);
}

void ex_place_relocate(ExPlace *place, ExCharacter *character, ExPoint to, uint32_t tick)
{
    ExTenancy *old = ex_occupancy_at(&place->occupancy, ex_character_get_tile(character));
    ExTenancy *tenancy = ex_occupancy_at(&place->occupancy, to);

    ex_place_drift(place, character, to);
    /* It stays there until the last to hold that tile has left it. */
    character->step_start = character->step_end = MAX(*tenancy, tick);
    character->former_ticks = 0;
    character->awaits = 0;
    *tenancy = ex_tenancy_renew(*old, character);
    *old = 0;
    ex_presence_mark(&place->presence, character);
    if (character->activity == EX_WALKING)
        ex_place_schedule(place, character, character->step_end);
}

/* Whatever was pushed past the entry is entered again. */
static void forget_id(ExPlace *place, int64_t id)
{
    uint32_t *table = &g_array_index(place->by_id, uint32_t, 0);
    const guint mask = place->by_id->len - 1;
    guint i = (guint)(probe(place, id) - table);

    table[i] = 0;
    for (i = (i + 1) & mask; table[i] != 0; i = (i + 1) & mask) {
        const uint32_t entry = table[i];

        table[i] = 0;
        *probe(place, ex_place_get_character(place, entry - 1)->id) = entry;
    }
}

static guint find_aloft(const ExPlace *place, guint slot)
{
    guint index = place->aloft->len - 1;

    while (g_array_index(place->aloft, guint, index) != slot)
        index--;
    return index;
}

void ex_place_lift(ExPlace *place, ExCharacter *character, ExActivity activity, uint32_t tick)
{
    const guint slot = ex_place_get_slot(place, character);
    const ExPoint at = ex_character_get_tile(character);

    vacate(place, character);
    character->activity = (uint8_t)activity;
    g_array_append_val(place->aloft, slot);
    ex_place_retrace(place, ex_rect_grow(ex_rect_of_point(at), 1));
    ex_place_rouse_round(place, at, tick);
}

void ex_place_drift(ExPlace *place, ExCharacter *character, ExPoint to)
{
    note_jump(place, character->id, ex_character_get_tile(character), to);
    --*count_of(place, character);
    character->x = (int16_t)to.x;
    character->y = (int16_t)to.y;
    ++*count_of(place, character);
}

void ex_place_set_down(ExPlace *place, ExCharacter *character, const ExCharacterType *type, ExPoint at,
                       uint32_t tick)
{
    g_array_remove_index_fast(place->aloft, find_aloft(place, ex_place_get_slot(place, character)));
    ex_place_drift(place, character, at);
    character->activity = EX_STANDING;
    character->step_start = character->step_end = MAX(*ex_occupancy_at(&place->occupancy, at), tick);
    character->former_ticks = 0;
    occupy(place, character, type);
}

void ex_place_refit(ExPlace *place, const ExCharacter *character, const ExCharacterType *type)
{
    if (!ex_character_holds_tile(character))
        return;
    vacate(place, character);
    occupy(place, character, type);
}

void ex_place_change_team(ExPlace *place, ExCharacter *character, uint16_t team)
{
    --*count_of(place, character);
    character->team = team;
    ++*count_of(place, character);
    ex_presence_mark(&place->presence, character);
}

/* Tells the indexes that the last character is about to move to @slot. */
static void hand_over(ExPlace *place, guint slot, uint32_t tick)
{
    const guint former = place->characters->len - 1;
    const ExCharacter *last = ex_place_get_character(place, former);
    const uint32_t wake = ex_place_get_conduct(place, last)->wake;
    ExTenancy *tenancy = ex_occupancy_at(&place->occupancy, ex_character_get_tile(last));

    if (ex_character_holds_tile(last))
        *tenancy = (*tenancy & ~(ExTenancy)EX_TENANCY_SLOT) | slot;
    else
        g_array_index(place->aloft, guint, find_aloft(place, former)) = slot;
    *probe(place, last->id) = slot + 1;
    if (last->activity == EX_WALKING)
        ex_wheel_set(&place->wheel, slot, last->wake);
    if (wake != 0)
        ex_wheel_set(&place->alarms, slot, wake - 1);
    ex_wheel_set(&place->pulses, slot, ex_character_get_pulse(last, MAX(tick, place->first_unfelt)));
}

void ex_place_remove_character(ExPlace *place, ExCharacter *character, uint32_t tick)
{
    const guint slot = ex_place_get_slot(place, character);

    if (ex_character_holds_tile(character))
        ex_place_lift(place, character, EX_CARRIED, tick);
    g_array_remove_index_fast(place->aloft, find_aloft(place, slot));
    --*count_of(place, character);
    forget_id(place, character->id);
    if (slot != place->characters->len - 1)
        hand_over(place, slot, tick);
    g_array_remove_index_fast(place->characters, slot);
    g_array_remove_index_fast(place->conducts, slot);
    place->vacancies[place->n_removed++ % EX_VACANCIES_KEPT] = (ExVacancy){slot, place->characters->len};
}

void ex_place_rouse_round(ExPlace *place, ExPoint at, uint32_t tick)
{
    const ExTenancy *centre = ex_occupancy_at(&place->occupancy, at);
    const int stride = place->occupancy.extent.width;
    guint waiting = 0;

    /* Nobody sleeps for a tile of the margin, which has no neighbours on one side. */
    if (!ex_rect_contains(ex_rect_grow(place->occupancy.extent, -EX_MAP_MARGIN), at) ||
        !(ex_occupancy_gather(&place->occupancy, centre) & EX_TENANCY_ASLEEP))
        return;
#pragma GCC unroll 8
    for (int way = 0; way < EX_WAYS; way++) {
        const ExPoint step = ex_point_step((ExPoint){0}, way);

        waiting |= (guint)ex_tenancy_awaits(centre[step.y * stride + step.x], ex_way_opposite(way)) << way;
    }

    ExCharacter *first = NULL;
    EX_FOREACH_WAY (way, waiting) {
        ExCharacter *sleeper =
            ex_place_get_tenant(place, *ex_occupancy_at(&place->occupancy, ex_point_step(at, way)));

        ex_place_set_awaits(place, sleeper, 0);
        if (tick + 1 < sleeper->wake)
            ex_place_schedule(place, sleeper, tick + 1);
        if (!ex_way_is_diagonal(way) && (!first || sleeper->step_end < first->step_end))
            first = sleeper;
    }
    /* Straight steps are the quicker, so whoever has waited longest for one goes first, and at once. */
    if (first && place->is_deciding) {
        const guint slot = ex_place_get_slot(place, first);

        first->wake = tick;
        g_array_append_val(place->roused, slot);
    }
}

static void schedule(ExPlace *place, ExCharacter *character)
{
    const ExConduct *conduct = ex_place_get_conduct(place, character);

    if (conduct->wake != 0)
        ex_wheel_set(&place->alarms, ex_place_get_slot(place, character), conduct->wake - 1);
    if (character->activity == EX_WALKING)
        ex_place_schedule(place, character, character->wake);
}

void ex_place_reschedule(ExPlace *place)
{
    ex_wheel_clear(&place->wheel);
    ex_wheel_clear(&place->alarms);
    ex_wheel_clear(&place->pulses);
    place->first_unwalked = place->first_unwoken = place->first_unfelt = 0;
    for (guint slot = 0; slot < place->characters->len; slot++) {
        ExCharacter *character = ex_place_get_character(place, slot);

        schedule(place, character);
        if (ex_character_holds_tile(character))
            ex_place_renew(place, character);
    }
    ex_place_foreach_in(place, place->occupancy.extent, lay_trail, place);
}

static bool restore_character(ExPlace *place, const ExWorld *world, ExCharacter *character, GError **error)
{
    const ExPoint at = ex_character_get_tile(character);
    const bool walking = character->activity == EX_WALKING;
    const bool holds_tile = ex_character_holds_tile(character);
    const guint slot = ex_place_get_slot(place, character);
    const ExConduct *conduct = ex_place_get_conduct(place, character);
    const bool is_bound = character->via || character->leg || character->awaits;

    if (!place->terrain || (walking ? character->goal == EX_NO_GOAL : is_bound) ||
        !ex_goals_recount(place->goals, character) ||
        ex_place_find_character(place, character->id, NULL) != character ||
        (holds_tile && ex_place_get_occupant(place, at)) || (walking && conduct->flight != EX_FLIGHT_NONE))
        return ex_fail(error, EX_ERROR_INVALID, _("the data of character %lld is damaged"),
                       (long long)character->id);
    if (!ex_map_check_point(place->terrain->map, place->occupancy.extent, at, error))
        return false;

    if (holds_tile)
        occupy(place, character, ex_world_get_type(world, character));
    else
        g_array_append_val(place->aloft, slot);
    ++*count_of(place, character);
    schedule(place, character);
    place->has_roamers |= ex_conduct_roams(conduct);
    place->n_walking += walking;
    return true;
}

static bool restore_ground(ExPlace *place, const ExCampaign *campaign, GError **error)
{
    const ExMap *map = ex_campaign_find(campaign, &ex_map_record, place->map, error);

    if (!map)
        return false;

    const bool has_backdrop = place->terrain != NULL;
    if (!has_backdrop) {
        place->terrain = ex_terrain_new(campaign, map);
        ex_patches_restore(place);
        place->navigator = ex_navigator_new(place->charted ? place->charted : place->terrain);
        ex_navigator_set_present(place->navigator, place->charted ? place->terrain : NULL);
    }
    place->goals = ex_goals_new(place->goal_list, place->navigator);
    place->occupancy =
        (ExOccupancy){ex_bulk_new(ex_map_count_tiles(map), sizeof(ExTenancy)), ex_map_get_extent(map)};
    ex_presence_init(&place->presence, map->width, map->height);
    for (guint i = 0; i < map->regions->len; i++)
        place->has_overrides |= ((const ExRegion *)g_ptr_array_index(map->regions, i))->overrides->len > 0;
    return has_backdrop || ex_groundwork_restore(place, error);
}

bool ex_place_restore(ExPlace *place, const ExWorld *world, GError **error)
{
    /* One that was never restored has no indexes, but may have been hung with a backdrop. */
    if (place->by_id || place->goals)
        clear_indexes(place);
    if (place->map && !restore_ground(place, world->campaign, error))
        return false;
    place->by_id = g_array_new(FALSE, TRUE, sizeof(uint32_t));
    place->census = g_array_new(FALSE, TRUE, sizeof(guint));
    place->due = g_array_new(FALSE, FALSE, sizeof(guint));
    place->roused = g_array_new(FALSE, FALSE, sizeof(guint));
    place->gone = g_array_new(FALSE, FALSE, sizeof(int64_t));
    place->aloft = g_array_new(FALSE, FALSE, sizeof(guint));
    place->corpse_index = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    place->doomed = g_array_new(FALSE, FALSE, sizeof(ExDoom));
    index_ids(place, place->characters->len);

    for (guint slot = 0; slot < place->characters->len; slot++) {
        if (!restore_character(place, world, ex_place_get_character(place, slot), error))
            return false;
    }
    ex_place_foreach_in(place, place->occupancy.extent, lay_trail, place);
    return !place->goals || ex_goals_restore(place->goals) ||
           ex_fail(error, EX_ERROR_INVALID, _("a goal is off the map"));
}
