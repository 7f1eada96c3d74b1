/* The tiles that walkers are bound for, each with a flow field.
 *
 * Those sent to one tile share a goal. A route of someone's own is a chain of goals, called legs. A
 * goal is known by its number, which is 1 + its index, and lasts while it has members. Its field
 * is not saved, but how far that has spread is, so a loaded game has the same one. */
#pragma once

#include "nav/flow.h"
#include "nav/navigator.h"
#include "sim/character.h"

typedef struct {
    uint32_t members; /* 0 if the number is free */
    uint32_t settled; /* those of them who have halted */
    /* How many have entered its camp, and the sum of their directions; see pitching.c. */
    uint32_t entered;
    int32_t drift_x, drift_y;
    uint32_t wary_until; /* a tick, soon after one of them last had to go round someone */
    uint32_t rings;      /* of its field; 0 without one */
    uint32_t next;       /* the leg after this one, or EX_NO_GOAL */
    int16_t x, y;
    int16_t target_x, target_y; /* what was asked for, which may be out of reach */
    uint8_t step, element;      /* the mobility */
    uint16_t is_leg;
} ExGoal;

extern const ExRecord ex_goal_record;

typedef struct {
    GArray *list; /* ExGoal; borrowed */
    ExNavigator *navigator;
    GPtrArray *flows;  /* ExFlow or NULL, beside the list */
    size_t flow_tiles; /* in all their windows */

    /* Private. */
    GHashTable *shared;
    guint first_free; /* no index before it is */
} ExGoals;

/* Borrows both. The goals have no members until they are counted in with ex_goals_recount(). */
ExGoals *ex_goals_new(GArray *list, ExNavigator *navigator);
void ex_goals_free(ExGoals *goals);

/* These two return false if the goals are damaged. The second builds the fields again. */
bool ex_goals_recount(ExGoals *goals, const ExCharacter *character);
bool ex_goals_restore(ExGoals *goals);

static inline ExGoal *ex_goals_get(const ExGoals *goals, uint32_t number)
{
    return &g_array_index(goals->list, ExGoal, number - 1);
}

static inline ExFlow *ex_goals_get_flow(const ExGoals *goals, uint32_t number)
{
    return g_ptr_array_index(goals->flows, number - 1);
}

static inline uint32_t ex_goal_count_walkers(const ExGoal *goal)
{
    return goal->members - goal->settled;
}

static inline ExPoint ex_goal_get_tile(const ExGoal *goal)
{
    return (ExPoint){goal->x, goal->y};
}

static inline ExPoint ex_goal_get_target(const ExGoal *goal)
{
    return (ExPoint){goal->target_x, goal->target_y};
}

static inline ExMobility ex_goal_get_mobility(const ExGoal *goal)
{
    return (ExMobility){goal->step, goal->element};
}

/* Adds a member to the shared goal with these parts, which is made if need be. Pointers to goals do
 * not survive this, or the next. */
uint32_t ex_goals_join(ExGoals *goals, ExMobility mobility, ExPoint at, ExPoint target);

/* Puts a leg before the leg @next. */
uint32_t ex_goals_add_leg(ExGoals *goals, ExMobility mobility, ExPoint at, uint32_t next);

/* Takes a member from the goal *@number, if there is one, and sets that to the leg after it. */
void ex_goals_pass(ExGoals *goals, uint32_t *number);

/* The same for every leg that is left. */
void ex_goals_quit(ExGoals *goals, uint32_t *number);

/* Notes that a member has halted, or that one who had is to go again. The field lasts while any walk. */
void ex_goals_settle(ExGoals *goals, uint32_t number);
void ex_goals_unsettle(ExGoals *goals, uint32_t number);

/* Adds a ring to a goal's field, and its tiles to @effort. Returns false if it can spread no further. */
bool ex_goals_spread(ExGoals *goals, uint32_t number, guint *effort);

/* Throws away the fields that may have reached @area. */
void ex_goals_forget(ExGoals *goals, ExRect area);
