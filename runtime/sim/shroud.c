#include "sim/shroud.h"

#include "base/text.h"
#include "sim/effort.h"

enum {
    MOST_LOOKS_A_TICK = 1024,
    SHORTEST_ROUND = 4
};

static const ExField state_fields[] = {
    EX_INT(ExShroudState, seen, N_("Last seen")),
    EX_INT(ExShroudState, settles, N_("End of easing")),
    EX_INT(ExShroudState, open, N_("Open"), .min = 0, .max = 1),
    EX_INT(ExShroudState, revealed, N_("Revealed by a script"), .min = 0, .max = 1),
};

const ExRecord ex_shroud_state_record =
    EX_RECORD(ExShroudState, "shroud", state_fields, N_("Shroud over a region"), .plain = true);

const ExEventType ex_revealed_event = {
    "revealed",
    N_("The shroud lifts from a group of regions. The text is the name of the group, or of a region "
       "without one, and the amount is the lowest of its regions’ numbers."),
    N_("the shroud lifts from {amount}"), EX_TOPIC_MAP, &ex_region_record};
const ExEventType ex_covered_event = {"covered", N_("The shroud returns to such a group."),
                                      N_("the shroud returns to {amount}"), EX_TOPIC_MAP, &ex_region_record};

/* A group goes by the lowest number among its regions. */
static void find_groups(ExPlace *place)
{
    const char *names[EX_REGIONS];

    for (int id = 0; id < EX_REGIONS; id++) {
        const ExRegion *region = ex_map_find_region(place->terrain->map, id);
        int first = region && region->group ? 0 : id;

        while (first < id && !(names[first] && ex_text_same_title(names[first], region->group)))
            first++;
        names[id] = region && first == id ? region->group : NULL;
        place->region_groups[id] = (uint8_t)first;
    }
}

/* The ticks in which everyone has a turn to look. */
static guint measure_round(const ExPlace *place)
{
    return MAX((place->characters->len + MOST_LOOKS_A_TICK - 1) / MOST_LOOKS_A_TICK, SHORTEST_ROUND);
}

static void mark_occupied(const ExWorld *world, bool groups[EX_REGIONS])
{
    for (guint team = 0; team < world->resolved_teams->len; team++) {
        if (!((const ExTeam *)g_ptr_array_index(world->resolved_teams, team))->commandable)
            continue;
        for (int region = 0; region < EX_REGIONS; region++)
            groups[world->place->region_groups[region]] |=
                ex_place_count_in_region(world->place, region, team + 1) > 0;
    }
}

static void mark_looked_at(const ExWorld *world, guint first, guint stride, bool groups[EX_REGIONS])
{
    const ExPlace *place = world->place;

    for (guint slot = first; slot < place->characters->len; slot += stride) {
        const ExCharacter *character = ex_place_get_character(place, slot);
        const ExTeam *team = ex_world_get_team(world, character);
        const int way = (character->facing + 1) / 2 % EX_WAYS;
        ExPoint at = ex_character_get_tile(character);

        if (!(team && team->commandable) && !ex_world_is_commandable(world, character))
            continue;
        /* Its own tile counts too, for the census misses someone who is commandable when its team is not. */
        for (int ahead = 0; ahead <= EX_SHROUD_LOOK_AHEAD; ahead++, at = ex_point_step(at, way)) {
            if (ex_rect_contains(ex_map_get_area(place->terrain->map), at))
                groups[place->region_groups[ex_terrain_get_tile(place->terrain, at).region]] = true;
        }
    }
}

/* One that turns back half way eases from where it has got to. */
static void set_open(const ExWorld *world, ExShroudState *state, bool open)
{
    const uint32_t left = state->settles > world->tick ? state->settles - world->tick : 0;

    state->open = open;
    state->settles = world->tick == 0 ? 0 : world->tick + EX_SHROUD_EASING_TICKS - left;
}

static void change(ExWorld *world, int region, bool open)
{
    ExShroudState *state = ex_shroud_get_state(world->place, region);

    if (state->open == open)
        return;
    set_open(world, state, open);
    if (world->place->region_groups[region] != region)
        return;

    const ExRegion *named = ex_map_find_region(world->place->terrain->map, region);
    const char *name = !named ? NULL : named->group ? named->group : named->name;
    ex_world_report(world,
                    (ExEvent){open ? &ex_revealed_event : &ex_covered_event, .text = name, .amount = region});
}

void ex_shroud_survey(ExWorld *world)
{
    bool seen[EX_REGIONS] = {false};

    if (!ex_shroud_is_on(world))
        return;
    mark_occupied(world, seen);
    mark_looked_at(world, 0, 1, seen);
    for (int region = 0; region < EX_REGIONS; region++) {
        if (seen[world->place->region_groups[region]])
            set_open(world, ex_shroud_get_state(world->place, region), true);
    }
}

void ex_shroud_start(ExWorld *world)
{
    const ExMission *mission = ex_campaign_find(world->campaign, &ex_mission_record, world->here, NULL);

    if (!mission || !mission->shroud || world->difficulty == EX_DIFFICULTY_EASY || !world->place->terrain)
        return;
    for (int region = 0; region < EX_REGIONS; region++)
        g_array_append_vals(world->place->shroud, &(ExShroudState){0}, 1);
    find_groups(world->place);
    ex_shroud_survey(world);
}

