/* A cutscene played through once, out of sight, so that any moment of it can then be shown quickly.
 *
 * It is the real simulation: the chapter starts as it does in a game, and then the cutscene. In a mission,
 * the lines and the steps that are waiting by then are left out. */
#pragma once

#include "content/cutscene.h"
#include "session/session.h"

typedef struct ExRehearsal ExRehearsal;

/* When a scene or a clip played, in ticks. One that was not reached has none. */
typedef struct {
    int32_t id;
    uint32_t start, end;
    char *trouble;         /* such as that an actor could not arrive; or NULL */
    bool is_of_the_moment; /* the trouble comes of where people are, and not of the map or of what they are */
} ExTiming;

/* Which answer a choice gets, from 1. Any other gets its first. It is given once the question has
 * been on show for as long as it takes to read. */
typedef struct {
    int32_t clip;
    int32_t answer;
} ExPresumption;

/* It borrows @registry and @campaign, which must not change while it lasts; a thread can be given a snapshot.
 * @presumptions and @progress may be NULL. A failure on the way only ends it early. */
ExRehearsal *ex_rehearsal_new(const ExRegistry *registry, const ExCampaign *campaign, const char *chapter,
                              const char *cutscene, const GArray *presumptions, ExProgress *progress,
                              GError **error);
/* The same without snapshots, for its timings alone: it cannot seek. NULL if it is cancelled or cannot start.
 */
ExRehearsal *ex_rehearsal_new_to_check(const ExRegistry *registry, const ExCampaign *campaign,
                                       const char *chapter, const char *cutscene, const GArray *presumptions,
                                       ExProgress *progress);
void ex_rehearsal_free(ExRehearsal *rehearsal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExRehearsal, ex_rehearsal_free)

uint32_t ex_rehearsal_get_length(const ExRehearsal *rehearsal);

/* What ended it early, or NULL. */
const GError *ex_rehearsal_get_failure(const ExRehearsal *rehearsal);

/* Whether that is only that its answers lead back to the same question again and again. */
bool ex_rehearsal_is_going_round(const ExRehearsal *rehearsal);

/* Of the first time that a scene or a clip played, or NULL. */
const ExTiming *ex_rehearsal_find_timing(const ExRehearsal *rehearsal, int32_t id);

/* The world at a tick, in either direction, or at the last. It lasts until the next seek, though the terrain
 * of each place lasts as long as the rehearsal. A seek to the next tick has that tick's events, and any other
 * has none. */
const ExWorld *ex_rehearsal_seek(ExRehearsal *rehearsal, uint32_t tick);
