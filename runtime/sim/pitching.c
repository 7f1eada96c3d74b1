#include "sim/pitching.h"

enum {
    /* Fewer than this are soon pushed into shape. */
    LEAST_MEMBERS = 8,
    UNIT = 256,
};

static ExGoal *goal_of(const ExWalker *walker)
{
    return ex_goals_get(walker->place->goals, walker->character->goal);
}

static ExPoint to_goal(const ExWalker *walker)
{
    return (ExPoint){walker->flow->goal.x - walker->at.x, walker->flow->goal.y - walker->at.y};
}

static int64_t dot(ExPoint a, ExPoint b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

/* The way in which most have entered the camp, or EX_NO_WAY if they come from all sides. */
static int find_drift(const ExGoal *goal)
{
    const ExPoint drift = {goal->drift_x, goal->drift_y};
    const int64_t least = (int64_t)goal->entered * UNIT / 4;

    if (dot(drift, drift) <= least * least)
        return EX_NO_WAY;
    /* Diagonal steps are slower, so it is diagonal only if it plainly is. */
    return ex_way_towards((ExPoint){0}, (ExPoint){ABS(drift.x) > ABS(drift.y) / 2 ? drift.x : 0,
                                                  ABS(drift.y) > ABS(drift.x) / 2 ? drift.y : 0});
}

/* Followers stay behind a leader who is still walking. */
static bool is_there_to_stay(const ExWalker *walker)
{
    const ExCharacter *leader = ex_place_get_occupant(walker->place, walker->flow->goal);

    return walker->character->duty == EX_DUTY_NONE ||
           (walker->character->duty == EX_DUTY_FOLLOW && leader && leader->activity == EX_STANDING);
}

static void enter(const ExWalker *walker)
{
    ExGoal *goal = goal_of(walker);
    const ExPoint inwards = to_goal(walker);
    const int distance = MAX((int)ex_estimate_cost(walker->at, walker->flow->goal) / EX_STRAIGHT_COST, 1);

    walker->character->pitch = EX_PITCH_NEAREST;
    if (goal->members < LEAST_MEMBERS || !is_there_to_stay(walker))
        return;
    if (goal->entered < EX_MAX_CHARACTERS) {
        goal->drift_x += inwards.x * UNIT / distance;
        goal->drift_y += inwards.y * UNIT / distance;
        goal->entered++;
    }
    if (dot(inwards, (ExPoint){goal->drift_x, goal->drift_y}) > 0)
        walker->character->pitch = EX_PITCH_ENTERED;
}

static void offer(ExWalker *walker, int way, uint32_t price)
{
    const uint32_t cost = ex_flow_get_cost(walker->flow, ex_point_step(walker->at, way));

    if (ex_nav_cell_is_open(walker->cell, way) &&
        ex_flow_get_rank(walker->flow, cost) < goal_of(walker)->members) {
        walker->forwards |= 1U << way;
        walker->prices[way] = price;
    }
}

/* Each of these steps leads further along the drift, or else further out from the middle. */
static void cross(ExWalker *walker, int drift)
{
    const int64_t to_the_right = dot(to_goal(walker), ex_point_step((ExPoint){0}, ex_way_turn(drift, 2)));
    const int out = to_the_right > 0 || (to_the_right == 0 && ex_walker_get_whim(walker) % 2) ? -1 : 1;

    walker->forwards = 0;
    offer(walker, drift, 0);
    offer(walker, ex_way_turn(drift, out), EX_STRAIGHT_COST);
    offer(walker, ex_way_turn(drift, -out), 3 * EX_STRAIGHT_COST / 2);
    offer(walker, ex_way_turn(drift, 2 * out), 3 * EX_STRAIGHT_COST);
    if (to_the_right == 0)
        offer(walker, ex_way_turn(drift, -2 * out), 3 * EX_STRAIGHT_COST);
}

bool ex_pitching_turn_aside(ExWalker *walker)
{
    const int drift = find_drift(goal_of(walker));

    if (walker->character->pitch != EX_PITCH_ENTERED || drift == EX_NO_WAY ||
        walker->character->detour != 0 ||
        ex_flow_get_rank(walker->flow, walker->cost) >= goal_of(walker)->members)
        return false;
    walker->character->pitch = (uint8_t)(EX_PITCH_CROSSING + drift);
    cross(walker, drift);
    return true;
}

void ex_pitching_direct(ExWalker *walker)
{
    const ExCharacter *character = walker->character;

    if (character->pitch == EX_PITCH_OUTSIDE)
        enter(walker);
    if (character->pitch >= EX_PITCH_CROSSING) {
        cross(walker, character->pitch - EX_PITCH_CROSSING);
        return;
    }

    const int drift = character->pitch == EX_PITCH_ENTERED ? find_drift(goal_of(walker)) : EX_NO_WAY;
    if (drift == EX_NO_WAY)
        return;
    if (dot(to_goal(walker), ex_point_step((ExPoint){0}, drift)) <= 0)
        ex_pitching_turn_aside(walker);
    else
        walker->prices[drift] = 0;
}
