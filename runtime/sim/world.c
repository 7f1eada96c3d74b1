#include "sim/world.h"

#include "sim/animations.h"
#include "sim/behaviour.h"
#include "sim/carrying.h"
#include "sim/casting.h"
#include "sim/census.h"
#include "sim/corpses.h"
#include "sim/delay.h"
#include "sim/effort.h"
#include "sim/flying.h"
#include "sim/following.h"
#include "sim/groundwork.h"
#include "sim/groups.h"
#include "sim/hazards.h"
#include "sim/inventory.h"
#include "sim/legacy.h"
#include "sim/looting.h"
#include "sim/margin.h"
#include "sim/movement.h"
#include "sim/orders.h"
#include "sim/patches.h"
#include "sim/projectiles.h"
#include "sim/roles.h"
#include "sim/routines.h"
#include "sim/rule-set.h"
#include "sim/shroud.h"
#include "sim/sight.h"
#include "sim/spawning.h"
#include "sim/speech.h"
#include "sim/stopwatch.h"
#include "sim/teams.h"
#include "sim/tidings.h"
#include "sim/tracer.h"
#include "sim/traits.h"
#include "sim/travel.h"
#include "sim/variables.h"
#include "sim/visiting.h"
#include "sim/vitals.h"
#include "sim/watch.h"
#include "sim/weather.h"

const ExChoice ex_outcome_choices[] = {
    {"running", N_("Running")}, {"won", N_("Won")}, {"lost", N_("Lost")}, {"ended", N_("Ended")}, {0},
};

static const ExField world_fields[] = {
    EX_INT(ExWorld, seed, N_("Seed")),
    EX_INT(ExWorld, tick, N_("Tick"), .min = 0, .max = EX_LAST_TICK),
    EX_ENUM(ExWorld, outcome, N_("Outcome"), .choices = ex_outcome_choices),
    EX_ENUM(ExWorld, difficulty, N_("Difficulty"), .choices = ex_difficulty_choices,
            .fallback = EX_DIFFICULTY_MEDIUM),
    EX_INT(ExWorld, n_spawned, N_("Characters spawned"), .min = 0, .max = EX_CROWD_IDS - EX_FIRST_SPAWNED_ID),
    EX_VALUE(ExWorld, vars, N_("Variables")),
    EX_VALUE(ExWorld, shadowed, N_("Shadowed variables")),
    EX_STRUCT(ExWorld, calls, N_("Calls"), .to = &ex_calls_record),
    EX_STRUCT(ExWorld, director, N_("Camera"), .to = &ex_director_record),
    EX_STRUCT(ExWorld, plot, N_("Story so far"), .to = &ex_plot_record),
    EX_IDS(ExWorld, types, N_("Character types"), .to = &ex_character_type_record),
    EX_IDS(ExWorld, teams, N_("Teams"), .to = &ex_team_record),
    EX_IDS(ExWorld, actions, N_("Actions"), .to = &ex_action_record),
    EX_IDS(ExWorld, weapons, N_("Weapons"), .to = &ex_weapon_record),
    EX_BLOCK(ExWorld, standings, N_("Standings of the teams"), .to = &ex_standing_record, .max = UINT16_MAX),
    EX_LIST(ExWorld, relations, N_("Relations of teams"), .to = &ex_relation_record),
    EX_LIST(ExWorld, store, N_("Items in the store"), .to = &ex_stock_record),
    EX_LIST(ExWorld, groups, N_("Groups"), .to = &ex_group_record),
    EX_LIST(ExWorld, troupes, N_("Troupes"), .to = &ex_troupe_record),
    EX_LIST(ExWorld, speech, N_("Speech"), .to = &ex_line_record),
    EX_INT(ExWorld, n_lines, N_("Lines given")),
    EX_ID(ExWorld, chapter, N_("Chapter"), .required = true),
    EX_ID(ExWorld, here, N_("Current place"), .required = true),
    EX_ID(ExWorld, venue, N_("Mission of the triggers")),
    EX_STRUCT(ExWorld, transfer, N_("Change of map"), .to = &ex_transfer_record),
    EX_IDS(ExWorld, way_back, N_("Way back")),
    EX_LIST(ExWorld, absences, N_("Places that were left"), .to = &ex_absence_record),
    EX_LIST(ExWorld, tidings, N_("Events that wait for the return"), .to = &ex_tiding_record),
    EX_LIST(ExWorld, veterans, N_("Characters who carry over"), .to = &ex_veteran_record),
    EX_LIST(ExWorld, places, N_("Places"), .to = &ex_place_record),
};

