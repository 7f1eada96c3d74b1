#include "sim/goals.h"

#include "base/limits.h"
#include "nav/spare-flows.h"

enum {
    MOST_DRIFT = INT32_MAX / 2
};

static const ExField goal_fields[] = {
    EX_INT(ExGoal, members, N_("Members")),
    EX_INT(ExGoal, settled, N_("Settled")),
    EX_INT(ExGoal, entered, N_("Entered"), .min = 0, .max = EX_MAX_CHARACTERS),
    EX_INT(ExGoal, drift_x, N_("Drift to the east"), .min = -MOST_DRIFT, .max = MOST_DRIFT),
    EX_INT(ExGoal, drift_y, N_("Drift to the south"), .min = -MOST_DRIFT, .max = MOST_DRIFT),
    EX_INT(ExGoal, wary_until, N_("Wary until")),
    EX_INT(ExGoal, rings, N_("Rings")),
    EX_INT(ExGoal, next, N_("Next leg")),
    EX_INT(ExGoal, x, N_("X")),
    EX_INT(ExGoal, y, N_("Y")),
    EX_INT(ExGoal, target_x, N_("X of the target"), .min = 0, .max = EX_MAP_MAX_SIZE - 1),
    EX_INT(ExGoal, target_y, N_("Y of the target"), .min = 0, .max = EX_MAP_MAX_SIZE - 1),
    EX_INT(ExGoal, step, N_("Mobility")),
    EX_INT(ExGoal, element, N_("Element"), .min = 0, .max = EX_N_ELEMENTS - 1),
    EX_INT(ExGoal, is_leg, N_("Leg"), .min = 0, .max = 1),
};

const ExRecord ex_goal_record = EX_RECORD(ExGoal, "goal", goal_fields, N_("Goal"), .plain = true);

static int64_t key_of(const ExGoal *goal)
{
    int64_t key = goal->step * EX_N_ELEMENTS + goal->element;

    key = (key * EX_MAP_MAX_SIZE + goal->x) * EX_MAP_MAX_SIZE + goal->y;
    return (key * EX_MAP_MAX_SIZE + goal->target_x) * EX_MAP_MAX_SIZE + goal->target_y;
}

static guint hash_key(gconstpointer key)
{
    return (guint)ex_hash_mix(0, (uint64_t) * (const int64_t *)key);
}

ExGoals *ex_goals_new(GArray *list, ExNavigator *navigator)
{
    ExGoals *goals = g_new0(ExGoals, 1);

    goals->list = list;
    goals->navigator = navigator;
    goals->flows = g_ptr_array_new();
    goals->shared = g_hash_table_new_full(hash_key, g_int64_equal, g_free, NULL);
    g_ptr_array_set_size(goals->flows, (int)list->len);
    for (uint32_t number = 1; number <= list->len; number++)
        ex_goals_get(goals, number)->members = ex_goals_get(goals, number)->settled = 0;
    return goals;
}

void ex_goals_free(ExGoals *goals)
{
    for (guint i = 0; i < goals->flows->len; i++)
        g_clear_pointer(&goals->flows->pdata[i], ex_flow_free);
    g_ptr_array_unref(goals->flows);
    g_hash_table_unref(goals->shared);
    g_free(goals);
}

static size_t count_window(const ExFlow *flow)
{
    return flow ? (size_t)flow->window.width * flow->window.height : 0;
}

static void drop_flow(ExGoals *goals, uint32_t number)
{
    goals->flow_tiles -= count_window(ex_goals_get_flow(goals, number));
    g_clear_pointer(&goals->flows->pdata[number - 1], ex_flow_free);
    ex_goals_get(goals, number)->rings = 0;
}

bool ex_goals_spread(ExGoals *goals, uint32_t number, guint *effort)
{
    ExGoal *goal = ex_goals_get(goals, number);
    ExFlow *flow = ex_goals_get_flow(goals, number);

    goals->flow_tiles -= count_window(flow);
    if (!flow) {
        flow = goals->flows->pdata[number - 1] = ex_flow_new(
            ex_navigator_get_passage(goals->navigator, ex_goal_get_mobility(goal)), ex_goal_get_tile(goal));
        flow->underfoot = ex_navigator_get_underfoot(goals->navigator, ex_goal_get_mobility(goal));
    }

    const guint before = flow->n_tiles;
    const bool spread = ex_flow_spread(flow);
    goals->flow_tiles += count_window(flow);
    goal->rings = flow->rings;
    *effort += flow->n_tiles - before;
    return spread;
}

static void share(ExGoals *goals, uint32_t number)
{
    const int64_t key = key_of(ex_goals_get(goals, number));

    g_hash_table_insert(goals->shared, g_memdup2(&key, sizeof key), GUINT_TO_POINTER(number));
}

static bool recount(ExGoals *goals, uint32_t number, bool is_leg)
{
    for (; number != EX_NO_GOAL; number = ex_goals_get(goals, number)->next) {
        ExGoal *goal = number <= goals->list->len ? ex_goals_get(goals, number) : NULL;

        if (!goal || goal->is_leg != is_leg || (is_leg ? goal->members > 0 : goal->next != EX_NO_GOAL))
            return false;
        goal->members++;
    }
    return true;
}

