/* Copies of one game at some of its ticks, from which it can be taken up again.
 *
 * They are spaced by the time that the ticks between them took, so a busy stretch has more than a quiet one.
 * Beyond a budget of memory, the one that saves the least playing goes, and those near the present count for
 * more. Which ticks have one changes no result. Each borrows the campaign that its world ran on. */
#pragma once

#include "session/session.h"

typedef struct ExSnapshots ExSnapshots;

enum {
    EX_USUAL_SNAPSHOT_BUDGET = 256 * 1000 * 1000 /* bytes */
};

ExSnapshots *ex_snapshots_new(void);
void ex_snapshots_free(ExSnapshots *snapshots);

/* The bytes that they take. */
size_t ex_snapshots_weigh(const ExSnapshots *snapshots);

/* Thins them to fit, as far as the first and those that are pinned allow. */
void ex_snapshots_set_budget(ExSnapshots *snapshots, size_t bytes);

/* The next three are for a world that has had no order since its last tick. */

/* Keeps a copy with its events, whatever the budget. The first that is kept must be such a one. */
void ex_snapshots_pin(ExSnapshots *snapshots, const ExWorld *world);

/* Keeps a copy, if there is room or can be. */
void ex_snapshots_take(ExSnapshots *snapshots, const ExWorld *world);

/* Call this after each tick, with the time that it took. It keeps a copy if one is due. */
void ex_snapshots_offer(ExSnapshots *snapshots, const ExWorld *world, gint64 microseconds);

/* Drops those that are later than @tick. */
void ex_snapshots_cut(ExSnapshots *snapshots, uint32_t tick);

/* Drops those up to @tick, after which there must be one. Returns the tick of that, which is now the first.
 */
uint32_t ex_snapshots_forget(ExSnapshots *snapshots, uint32_t tick);

/* The tick of the last that is no later than @tick. */
uint32_t ex_snapshots_find(const ExSnapshots *snapshots, uint32_t tick);

bool ex_snapshots_is_pinned(const ExSnapshots *snapshots, uint32_t tick);

/* A bare copy of the world at the tick that ex_snapshots_find() gives. */
ExWorld *ex_snapshots_copy(const ExSnapshots *snapshots, uint32_t tick);

/* Takes @session to the tick that ex_snapshots_find() gives, with any failure that it had then. It and its
 * world keep their addresses, and each place its terrain, unless the campaign had other ground then. */
void ex_snapshots_restore(ExSnapshots *snapshots, ExSession *session, uint32_t tick);
