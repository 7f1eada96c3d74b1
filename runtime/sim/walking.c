#include "sim/walking.h"

#include "sim/detour.h"
#include "sim/guidance.h"
#include "sim/hindrance.h"
#include "sim/margin.h"
#include "sim/movement.h"
#include "sim/pitching.h"
#include "sim/steering.h"

enum {
    DOZE_TICKS = 6,
    LONGEST_WAIT_FOR_GUIDANCE = 12,
};

static inline void look_round(ExWalker *walker)
{
    ExTenancy all = 0;
    guint held = 0;
    guint walking = 0;

#pragma GCC unroll 8
    for (int way = 0; way < EX_WAYS; way++) {
        const ExPoint step = ex_point_step((ExPoint){0}, way);
        const ExTenancy tenancy = walker->tenancy[step.y * walker->passage->stride + step.x];

        all |= tenancy;
        held |= (guint)ex_tenancy_is_held(tenancy) << way;
        walking |= (guint)((tenancy & EX_TENANCY_WALKING) != 0) << way;
    }
    walker->held = held;
    walker->traffic = held & walking;
    EX_FOREACH_WAY (way, all & EX_TENANCY_ASLEEP ? walker->traffic : 0)
        walker->urged |=
            (guint)ex_tenancy_awaits(walker->tenancy[walker->passage->offsets[way]], ex_way_opposite(way))
            << way;
}

static inline void find_forwards(ExWalker *walker)
{
    walker->forwards = ex_flow_find_nearer(walker->flow, walker->at) & walker->cell->ways;
    EX_FOREACH_WAY (way, walker->forwards)
        walker->prices[way] = ex_walker_price_in_field(walker, way);
    ex_pitching_update(walker);
}

/* Whether its route counts on a step that a sweeping patch has yet to open, or has closed. */
static bool is_at_front_of_sweep(const ExWalker *walker)
{
    return ex_passage_at(walker->flow->passage, walker->at)->ways & ~walker->cell->ways;
}

static void go_forwards(ExWalker *walker)
{
    ExCharacter *character = walker->character;
    const int way = ex_steering_choose(walker);

    if (way == EX_NO_WAY &&
        (walker->forwards ? walker->forwards & ~walker->held : is_at_front_of_sweep(walker))) {
        ex_hindrance_pause(walker);
    } else if (way == EX_NO_WAY) {
        if (!ex_hindrance_overcome(walker))
            go_forwards(walker);
    } else if (walker->held >> way & 1) {
        ex_hindrance_sleep(walker, DOZE_TICKS);
    } else {
        character->setbacks += !(walker->forwards >> way & 1);
        ex_walker_step(walker, way);
    }
}

/* On a detour, the one way forwards is its next step. */
static void follow_detour(ExWalker *walker)
{
    const int way = ex_detour_get_way(walker->character->detour);

    if (walker->character->detour == EX_DETOUR_SPENT || !ex_nav_cell_is_open(walker->cell, way)) {
        ex_hindrance_get_round(walker);
        return;
    }
    walker->forwards = 1U << way;
    go_forwards(walker);
}

/* Returns whether the walker has a field to follow. */
static bool find_guidance(ExWorld *world, ExCharacter *character)
{
    const ExGuidance guidance = ex_guidance_update(world, character);
    const uint32_t members = ex_goal_count_walkers(ex_goals_get(world->place->goals, character->goal));

    if (guidance == EX_NO_ROUTE)
        ex_movement_give_up(world, character, EX_DECIDED_THERE_IS_NO_ROUTE);
    else if (guidance == EX_GUIDANCE_PENDING)
        ex_place_schedule(world->place, character,
                          world->tick + 1 + (guint)character->id % MIN(members, LONGEST_WAIT_FOR_GUIDANCE));
    return guidance == EX_GUIDED;
}

/* It goes no nearer, or two who follow each other would change places for ever. */
static bool is_beside_leader(const ExWalker *walker)
{
    const ExPoint mark = ex_goal_get_tile(ex_goals_get(walker->place->goals, walker->character->goal));
    const ExCharacter *there =
        ex_point_distance_squared(walker->at, mark) <= 2 ? ex_place_get_occupant(walker->place, mark) : NULL;

    return there && there->goal != walker->character->goal;
}

void ex_walking_decide(ExWorld *world, ExCharacter *character)
{
    ExPlace *place = world->place;
    const ExPoint at = ex_character_get_tile(character);
    const bool has_overslept = character->awaits != 0;

    if (has_overslept)
        ex_place_set_awaits(place, character, 0);
    if (!ex_rect_contains(ex_rect_grow(place->occupancy.extent, -EX_MAP_MARGIN), at)) {
        ex_margin_decide(world, character);
        return;
    }
    /* A detour may lead out of the field for a while. */
    if (character->detour != 0 && !ex_goals_get_flow(place->goals, ex_character_get_guide(character)))
        character->detour = 0;
    if (character->detour == 0 && !ex_guidance_holds(place, character) && !find_guidance(world, character))
        return;

    const ExFlow *flow = ex_goals_get_flow(place->goals, ex_character_get_guide(character));
    ExWalker walker = {world,
                       place,
                       character,
                       flow->underfoot,
                       flow,
                       at,
                       ex_passage_at(flow->underfoot, at),
                       ex_occupancy_at(&place->occupancy, at),
                       ex_flow_get_cost(flow, at),
                       .has_overslept = has_overslept};

    if (walker.cost < character->nearest) {
        character->nearest = walker.cost;
        character->setbacks = 0;
        character->detour = 0;
    }
    if (character->duty == EX_DUTY_LEAVE && ex_margin_try_leaving(&walker))
        return;
    if (character->duty == EX_DUTY_FOLLOW && is_beside_leader(&walker)) {
        ex_movement_halt(world, character);
        return;
    }
    if (ex_steering_may_carry_on(&walker)) {
        ex_walker_step(&walker, character->step_way);
        return;
    }
    look_round(&walker);
    if (character->detour != 0) {
        follow_detour(&walker);
        return;
    }
    find_forwards(&walker);
    go_forwards(&walker);
}