static void clear_derived(void *data)
{
    ExWorld *world = data;

    g_clear_pointer(&world->resolved_types, g_ptr_array_unref);
    g_clear_pointer(&world->resolved_teams, g_ptr_array_unref);
    g_clear_pointer(&world->resolved_actions, g_ptr_array_unref);
    g_clear_pointer(&world->resolved_weapons, g_ptr_array_unref);
    g_clear_pointer(&world->profiles, g_ptr_array_unref);
    g_clear_pointer(&world->rule_sets, g_ptr_array_unref);
    g_clear_pointer(&world->relation_grid, g_free);
    g_clear_pointer(&world->troupe_index, g_hash_table_unref);
    g_clear_pointer(&world->events, g_array_unref);
    world->n_old_events = world->calls.n_delivered = 0;
    world->place = NULL;
}

ExRecord ex_world_record =
    EX_RECORD(ExWorld, "world", world_fields, N_("World"), .derived = offsetof(ExWorld, campaign),
              .clear_derived = clear_derived, EX_WITH_ROOM(ExWorld));

static void step_plugins(ExWorld *world)
{
    EX_RULE_SETS_CALL(world, step, world);
}

/* In the order in which they run. */
static const struct {
    void (*step)(ExWorld *world);
    ExRuleGroup group;
} rules[] = {
    {ex_speech_step, EX_RULES_STORY},        {ex_weather_step, EX_RULES_OTHER},
    {ex_animations_step, EX_RULES_OTHER},    {ex_hazards_step, EX_RULES_HEALTH},
    {ex_patches_step, EX_RULES_OTHER},       {ex_following_step, EX_RULES_WALKING},
    {ex_sight_step, EX_RULES_SIGHT},         {ex_looting_step, EX_RULES_BEHAVIOUR},
    {ex_behaviour_step, EX_RULES_BEHAVIOUR}, {ex_movement_step, EX_RULES_WALKING},
    {ex_carrying_step, EX_RULES_WALKING},    {ex_projectiles_step, EX_RULES_BEHAVIOUR},
    {ex_vitals_step, EX_RULES_HEALTH},       {ex_corpses_step, EX_RULES_HEALTH},
    {ex_margin_step, EX_RULES_WALKING},      {ex_shroud_step, EX_RULES_SIGHT},
    {ex_director_step, EX_RULES_STORY},      {ex_routines_step, EX_RULES_ROUTINES},
    {step_plugins, EX_RULES_OTHER},          {ex_corpses_gather, EX_RULES_HEALTH},
    {ex_visiting_step, EX_RULES_OTHER},
};

void ex_world_tick(ExWorld *world)
{
    ex_world_tick_timed(world, NULL);
}

void ex_world_tick_timed(ExWorld *world, ExStopwatch *stopwatch)
{
    const bool is_held = ex_rule_sets_hold_place(world);

    if (stopwatch)
        stopwatch->start(stopwatch);
    g_array_remove_range(world->events, 0, world->n_old_events);
    world->calls.n_delivered -= world->n_old_events;
    if (is_held)
        ex_speech_step(world);
    for (size_t i = 0; !is_held && i < G_N_ELEMENTS(rules); i++) {
        rules[i].step(world);
        if (stopwatch)
            stopwatch->lap(stopwatch, rules[i].group);
    }
    world->tick++;
    if (is_held)
        ex_delay_held_place(world);
    world->plot.was_frozen = is_held || world->plot.freezes_timers || ex_world_is_abroad(world);
    world->plot.clock += !world->plot.was_frozen;
    ex_calls_step(world);
    if (stopwatch)
        stopwatch->lap(stopwatch, EX_RULES_STORY);
    world->n_old_events = world->events->len;
    ex_tracer_end_tick(world);
}

