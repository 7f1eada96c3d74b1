/* How far a mission's story has come. The world only holds this; story/ moves it on. */
#pragma once

#include "schema/record.h"

typedef enum {
    EX_STANDING_OPEN,
    EX_STANDING_DONE,
    EX_STANDING_FAILED,
} ExObjectiveStanding;

/* Each of the mission's objectives has one, in its order, from the start of the game. */
typedef struct {
    ExNode node;
    char *id;
    ExObjectiveStanding standing;
    uint32_t since; /* the clock as it became active */
    int32_t progress;
    int32_t out_of; /* or 0, if it is not one that counts */
    /* Of those whom it is about: who have died, left the map, and left it from the place to be reached. */
    uint32_t n_dead, n_left, n_through;
    bool is_active; /* its phase has come */
    bool is_shown;
    bool is_timed; /* its progress is in ticks */
} ExObjectiveState;

/* What the status is. All but the first are the text of an objective. */
typedef enum {
    EX_NEWS_PLAIN,
    EX_NEWS_REVEALED,
    EX_NEWS_DONE,
    EX_NEWS_FAILED,
} ExNews;

typedef struct {
    ExNode node;
    uint32_t clock; /* the mission's time in ticks, which stands while timers are frozen */
    uint32_t n_draws;
    GPtrArray *triggers; /* see runs.h for these two */
    GPtrArray *runs;

    GPtrArray *objectives; /* ExObjectiveState */
    GPtrArray *counters;   /* ExCounter, of those on show */
    GPtrArray *hidden_counters;
    char *phase;
    uint32_t phase_start; /* by the clock */
    bool may_continue;    /* the phase is over, and waits for the player */
    char *status;
    ExNews news;
    uint32_t status_end; /* a tick */
    /* Of the whole mission. It becomes the world's outcome once the closing words have been said. */
    ExObjectiveStanding standing;
    uint32_t closing_ticks; /* spent on those */
    char *verdict;          /* what the player is told of the outcome */
    bool is_locked;         /* against the player's orders */

    GPtrArray *performances; /* of cutscenes, under way or waiting; see performance.h */
    char *still;             /* the path of a picture that covers the view, and its caption */
    char *caption;
    bool freezes_battle;
    bool freezes_timers;

    /* Not saved. The first two count changes, so that story/ knows when to look again. */
    guint n_assignments;
    guint n_switches;
    bool was_frozen; /* the clock has stood in this tick, whatever has begun or ended since */
} ExPlot;

extern const ExChoice ex_objective_standing_choices[];
extern const ExRecord ex_objective_state_record;
extern const ExRecord ex_plot_record;

static inline bool ex_plot_is_performing(const ExPlot *plot)
{
    return plot->performances->len > 0;
}

/* Whether the player's orders to characters are ignored. */
static inline bool ex_plot_locks_input(const ExPlot *plot)
{
    return plot->is_locked || ex_plot_is_performing(plot);
}
