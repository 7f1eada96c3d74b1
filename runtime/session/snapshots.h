/* Copies of one game at some of its ticks, from which it can be taken up again.
 *
 * They are spaced by the time that the ticks between them took, within a budget of memory. Which ticks have
 * one changes no result. */
#pragma once

#include "session/session.h"

typedef struct ExSnapshots ExSnapshots;

ExSnapshots *ex_snapshots_new(void);
void ex_snapshots_free(ExSnapshots *snapshots);

/* Call this at the start and after each tick. It keeps a copy if one is due. */
void ex_snapshots_offer(ExSnapshots *snapshots, const ExWorld *world);

/* The tick of the last that is no later than @tick. */
uint32_t ex_snapshots_find(const ExSnapshots *snapshots, uint32_t tick);

/* Whether the game should be restored to @tick, rather than played to it from the tick before. That is so for
 * a change of map, whose ground would be made anew, and for the first tick, which has the start's events. */
bool ex_snapshots_cut_at(const ExSnapshots *snapshots, uint32_t tick);

/* Frees @former, and returns a session at the tick that ex_snapshots_find() gives, on the same ground. At a
 * cut, it has that tick's events. */
ExSession *ex_snapshots_restore(ExSnapshots *snapshots, ExSession *former, uint32_t tick);

/* The same for a session that keeps its address, and its world's. */
void ex_snapshots_restore_in_place(ExSnapshots *snapshots, ExSession *session, uint32_t tick);

/* Restores one on each map that the game has left, so that no later restoring has a map to chart. */
ExSession *ex_snapshots_warm_up(ExSnapshots *snapshots, ExSession *former);
