#include "sim/itinerary.h"

#include "sim/walker.h"

static const ExCharacter *find_mover(const ExWorld *world, const ExCharacter *character)
{
    const ExCharacter *carrier =
        character->activity == EX_CARRIED
            ? ex_place_find_character(world->place, ex_world_get_conduct(world, character)->partner, NULL)
            : NULL;

    return carrier ? carrier : character;
}

static bool has_goal(const ExCharacter *character)
{
    return character->activity == EX_WALKING && character->goal != EX_NO_GOAL;
}

const ExFlow *ex_itinerary_get_flow(const ExWorld *world, const ExCharacter *character)
{
    const ExCharacter *mover = find_mover(world, character);

    return has_goal(mover) ? ex_goals_get_flow(world->place->goals, ex_character_get_guide(mover)) : NULL;
}

static void follow(GArray *steps, const ExFlow *flow, ExPoint at, guint most_steps)
{
    g_array_append_val(steps, at);
    if (!flow || ex_flow_get_cost(flow, at) == EX_UNREACHABLE)
        return;
    for (int way; steps->len <= most_steps && (way = ex_flow_get_way(flow, at)) != EX_NO_WAY;) {
        at = ex_point_step(at, way);
        g_array_append_val(steps, at);
    }
}

static void head_for(const ExItinerary *itinerary, ExPoint tile)
{
    const GArray *last = itinerary->waypoints->len > 0 ? itinerary->waypoints : itinerary->steps;

    if (!ex_point_equal(g_array_index(last, ExPoint, last->len - 1), tile))
        g_array_append_val(itinerary->waypoints, tile);
}

static void trace_walk(const ExItinerary *itinerary, const ExWorld *world, const ExCharacter *walker,
                       guint most_steps)
{
    const ExGoals *goals = world->place->goals;

    follow(itinerary->steps, ex_itinerary_get_flow(world, walker), ex_character_get_tile(walker), most_steps);
    for (uint32_t leg = walker->leg; leg != EX_NO_GOAL; leg = ex_goals_get(goals, leg)->next)
        head_for(itinerary, ex_goal_get_tile(ex_goals_get(goals, leg)));
    if (walker->via != EX_NO_GOAL)
        head_for(itinerary, ex_goal_get_tile(ex_goals_get(goals, walker->via)));
    head_for(itinerary, ex_goal_get_tile(ex_goals_get(goals, walker->goal)));
}

ExItinerary ex_itinerary_trace(const ExWorld *world, const ExCharacter *character, guint most_steps)
{
    const ExItinerary itinerary = {g_array_new(FALSE, FALSE, sizeof(ExPoint)),
                                   g_array_new(FALSE, FALSE, sizeof(ExPoint))};
    const ExCharacter *mover = find_mover(world, character);
    const ExConduct *conduct = ex_world_get_conduct(world, mover);

    if (has_goal(mover)) {
        trace_walk(&itinerary, world, mover, most_steps);
    } else if (mover->activity == EX_FLYING && conduct->flight != EX_FLIGHT_NONE) {
        follow(itinerary.steps, NULL, ex_character_get_tile(mover), 0);
        head_for(&itinerary, (ExPoint){conduct->airway_x, conduct->airway_y});
    }
    return itinerary;
}

void ex_itinerary_clear(ExItinerary *itinerary)
{
    g_clear_pointer(&itinerary->steps, g_array_unref);
    g_clear_pointer(&itinerary->waypoints, g_array_unref);
}