bool ex_goals_recount(ExGoals *goals, const ExCharacter *character)
{
    if (!recount(goals, character->goal, false))
        return false;
    if (character->goal != EX_NO_GOAL && character->activity != EX_WALKING)
        ex_goals_get(goals, character->goal)->settled++;
    return recount(goals, character->via, false) && recount(goals, character->leg, true);
}

bool ex_goals_restore(ExGoals *goals)
{
    const ExRect area = ex_map_get_area(ex_navigator_get_terrain(goals->navigator)->map);

    for (uint32_t number = 1; number <= goals->list->len; number++) {
        ExGoal *goal = ex_goals_get(goals, number);
        const uint32_t rings = goal->rings;
        guint effort = 0;

        if (goal->members == 0) {
            *goal = (ExGoal){0};
            continue;
        }
        if (!ex_rect_contains(area, ex_goal_get_tile(goal)))
            return false;
        if (!goal->is_leg)
            share(goals, number);

        ExFlow *kept = rings > 0 ? ex_navigator_take_flow(goals->navigator, ex_goal_get_mobility(goal),
                                                          ex_goal_get_tile(goal), rings)
                                 : NULL;
        goals->flows->pdata[number - 1] = kept;
        goals->flow_tiles += count_window(kept);
        for (goal->rings = kept ? kept->rings : 0;
             goal->rings < rings && ex_goals_spread(goals, number, &effort);)
            continue;
        /* It falls short only if the ground has just changed, and is then about to be forgotten. */
        goal->rings = rings;
    }
    return true;
}

static uint32_t add(ExGoals *goals, const ExGoal *goal)
{
    while (goals->first_free < goals->list->len && ex_goals_get(goals, goals->first_free + 1)->members > 0)
        goals->first_free++;
    if (goals->first_free == goals->list->len) {
        g_array_set_size(goals->list, goals->list->len + 1);
        g_ptr_array_add(goals->flows, NULL);
    }
    *ex_goals_get(goals, ++goals->first_free) = *goal;
    return goals->first_free;
}

static ExGoal make_goal(ExMobility mobility, ExPoint at, ExPoint target)
{
    return (ExGoal){.members = 1,
                    .x = (int16_t)at.x,
                    .y = (int16_t)at.y,
                    .target_x = (int16_t)target.x,
                    .target_y = (int16_t)target.y,
                    .step = mobility.step,
                    .element = mobility.element};
}

uint32_t ex_goals_join(ExGoals *goals, ExMobility mobility, ExPoint at, ExPoint target)
{
    const ExGoal wanted = make_goal(mobility, at, target);
    const int64_t key = key_of(&wanted);
    uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(goals->shared, &key));

    if (number != EX_NO_GOAL) {
        ex_goals_get(goals, number)->members++;
        return number;
    }
    number = add(goals, &wanted);
    share(goals, number);
    return number;
}

uint32_t ex_goals_add_leg(ExGoals *goals, ExMobility mobility, ExPoint at, uint32_t next)
{
    ExGoal leg = make_goal(mobility, at, at);

    leg.is_leg = true;
    leg.next = next;
    return add(goals, &leg);
}

void ex_goals_pass(ExGoals *goals, uint32_t *number)
{
    const uint32_t passed = *number;

    if (passed == EX_NO_GOAL)
        return;

    ExGoal *goal = ex_goals_get(goals, passed);
    *number = goal->next;
    if (--goal->members == goal->settled)
        drop_flow(goals, passed);
    if (goal->members > 0)
        return;
    if (!goal->is_leg)
        g_hash_table_remove(goals->shared, &(int64_t){key_of(goal)});
    *goal = (ExGoal){0};
    goals->first_free = MIN(goals->first_free, passed - 1);
}

void ex_goals_quit(ExGoals *goals, uint32_t *number)
{
    while (*number != EX_NO_GOAL)
        ex_goals_pass(goals, number);
}

void ex_goals_settle(ExGoals *goals, uint32_t number)
{
    ExGoal *goal = ex_goals_get(goals, number);

    if (++goal->settled == goal->members)
        drop_flow(goals, number);
}

void ex_goals_unsettle(ExGoals *goals, uint32_t number)
{
    ex_goals_get(goals, number)->settled--;
}

void ex_goals_forget(ExGoals *goals, ExRect area)
{
    for (uint32_t number = 1; number <= goals->list->len; number++) {
        const ExGoal *goal = ex_goals_get(goals, number);
        /* A tile changes its neighbours' cells, and the field knows of the tiles beside its last ring. */
        const uint64_t reach = (uint64_t)goal->rings * EX_RING_COST / EX_LEAST_COST + 3;

        if (goal->rings > 0 &&
            ex_rect_contains(ex_rect_grow(area, (int)MIN(reach, EX_MAP_MAX_SIZE)), ex_goal_get_tile(goal)))
            drop_flow(goals, number);
    }
}