ExWorld *ex_world_new(const ExCampaign *campaign, const char *chapter, const uint32_t *seed,
                      ExProblems *problems, GError **error)
{
    return ex_world_new_on(campaign, chapter, seed, EX_DIFFICULTY_MEDIUM, problems, error);
}

void ex_world_populate(ExWorld *world, const ExFile *file, ExProblems *problems)
{
    const ExMission *mission = file->data;

    ex_weather_assign(&world->place->weather, &mission->weather);
    ex_teams_start(world, mission);
    ex_soundscape_start(world, mission);
    ex_inventory_start(world, file, problems);
    ex_spawn_mission(world, file, problems);
    ex_projectiles_start(world, file, problems);
    ex_hazards_start(world, file, problems);
    ex_animations_start(world, file, problems);
    ex_visiting_start(world);
    EX_RULE_SETS_CALL(world, populate, world, file, problems);
}

ExWorld *ex_world_new_on(const ExCampaign *campaign, const char *chapter, const uint32_t *seed,
                         ExDifficulty difficulty, ExProblems *problems, GError **error)
{
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, chapter, error);

    if (!mission)
        return NULL;

    const ExFile *file = ex_campaign_find_file(campaign, &ex_mission_record, chapter);
    g_autoptr(ExWorld) world = ex_record_new(&ex_world_record);
    ExPlace *place = ex_record_new(&ex_place_record);

    place->id = g_strdup(file->id);
    place->map = g_strdup(mission->map);
    world->chapter = g_strdup(file->id);
    world->here = g_strdup(file->id);
    world->seed = seed ? *seed : mission->seed;
    world->difficulty = difficulty;
    g_ptr_array_add(world->places, place);
    if (!ex_world_restore(world, campaign, error))
        return NULL;

    ex_variables_start(world, problems);
    ex_world_populate(world, file, problems);
    ex_casting_start_camera(world, file, problems);
    return g_steal_pointer(&world);
}

void ex_world_free(ExWorld *world)
{
    ex_record_free(&ex_world_record, world);
}

static bool resolve(const ExCampaign *campaign, const ExRecord *record, const GPtrArray *ids,
                    GPtrArray *types, GError **error)
{
    for (guint i = 0; i < ids->len; i++) {
        const void *type = ex_campaign_find(campaign, record, g_ptr_array_index(ids, i), error);

        if (!type)
            return false;
        g_ptr_array_add(types, (gpointer)type);
    }
    return true;
}

/* What stands in for a type that the campaign has lost since the game was saved, so that the others keep
 * their numbers. Nothing can name one, and it does nothing. */
static const ExTeam lost_team = {.id = "", .color = 0x808080};
static const ExAction lost_action = {.id = "", .number = EX_UNSET};
static const ExWeapon lost_weapon = {.id = "", .range = 1, .speed = 1};

/* For a kind of type of which the world lists all. Any that the campaign has gained are added. */
static bool resolve_all(const ExCampaign *campaign, const ExRecord *record, const void *lost, GPtrArray *ids,
                        GPtrArray *types, GError **error)
{
    g_autoptr(GPtrArray) known = ex_campaign_list_ids(campaign, record);

    for (guint i = 0; i < known->len; i++) {
        if (!g_ptr_array_find_with_equal_func(ids, g_ptr_array_index(known, i), g_str_equal, NULL))
            g_ptr_array_add(ids, g_strdup(g_ptr_array_index(known, i)));
    }
    if (ids->len > EX_MAX_TYPES_OF_A_KIND)
        return ex_fail(error, EX_ERROR_LIMIT,
                       _("a campaign has at most %d each of teams, actions and weapons"),
                       EX_MAX_TYPES_OF_A_KIND);
    for (guint i = 0; i < ids->len; i++) {
        const void *type = ex_campaign_find(campaign, record, g_ptr_array_index(ids, i), NULL);

        g_ptr_array_add(types, (gpointer)(type ? type : lost));
    }
    return true;
}

