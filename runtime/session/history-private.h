/* What the files of a history share. */
#pragma once

#include "session/history-gauges.h"
#include "session/milestones.h"
#include "session/snapshots.h"
#include "session/transcript.h"

/* Where the run goes on with another campaign. */
typedef struct {
    uint32_t tick;
    guint n_orders; /* that come before it */
    ExCampaign *campaign;
    size_t weight; /* of what that does not share with the one before */
} ExHistoryRevision;

/* An order that a replay could not give as it was. */
typedef struct {
    ExOrder *order;
    guint n_orders;   /* of the run's, that come before it */
    bool has_remnant; /* the next of those is what was left of it */
} ExHistoryLapse;

typedef struct {
    const ExHistoryObserver *observer;
    gpointer data;
} ExHistoryWatcher;

struct ExHistory {
    ExSession *session;
    ExCampaign *campaign; /* at the start */
    ExSnapshots *snapshots;
    ExMilestones *milestones;
    GArray *transcript;
    GArray *watchers;
    ExHeat *heat;
    ExStopwatch *stopwatch; /* or NULL */

    /* Of the whole run. The session borrows the orders that are done. */
    GPtrArray *orders;
    GArray *revisions;
    GArray *lapses;
    GHashTable *former_names; /* of the runs that it is a replay of, or NULL */
    guint n_orders_done, n_revisions_done;
    uint32_t start, end;

    /* How far the run has ever been played. That is its end, unless it has been given a future. */
    uint32_t reached;
    guint n_orders_reached;
    guint n_events_noted; /* those of the start, which are still there after the first tick */

    size_t budget;
    size_t orders_weight, revisions_weight;
};

/* In history.c. */

/* Takes over any orders that the session has been given, and branches if there were some. */
void ex_history_catch_up(ExHistory *self);

/* Drops the future. */
void ex_history_branch(ExHistory *self);

/* Gives the snapshots what the rest leaves of the budget. */
void ex_history_share_budget(ExHistory *self);

/* In history-gauges.c. */

void ex_history_start_gauges(ExHistory *self);

/* In history-revisions.c. */

/* Drops all but the first @count, of which the world must run on one or on an earlier campaign. */
void ex_history_cut_revisions(ExHistory *self, guint count);

/* Moves the start of the run past its oldest revisions while they take too much of the budget. Call this
 * after a tick that is the last of the run. */
void ex_history_shed_revisions(ExHistory *self);

static inline ExHistoryRevision *ex_history_get_revision(const ExHistory *self, guint index)
{
    return &g_array_index(self->revisions, ExHistoryRevision, index);
}

static inline ExOrder *ex_history_get_order(const ExHistory *self, guint index)
{
    return g_ptr_array_index(self->orders, index);
}

static inline const ExStory *ex_history_get_story(const ExHistory *self)
{
    return ex_dispatcher_get_story(self->session->dispatcher);
}
