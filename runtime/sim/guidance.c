#include "sim/guidance.h"

#include "nav/trip.h"
#include "sim/decisions.h"
#include "sim/pitching.h"

enum {
    /* A large field leaves the rest of the tick to small needs. */
    EFFORT_FOR_LARGE_FIELDS = EX_EFFORT_A_TICK / 3 * 2,
    /* For someone who goes up to another in peace, and can wait a few ticks. */
    EFFORT_FOR_UNHURRIED_FIELDS = EX_EFFORT_A_TICK / 30,
    /* A field may take so many tiles for each member; beyond that, routes of their own are cheaper. */
    TILES_A_MEMBER = 4096,
    MOST_FLOW_TILES = 128 * 1024 * 1024,
    STEPS_A_LEG = 16,
    /* So near to the end of a leg, a walker turns to the next. */
    LEG_OVERLAP = 5 * EX_STRAIGHT_COST,
};

static uint32_t cost_to(const ExGoals *goals, uint32_t number, ExPoint from)
{
    const ExFlow *flow = ex_goals_get_flow(goals, number);

    return flow ? ex_flow_get_cost(flow, from) : EX_UNREACHABLE;
}

static void start_afresh(ExCharacter *character)
{
    character->nearest = EX_UNREACHABLE;
    character->setbacks = 0;
    character->detour = 0;
    character->pitch = EX_PITCH_OUTSIDE;
}

/* Spreads a field to a tile, unless it would pass @most_tiles. A large one waits once the tick has spent
 * @most_effort. */
static ExGuidance spread_to(ExPlace *place, uint32_t number, ExPoint at, size_t most_tiles, guint most_effort)
{
    while (cost_to(place->goals, number, at) == EX_UNREACHABLE) {
        const ExFlow *flow = ex_goals_get_flow(place->goals, number);
        const guint n_tiles = flow ? flow->n_tiles : 0;

        if (n_tiles >= most_tiles)
            return EX_NO_ROUTE;
        if (place->effort >= (n_tiles > TILES_A_MEMBER ? most_effort : EX_EFFORT_A_TICK))
            return EX_GUIDANCE_PENDING;
        if (!ex_goals_spread(place->goals, number, &place->effort))
            return EX_NO_ROUTE;
    }
    return EX_GUIDED;
}

static ExGuidance share_field(ExPlace *place, const ExCharacter *character, uint32_t aim)
{
    const ExPoint at = ex_character_get_tile(character);
    const ExPoint end = ex_goal_get_tile(ex_goals_get(place->goals, aim));
    const size_t allowance =
        (size_t)ex_goal_count_walkers(ex_goals_get(place->goals, character->goal)) * TILES_A_MEMBER;
    const ExRect square =
        ex_rect_grow(ex_rect_of_point(end), (int)(ex_estimate_cost(at, end) / EX_STRAIGHT_COST));
    const ExRect needed = ex_rect_intersect(square, place->occupancy.extent);
    const bool is_unhurried =
        character->duty == EX_DUTY_CHASE && ex_place_get_conduct(place, character)->stance == EX_STANCE_IDLE;

    if ((size_t)needed.width * needed.height > allowance || place->goals->flow_tiles > MOST_FLOW_TILES)
        return EX_NO_ROUTE;
    return spread_to(place, aim, at, allowance,
                     is_unhurried ? EFFORT_FOR_UNHURRIED_FIELDS : EFFORT_FOR_LARGE_FIELDS);
}

static ExGuidance plan_route(ExWorld *world, ExCharacter *character, uint32_t aim)
{
    ExPlace *place = world->place;
    const ExMobility mobility = ex_goal_get_mobility(ex_goals_get(place->goals, aim));
    ExQuery query = {ex_character_get_tile(character), ex_goal_get_tile(ex_goals_get(place->goals, aim)),
                     ex_character_get_straying(character, world),
                     ex_random_draw(world->seed, "route", character->id, character->camp)};

    if (place->effort >= EX_EFFORT_A_TICK)
        return EX_GUIDANCE_PENDING;

    g_autoptr(GArray) route = ex_navigator_search(place->navigator, mobility, &query);
    place->effort += query.effort;
    if (!route)
        return EX_NO_ROUTE;

    int step = (int)route->len - 1;
    do {
        character->leg =
            ex_goals_add_leg(place->goals, mobility, g_array_index(route, ExPoint, step), character->leg);
        step -= STEPS_A_LEG;
    } while (step > 0);
    start_afresh(character);
    return EX_GUIDED;
}