/* The story could no longer tell who the members of a lost team are. */
static bool check_teams(const ExWorld *world, GError **error)
{
    for (guint i = 0; i < world->teams->len && i + 1 < world->standings->len; i++) {
        if (ex_teams_get_standing(world, i + 1)->members > 0 &&
            !ex_campaign_find(world->campaign, &ex_team_record, g_ptr_array_index(world->teams, i), error))
            return false;
    }
    return true;
}

uint16_t ex_world_use_type(ExWorld *world, const ExCharacterType *type)
{
    guint index = world->resolved_types->len;

    if (!g_ptr_array_find(world->resolved_types, type, &index)) {
        g_ptr_array_add(world->types, g_strdup(type->id));
        g_ptr_array_add(world->resolved_types, (gpointer)type);
        g_ptr_array_add(world->profiles, ex_profile_new(world->campaign, type, world->resolved_actions));
    }
    return (uint16_t)index;
}

static bool restore_types(ExWorld *world, GError **error)
{
    const ExCampaign *campaign = world->campaign;

    world->resolved_types = g_ptr_array_new();
    world->resolved_teams = g_ptr_array_new();
    world->resolved_actions = g_ptr_array_new();
    world->resolved_weapons = g_ptr_array_new();
    world->profiles = g_ptr_array_new_with_free_func(g_free);
    if (!resolve(campaign, &ex_character_type_record, world->types, world->resolved_types, error) ||
        !resolve_all(campaign, &ex_team_record, &lost_team, world->teams, world->resolved_teams, error) ||
        !resolve_all(campaign, &ex_action_record, &lost_action, world->actions, world->resolved_actions,
                     error) ||
        !resolve_all(campaign, &ex_weapon_record, &lost_weapon, world->weapons, world->resolved_weapons,
                     error) ||
        !check_teams(world, error))
        return false;
    for (guint i = 0; i < world->resolved_types->len; i++)
        g_ptr_array_add(world->profiles, ex_profile_new(campaign, g_ptr_array_index(world->resolved_types, i),
                                                        world->resolved_actions));
    return true;
}

/* Longer than the slowest step and the longest line, so only a damaged game waits for such a tick. */
static bool is_too_far_ahead(const ExWorld *world, uint32_t tick)
{
    enum {
        LONGEST_WAIT = 60 * 60 * EX_TICKS_A_SECOND
    };

    return tick > world->tick + LONGEST_WAIT;
}

static bool check_state(const ExWorld *world, GError **error)
{
    if ((world->vars && world->vars->kind != EX_VALUE_OBJECT) ||
        (world->shadowed && world->shadowed->kind != EX_VALUE_OBJECT))
        return ex_fail(error, EX_ERROR_INVALID, _("the variables are damaged"));
    for (guint i = 0; i < world->speech->len; i++) {
        if (is_too_far_ahead(world, ((const ExLine *)g_ptr_array_index(world->speech, i))->end))
            return ex_fail(error, EX_ERROR_INVALID, _("a line of speech is damaged"));
    }
    return true;
}

static bool is_sound(const ExWorld *world, const ExConduct *conduct)
{
    return MAX(MAX(conduct->action, conduct->requested), MAX(conduct->gait, conduct->deed)) <=
               world->actions->len &&
           !is_too_far_ahead(world, MAX(conduct->wake, MAX(conduct->action_start, conduct->until))) &&
           (conduct->wake == 0 || conduct->wake > world->tick);
}

