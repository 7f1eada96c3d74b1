#include "sim/footwork.h"

#include "sim/behaviour.h"
#include "sim/movement.h"
#include "sim/spacing.h"

enum {
    GLANCE_TICKS = 6,
    WAIT_TICKS = 8,
    FARTHEST_BY_EYE = 12,
    /* Far goals are rounded to this, so that those who are after the same quarry share a field. */
    GOAL_GRAIN = 4,
    TRIES_A_ROUTE = 10,
    WAITS_A_SIDESTEP = 3,
};

static ExWalker look_round(ExWorld *world, ExCharacter *character)
{
    const ExPassage *passage = ex_stride_get_passage(world, character);
    const ExPoint at = ex_character_get_tile(character);

    return (ExWalker){world,
                      world->place,
                      character,
                      passage,
                      .at = at,
                      .cell = ex_passage_at(passage, at),
                      .tenancy = ex_occupancy_at(&world->place->occupancy, at)};
}

static bool try_step(const ExWalker *walker, int way)
{
    if (!ex_nav_cell_is_open(walker->cell, way) ||
        ex_tenancy_is_held(walker->tenancy[walker->passage->offsets[way]]) || !ex_spacing_allows(walker, way))
        return false;
    ex_walker_step(walker, way);
    ex_behaviour_alert(walker->world, walker->character, walker->character->step_end);
    return true;
}

static void count_tries(ExConduct *conduct, int tries)
{
    conduct->tries = (uint8_t)MIN(conduct->tries + tries, UINT8_MAX);
}

static uint32_t draw(const ExWalker *walker)
{
    return ex_random_draw(walker->world->seed, "footwork", walker->character->id, walker->world->tick);
}

static void wait_for_room(const ExWalker *walker)
{
    walker->character->waits += walker->character->waits < UINT8_MAX;
    ex_behaviour_alert(walker->world, walker->character,
                       walker->world->tick + WAIT_TICKS + draw(walker) % WAIT_TICKS);
}

/* Returns true if it has to finish a step first. */
static bool await_step(ExWorld *world, const ExCharacter *character)
{
    if (ex_character_is_mid_step(character, world->tick))
        ex_behaviour_alert(world, character, character->step_end);
    return ex_character_is_mid_step(character, world->tick);
}

void ex_footwork_route(ExWorld *world, ExCharacter *character, ExPoint target)
{
    const int distance = ex_point_count_steps(ex_character_get_tile(character), target);
    const bool is_routed = character->activity == EX_WALKING && character->duty == EX_DUTY_CHASE;

    if (is_routed &&
        ex_point_count_steps(ex_goal_get_target(ex_goals_get(world->place->goals, character->goal)),
                             target) <= distance / 3)
        return;
    if (ex_world_get_conduct(world, character)->flight != EX_FLIGHT_NONE && character->duty == EX_DUTY_CHASE)
        return;
    if (distance > FARTHEST_BY_EYE)
        target = (ExPoint){target.x / GOAL_GRAIN * GOAL_GRAIN + GOAL_GRAIN / 2,
                           target.y / GOAL_GRAIN * GOAL_GRAIN + GOAL_GRAIN / 2};
    count_tries(ex_world_get_conduct(world, character), is_routed ? 1 : TRIES_A_ROUTE);
    ex_movement_send_one(world, character, ex_map_clamp_to_area(world->place->terrain->map, target),
                         EX_DUTY_CHASE);
}

/* Whether the next tile is held by someone who is in the fight, and so will move or fall. */
static bool is_thronged(const ExWalker *walker, int way)
{
    const ExCharacter *other =
        ex_nav_cell_is_open(walker->cell, way) ? ex_walker_get_neighbour(walker, way) : NULL;

    return ex_nav_cell_is_open(walker->cell, way) &&
           (!other || other->activity == EX_WALKING ||
            !ex_world_are_friends(walker->world, walker->character, other) ||
            ex_world_get_conduct(walker->world, other)->stance != EX_STANCE_IDLE);
}

/* Returns false if the ground, or someone idle, is in the way. */
static bool close_in_by_eye(ExWorld *world, ExCharacter *character, ExPoint target)
{
    const ExWalker walker = look_round(world, character);
    const int facing = ex_facing_towards(walker.at, target);
    const int lean = draw(&walker) % 2 ? 1 : -1;
    /* A facing between two ways leads to either. */
    const int best = ex_facing_to_way((facing - (lean > 0) + EX_FACINGS) % EX_FACINGS);
    const int64_t distance = ex_point_distance_squared(walker.at, target);
    const int ways[] = {best, ex_way_turn(best, lean), ex_way_turn(best, -lean)};
    bool thronged = false;

    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        if (ex_point_distance_squared(ex_point_step(walker.at, ways[i]), target) >= distance)
            continue;
        if (try_step(&walker, ways[i]))
            return true;
        thronged |= is_thronged(&walker, ways[i]);
    }
    if (!thronged)
        return false;
    count_tries(ex_world_get_conduct(world, character), 1);
    if (character->waits % WAITS_A_SIDESTEP != WAITS_A_SIDESTEP - 1 ||
        !try_step(&walker, ex_way_turn(best, 2 * lean))) {
        ex_character_face(character, target);
        wait_for_room(&walker);
    }
    return true;
}

void ex_footwork_close_in(ExWorld *world, ExCharacter *character, ExPoint target)
{
    const bool is_near = ex_point_count_steps(ex_character_get_tile(character), target) <= FARTHEST_BY_EYE;

    if (is_near && character->activity == EX_STANDING &&
        (await_step(world, character) || close_in_by_eye(world, character, target)))
        return;
    ex_footwork_route(world, character, target);
    ex_behaviour_alert(world, character, world->tick + GLANCE_TICKS);
}

bool ex_footwork_back_away(ExWorld *world, ExCharacter *character, ExPoint threat)
{
    enum {
        WAITS_BEFORE_COWERING = 4
    };

    if (await_step(world, character))
        return true;

    const ExWalker walker = look_round(world, character);
    const int away = ex_facing_to_way(ex_facing_towards(threat, walker.at));
    const int lean = draw(&walker) % 2 ? 1 : -1;
    for (int i = 0; i < EX_WAYS - 3; i++) {
        const int way = ex_way_turn(away, (i % 2 ? lean : -lean) * ((i + 1) / 2));

        if (ex_point_distance_squared(ex_point_step(walker.at, way), threat) >
                ex_point_distance_squared(walker.at, threat) &&
            try_step(&walker, way))
            return true;
    }
    wait_for_room(&walker);
    return character->waits < WAITS_BEFORE_COWERING;
}

void ex_footwork_stagger(ExWorld *world, ExCharacter *character)
{
    if (await_step(world, character))
        return;

    const ExWalker walker = look_round(world, character);
    const uint32_t luck = draw(&walker) / WAIT_TICKS;
    if (luck / EX_WAYS % 2 || !try_step(&walker, (int)(luck % EX_WAYS))) {
        character->facing = (uint8_t)(luck % EX_WAYS * EX_FACINGS / EX_WAYS);
        wait_for_room(&walker);
    }
}