static ExGuidance follow_legs(ExPlace *place, ExCharacter *character)
{
    const ExPoint at = ex_character_get_tile(character);
    ExGuidance guidance;

    while ((guidance = spread_to(place, character->leg, at, SIZE_MAX, EFFORT_FOR_LARGE_FIELDS)) ==
               EX_GUIDED &&
           cost_to(place->goals, character->leg, at) <= LEG_OVERLAP &&
           ex_goals_get(place->goals, character->leg)->next != EX_NO_GOAL) {
        ex_goals_pass(place->goals, &character->leg);
        start_afresh(character);
    }
    return guidance;
}

static void drop_legs(ExPlace *place, ExCharacter *character)
{
    ex_goals_quit(place->goals, &character->leg);
    start_afresh(character);
}

/* At the start of a trip, and in each new region. */
static void take_bearings(ExWorld *world, ExCharacter *character, int region)
{
    ExPlace *place = world->place;
    const ExGoal *goal = ex_goals_get(place->goals, character->goal);
    const ExMobility mobility = ex_goal_get_mobility(goal);
    ExSteering steering = {character->steer_count, character->steer_region};
    const ExOverride *override = place->has_overrides
                                     ? ex_trip_steer(place->navigator, mobility, &steering,
                                                     ex_character_get_tile(character), ex_goal_get_tile(goal))
                                     : NULL;

    if (override || character->via != EX_NO_GOAL || character->bearings == 0)
        drop_legs(place, character);
    ex_goals_quit(place->goals, &character->via);
    if (override) {
        ex_decision_note(world, character, EX_DECIDED_ON_OVERRIDE, (ExEvent){.at = override->via});
        character->via = ex_goals_join(place->goals, mobility, override->via, override->via);
    }
    character->steer_count = steering.count;
    character->steer_region = steering.region;
    character->bearings = (uint16_t)(1 + region);
}

static void keep_bearings(ExWorld *world, ExCharacter *character)
{
    const ExPlace *place = world->place;

    /* An old route that still holds is better than waiting for a new one. */
    if (character->bearings == 0 && character->leg != EX_NO_GOAL && place->effort >= EFFORT_FOR_LARGE_FIELDS)
        return;

    const int region = ex_terrain_get_tile(place->terrain, ex_character_get_tile(character)).region;
    if (character->bearings != 1 + region)
        take_bearings(world, character, region);
}

/* The more there are, the less near to an override's tile they all can come. */
static bool has_reached_via(const ExPlace *place, const ExCharacter *character)
{
    const uint32_t guide = ex_character_get_guide(character);
    const uint64_t tiles = cost_to(place->goals, guide, ex_character_get_tile(character)) / EX_STRAIGHT_COST;

    return ex_goals_get(place->goals, guide)->next == EX_NO_GOAL &&
           4 * tiles * tiles <= 4 + ex_goal_count_walkers(ex_goals_get(place->goals, character->goal));
}

static ExGuidance find_field(ExWorld *world, ExCharacter *character)
{
    ExPlace *place = world->place;
    const uint32_t aim = character->via ? character->via : character->goal;
    const bool is_covered = cost_to(place->goals, aim, ex_character_get_tile(character)) != EX_UNREACHABLE;
    const ExGuidance shared = is_covered ? EX_GUIDED : share_field(place, character, aim);

    if (character->leg == EX_NO_GOAL && shared != EX_NO_ROUTE)
        return shared;
    if (shared == EX_GUIDED) {
        drop_legs(place, character);
        return EX_GUIDED;
    }

    const ExGuidance planned = character->leg == EX_NO_GOAL ? plan_route(world, character, aim) : EX_GUIDED;
    return planned == EX_GUIDED ? follow_legs(place, character) : planned;
}

ExGuidance ex_guidance_update(ExWorld *world, ExCharacter *character)
{
    ExPlace *place = world->place;

    if (character->bearings == 0 || place->has_overrides)
        keep_bearings(world, character);

    const ExGuidance guidance = find_field(world, character);
    if (character->via == EX_NO_GOAL || guidance != EX_GUIDED || !has_reached_via(place, character))
        return guidance;
    ex_goals_quit(place->goals, &character->via);
    drop_legs(place, character);
    return find_field(world, character);
}

void ex_guidance_doubt(ExWorld *world, ExCharacter *character, ExRect area)
{
    ExPlace *place = world->place;
    const ExRect near = ex_rect_grow(area, STEPS_A_LEG + 1);
    bool holds = !ex_rect_contains(ex_rect_grow(near, STEPS_A_LEG), ex_character_get_tile(character));

    for (uint32_t leg = character->leg; holds && leg != EX_NO_GOAL;
         leg = ex_goals_get(place->goals, leg)->next)
        holds = !ex_rect_contains(near, ex_goal_get_tile(ex_goals_get(place->goals, leg)));
    if (!holds)
        ex_goals_quit(place->goals, &character->leg);
    start_afresh(character);
    character->bearings = 0;
    /* An override that it is obeying must apply again. */
    if (character->via != EX_NO_GOAL)
        character->steer_count = 0;
}
