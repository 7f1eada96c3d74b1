/* Playing a run again from its start, on content that has been edited since. */
#pragma once

#include "session/history.h"
#include "session/lapse.h"

typedef struct {
    const ExRegistry *registry;
    const ExOrigin *origin;  /* the former run's; the other ticks keep their distance from its own */
    const GPtrArray *orders; /* ExOrder, as ex_history_recall_orders() gives them */
    uint32_t end;            /* the tick to play to */
    /* It is the session's from then on, so with a thread, what scripts print arrives in that thread. */
    ExOriginWitness witness;
    GHashTable *names; /* as ex_history_recall_names() gives them, or NULL */
} ExReplay;

/* The history's run has what still applied of the orders, and its present is its end. That comes early if the
 * game is over, or if a handler has failed. Adds an ExLapse to @lapses for each order that no longer applies,
 * in whole or in part. It fails only if the game cannot start, or on cancelling.
 *
 * @campaign is a snapshot, which stays the caller's: the history has another that shares its files and its
 * language, so a culprit is found in either. A thread may do this. */
ExHistory *ex_replay_run(ExReplay *replay, const ExCampaign *campaign, GPtrArray *lapses,
                         ExProgress *progress, GError **error);

/* Copies of the run's ExOrder as they were first given, with whatever of them has lapsed in a replay. So
 * those apply again once the edit that spoilt them is undone. The array owns them. */
GPtrArray *ex_history_recall_orders(ExHistory *history);

/* The names of all who have been placed in the run, or in those that it is a replay of, by their int64_t ids.
 * So a lapse can name someone who has been deleted. */
GHashTable *ex_history_recall_names(const ExHistory *history);

/* An array that owns its ExLapse. */
GPtrArray *ex_lapses_new(void);