static bool check_characters(const ExWorld *world, const ExPlace *place, GError **error)
{
    if (place->conducts->len != place->characters->len)
        return ex_fail(error, EX_ERROR_INVALID, _("the characters’ conduct is damaged"));
    for (guint slot = 0; slot < place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(place, slot);
        const bool id_is_due =
            character->id >= (int64_t)EX_FIRST_SPAWNED_ID + world->n_spawned && character->id < EX_CROWD_IDS;

        if (character->type >= world->types->len || character->team > world->teams->len || id_is_due ||
            character->health <= 0 || !is_sound(world, ex_place_get_conduct(place, character)) ||
            is_too_far_ahead(world, MAX(character->wake, character->step_end)))
            return ex_fail(error, EX_ERROR_INVALID, _("the data of character %lld is damaged"),
                           (long long)character->id);
    }
    return true;
}

static void clear_event(gpointer event)
{
    g_free((char *)((ExEvent *)event)->text);
}

static bool restore_place(ExWorld *world, GError **error)
{
    ExPlace *place = world->place;

    return check_characters(world, place, error) && ex_prowess_check(place->prowess, error) &&
           ex_place_restore(place, world, error) && ex_carrying_check(place, error) &&
           ex_corpses_check(world, place, error) && ex_projectiles_check(world, place, error) &&
           ex_inventory_check(world, place, error) && ex_shroud_restore(world, place, error) &&
           ex_hazards_check(world, place, error) && ex_animations_check(world, place, error) &&
           ex_troupes_restore(world, error) && ex_teams_restore(world, error);
}

bool ex_world_restore(ExWorld *world, const ExCampaign *campaign, GError **error)
{
    clear_derived(world);
    world->campaign = campaign;
    world->rule_sets = g_ptr_array_new();
    world->events = g_array_new(FALSE, FALSE, sizeof(ExEvent));
    g_array_set_clear_func(world->events, clear_event);
    if (!check_state(world, error) || !restore_types(world, error) ||
        !ex_travel_restore(world, restore_place, error))
        return false;
    ex_vitals_review_all(world);
    return ex_rule_sets_restore(world, error);
}

void ex_world_prepare(ExWorld *world)
{
    enum {
        /* Up to this size, even a search that wants every sector works them out within a tick. */
        SMALL_TILES = 256 * 256,
        /* All the sectors of a larger map take seconds, and few of them are ever wanted. */
        MOST_TILES = 2048 * 2048
    };
    const ExPlace *place = world->place;
    const int tiles = place->terrain ? place->terrain->map->width * place->terrain->map->height : 0;

    for (guint i = 0; place->terrain && i < world->resolved_types->len; i++) {
        const ExCharacterType *type = g_ptr_array_index(world->resolved_types, i);

        if (type->speed > 0 && tiles > SMALL_TILES && tiles <= MOST_TILES)
            ex_navigator_prepare(place->navigator, ex_mobility_of(type));
        else if (type->speed > 0)
            ex_navigator_get_islands(place->navigator, ex_mobility_of(type));
    }
}

uint64_t ex_world_hash(const ExWorld *world)
{
    return ex_record_hash(&ex_world_record, world, EX_RULES_VERSION);
}

bool ex_world_is_at_rest(const ExWorld *world)
{
    if (ex_transfer_is_due(world))
        return false;
    if (ex_rule_sets_hold_place(world))
        return world->speech->len == 0;
    return ex_routines_leave_at_rest(world) && world->place->projectiles->len == 0 &&
           ex_behaviour_is_at_rest(world) && ex_following_is_at_rest(world) && ex_margin_is_at_rest(world) &&
           ex_calls_is_at_rest(world) && ex_vitals_is_at_rest(world) && ex_looting_is_at_rest(world) &&
           ex_sight_is_at_rest(world) && ex_shroud_is_at_rest(world) && ex_hazards_are_at_rest(world) &&
           ex_animations_are_at_rest(world) && ex_patches_are_at_rest(world) &&
           ex_visiting_is_at_rest(world) && ex_rule_sets_are_at_rest(world);
}

const ExEventType ex_sounded_event = {
    "sounded", N_("A sound is made. The text is its id, and the amount is 1 if it is heard everywhere."),
    N_("the sound {text} is made"), EX_TOPIC_SOUND, &ex_sound_record};

