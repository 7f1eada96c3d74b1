/* A game that can go back: its session, everything that was done in it, and snapshots to take it up from.
 *
 * The run is all that has been played, and the present is somewhere in it. What was done after the present is
 * the future, which playing on does again. Any new order drops it, and so the run branches. Orders are given
 * to the session as in any game. The session and its world keep their addresses, but nothing within the world
 * outlasts a seek or a revision. */
#pragma once

#include "session/origin.h"

typedef struct ExHistory ExHistory;

typedef enum {
    EX_MILESTONE_TRIGGER,
    EX_MILESTONE_DEATH,
    EX_MILESTONE_SPEECH,
    EX_MILESTONE_OBJECTIVE,
    EX_MILESTONE_REVISION,
} ExMilestoneKind;

/* Something that is worth going back to. */
typedef struct {
    uint32_t tick; /* the first at which it shows */
    ExMilestoneKind kind;
    guint count;       /* it stands for so many of its kind, close together */
    char *text;        /* the id of the trigger, type or objective, or the line; of the first of them */
    int64_t character; /* or 0 */
} ExMilestone;

/* For whoever gathers something of the whole run. Either may be NULL, and neither may use the history. */
typedef struct {
    /* After each tick that is played for the first time, in a seek too. The world has its events. */
    void (*ticked)(gpointer data, const ExWorld *world);
    /* The run has branched, and the ticks that led beyond @tick are no longer part of it. This comes when the
     * history is next used after the order. */
    void (*cut)(gpointer data, uint32_t tick);
} ExHistoryObserver;

/* Takes both. @session runs on @campaign, which is a snapshot. */
ExHistory *ex_history_new(ExSession *session, ExCampaign *campaign);
void ex_history_free(ExHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExHistory, ex_history_free)

ExSession *ex_history_get_session(const ExHistory *history);

/* NULL if the session comes from a saved game. */
const ExOrigin *ex_history_get_origin(const ExHistory *history);

/* A bare copy of the world at the first tick. */
ExWorld *ex_history_copy_opening(const ExHistory *history);

/* The first and the last tick of the run. */
uint32_t ex_history_get_start(const ExHistory *history);
uint32_t ex_history_get_end(ExHistory *history);

/* Whether playing on does again what was done before. */
bool ex_history_has_future(ExHistory *history);

/* ExOrder: those of the whole run. */
const GPtrArray *ex_history_get_orders(ExHistory *history);

/* ExMilestone: those of the whole run, in order. */
const GArray *ex_history_get_milestones(ExHistory *history);

/* Makes copies of some ExOrder the future, which lasts until @end. */
void ex_history_set_future(ExHistory *history, const GPtrArray *orders, uint32_t end);

/* Takes @campaign, a snapshot, and carries what differs in it into the game (see revision.h, also for
 * @notes). Like an order, that is part of the run, at the present tick: going back before it brings the
 * former content back, and playing on does it again. If nothing differs, or if it is refused, the run is as
 * it was. */
bool ex_history_revise(ExHistory *history, ExCampaign *campaign, GPtrArray *notes, GError **error);

/* Use this instead of ex_world_tick(). It first does what the future has at the present tick. Scripts
 * print only what happens for the first time. */
void ex_history_tick(ExHistory *history);

/* Goes to a tick of the run, as it was before any order given then. The world has no events afterwards, and
 * scripts print nothing on the way. If it is cancelled, the present is wherever it had got to. @progress may
 * be NULL. */
bool ex_history_seek(ExHistory *history, uint32_t tick, ExProgress *progress, GError **error);

/* The same in slices: it stops once g_get_monotonic_time() is past @deadline, but always comes nearer.
 * Returns whether it has arrived. Between two slices the present is an ordinary one, no later than @tick. */
bool ex_history_approach(ExHistory *history, uint32_t tick, gint64 deadline);

/* Makes coming back to the present tick quick, unless it has had an order or there is no room. */
void ex_history_take_snapshot(ExHistory *history);

/* Borrows both. */
void ex_history_add_observer(ExHistory *history, const ExHistoryObserver *observer, gpointer data);
void ex_history_remove_observer(ExHistory *history, gconstpointer data);

/* The bytes that it takes, beyond those of a game without a history. */
size_t ex_history_weigh(ExHistory *history);

/* It keeps within this by thinning snapshots and, if need be, by moving its start past old revisions. */
void ex_history_set_budget(ExHistory *history, size_t bytes);