bool ex_shroud_restore(const ExWorld *world, ExPlace *place, GError **error)
{
    if (place->shroud->len == 0)
        return true;

    bool is_sound = place->shroud->len == EX_REGIONS && place->terrain;
    for (int region = 0; is_sound && region < EX_REGIONS; region++) {
        const ExShroudState *state = ex_shroud_get_state(place, region);

        is_sound = state->seen <= world->tick && state->settles <= world->tick + EX_SHROUD_EASING_TICKS;
    }
    if (!is_sound)
        return ex_fail(error, EX_ERROR_INVALID, _("the shroud is damaged"));
    find_groups(place);
    return true;
}

/* For how many ticks a region has been open without a reason, which only counts on hard. */
static int64_t count_unseen_ticks(const ExWorld *world, const ExShroudState *state)
{
    if (world->difficulty != EX_DIFFICULTY_HARD || !state->open || state->revealed)
        return 0;
    return (int64_t)(world->tick - state->seen) - measure_round(world->place);
}

void ex_shroud_step(ExWorld *world)
{
    const ExPlace *place = world->place;
    const guint round = measure_round(place);
    bool seen[EX_REGIONS] = {false};

    if (!ex_shroud_is_on(world))
        return;
    mark_occupied(world, seen);
    mark_looked_at(world, world->tick % round, round, seen);
    for (int region = 0; region < EX_REGIONS; region++) {
        ExShroudState *state = ex_shroud_get_state(place, region);

        if (seen[place->region_groups[region]]) {
            state->seen = world->tick;
            change(world, region, true);
        } else if (count_unseen_ticks(world, state) >= EX_SHROUD_LINGERING_TICKS) {
            change(world, region, false);
        }
    }
}

bool ex_shroud_is_at_rest(const ExWorld *world)
{
    for (guint region = 0; region < world->place->shroud->len; region++) {
        if (count_unseen_ticks(world, ex_shroud_get_state(world->place, (int)region)) > 0)
            return false;
    }
    return true;
}

typedef struct {
    ExNode node;
    ExValue *region;
} Arguments;

static const ExField fields[] = {
    EX_VALUE(Arguments, region, N_("Region"), .names = &ex_region_record, .required = true,
             .help = EX_REGIONS_HELP),
};
static const ExRecord arguments_record = EX_RECORD(Arguments, "shroud_region", fields, NULL);

/* Marks the groups that hold the regions which a script means, and none if there is no shroud. */
static bool name_groups(const ExContext *context, const Arguments *arguments, bool groups[EX_REGIONS],
                        GError **error)
{
    const ExMap *map = ex_context_get_map(context, error);
    bool named[EX_REGIONS];

    if (!map || !ex_map_name_regions(map, arguments->region, named, error))
        return false;
    for (int region = 0; region < EX_REGIONS; region++)
        groups[context->world->place->region_groups[region]] |=
            named[region] && ex_shroud_is_on(context->world);
    return true;
}

static ExValue *set_revealed(const ExContext *context, const Arguments *arguments, bool revealed,
                             GError **error)
{
    ExWorld *world = context->world;
    bool named[EX_REGIONS] = {false};
    bool seen[EX_REGIONS] = {false};

    if (!name_groups(context, arguments, named, error))
        return NULL;
    if (!revealed && ex_shroud_is_on(world)) {
        ex_effort_spend(world->place, world->place->characters->len, EX_EFFORT_SENDING);
        mark_occupied(world, seen);
        mark_looked_at(world, 0, 1, seen);
    }
    for (int region = 0; region < EX_REGIONS; region++) {
        const int group = world->place->region_groups[region];

        if (named[group]) {
            ex_shroud_get_state(world->place, region)->revealed = revealed;
            ex_shroud_get_state(world->place, region)->seen = world->tick;
            change(world, region, revealed || seen[group]);
        }
    }
    return ex_value_new_null();
}

static ExValue *call_reveal(const ExContext *context, const void *arguments, GError **error)
{
    return set_revealed(context, arguments, true, error);
}

static ExValue *call_cover(const ExContext *context, const void *arguments, GError **error)
{
    return set_revealed(context, arguments, false, error);
}

static ExValue *call_is_shrouded(const ExContext *context, const void *arguments, GError **error)
{
    bool named[EX_REGIONS] = {false};
    bool is_shrouded = false;

    if (!name_groups(context, arguments, named, error))
        return NULL;
    for (int group = 0; group < EX_REGIONS; group++)
        is_shrouded |= named[group] && !ex_shroud_get_state(context->world->place, group)->open;
    return ex_value_new_bool(is_shrouded);
}

static const ExFunction functions[] = {
    {"reveal", EX_ROLE_PLAY, N_("Lifts the shroud from a region and its group, until a script covers it."),
     &arguments_record, 1, NULL, call_reveal, N_("Lift the shroud from {region}"), EX_TOPIC_MAP},
    {"cover", EX_ROLE_PLAY,
     N_("Lets the shroud back over a region and its group, unless the player’s people see it. Where a game "
        "has "
        "no shroud, this does nothing."),
     &arguments_record, 1, NULL, call_cover, N_("Let the shroud back over {region}"), EX_TOPIC_MAP},
    {"is_shrouded", EX_ROLE_PLAY, N_("Asks whether the shroud hides a region."), &arguments_record, 1,
     N_("true or false"), call_is_shrouded, N_("the shroud hides {region}"), EX_TOPIC_MAP, EX_SORT_TRUTH},
};

void ex_shroud_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_revealed_event);
    ex_registry_add_event(registry, &ex_covered_event);
}