void ex_world_report(ExWorld *world, ExEvent event)
{
    event.text = g_strdup(event.text);
    event.is_abroad = ex_world_is_abroad(world);
    g_array_append_val(world->events, event);
    EX_RULE_SETS_CALL(world, hear, world, &event);
    if (G_UNLIKELY(world->tracer))
        world->tracer->hear_event(world->tracer, world, &event);
}

void ex_world_sound(ExWorld *world, const char *sound, ExPoint at, int64_t character)
{
    if (sound)
        ex_world_report(world, (ExEvent){&ex_sounded_event, character, sound, .at = at});
}

/* @known is the placement that the last such id belonged to. */
static bool was_given_out(const ExWorld *world, int64_t id, const ExPlacement **known)
{
    const ExMission *mission = ex_campaign_find(world->campaign, &ex_mission_record, world->here, NULL);
    const int64_t number = id < EX_CROWD_IDS ? id : id / EX_CROWD_IDS;

    if (id >= EX_FIRST_SPAWNED_ID && id < EX_CROWD_IDS)
        return id < (int64_t)EX_FIRST_SPAWNED_ID + world->n_spawned;
    if (!*known || (*known)->id != number)
        *known = mission && number > 0 && number <= EX_MAX_PLACEMENT_ID
                     ? ex_mission_find_placement(mission, (int32_t)number)
                     : NULL;
    return *known && (ex_placement_is_crowd(*known)
                          ? id > EX_CROWD_IDS && id % EX_CROWD_IDS > 0 && id % EX_CROWD_IDS <= (*known)->count
                          : id == number);
}

GPtrArray *ex_world_find_characters(const ExWorld *world, const GArray *ids, GError **error)
{
    const ExPlace *place = world->place;
    g_autoptr(GPtrArray) characters = g_ptr_array_sized_new(ids->len);
    const ExPlacement *known = NULL;

    ex_effort_spend(world->place, ids->len, EX_EFFORT_ORDERING);
    for (guint i = 0, next = 0; i < ids->len; i++) {
        const int64_t id = g_array_index(ids, int64_t, i);
        /* A crowd is mostly listed in the order of its slots. */
        ExCharacter *character =
            next < place->characters->len && ex_place_get_character(place, next)->id == id
                ? ex_place_get_character(place, next)
                : ex_place_find_character(place, id, NULL);

        if (character) {
            g_ptr_array_add(characters, character);
            next = ex_place_get_slot(place, character) + 1;
        } else if (!was_given_out(world, id, &known)) {
            ex_place_find_character(place, id, error);
            return NULL;
        }
    }
    return g_steal_pointer(&characters);
}

bool ex_world_find_character(const ExWorld *world, int64_t id, ExCharacter **character, GError **error)
{
    const ExPlacement *known = NULL;

    *character = ex_place_find_character(world->place, id, NULL);
    return *character || was_given_out(world, id, &known) || ex_place_find_character(world->place, id, error);
}

void ex_sim_register(ExRegistry *registry)
{
    ex_traits_register(registry);
    ex_registry_add_event(registry, &ex_sounded_event);
    ex_calls_register(registry);
    ex_director_register(registry);
    ex_casting_register(registry);
    ex_spawning_register(registry);
    ex_orders_register(registry);
    ex_following_register(registry);
    ex_flying_register(registry);
    ex_carrying_register(registry);
    ex_vitals_register(registry);
    ex_sight_register(registry);
    ex_teams_register(registry);
    ex_projectiles_register(registry);
    ex_inventory_register(registry);
    ex_margin_register(registry);
    ex_groundwork_register(registry);
    ex_patches_register(registry);
    ex_visiting_register(registry);
    ex_census_register(registry);
    ex_groups_register(registry);
    ex_weather_register(registry);
    ex_soundscape_register(registry);
    ex_shroud_register(registry);
    ex_hazards_register(registry);
    ex_animations_register(registry);
    ex_speech_register(registry);
    ex_roles_register(registry);
    ex_watch_register(registry);
    ex_registry_add_event(registry, &ex_arrived_event);
    ex_registry_add_event(registry, &ex_variable_changed_event);
}
