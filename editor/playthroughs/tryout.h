/* A playthrough's game while it is played, whoever gives the orders. Private to this folder.
 *
 * As in the player, no tick passes while a question is open. Its clock stands in cutscenes, while input is
 * locked and during the closing words, so that rewriting those uses up none of a playthrough's time. */
#pragma once

#include "playthroughs/proof.h"
#include "playthroughs/roll.h"

/* A milestone as it has come. */
typedef struct {
    ExStoryMilestone *milestone;
    int64_t character; /* who has died, or 0 */
    char *words;
} ExPassing;

typedef struct {
    const ExProver *prover;
    const ExPlaythrough *playthrough;
    ExSession *session;
    ExWorld *world;
    ExRoll *roll;
    uint32_t clock;
    uint32_t limit;      /* of the clock */
    uint32_t last_count; /* the tick at which the clock last moved */
    GArray *passings;    /* ExPassing */
    ExDifference lapse;  /* the first order that did not apply; without text if all have */
    GError *error;       /* what has stopped it early */
} ExTryout;

/* Borrows its arguments. @variation may be NULL. */
ExTryout *ex_tryout_new(const ExProver *prover, const ExPlaythrough *playthrough,
                        const ExVariation *variation, GError **error);
void ex_tryout_free(ExTryout *tryout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExTryout, ex_tryout_free)

/* The tick of the game that is the playthrough's tick 0. */
static inline uint32_t ex_tryout_get_start(const ExTryout *tryout)
{
    return tryout->session->origin->tick;
}

/* False once the game is over, its time is up, or it has been stopped. */
bool ex_tryout_is_going(const ExTryout *tryout);

/* Passes a tick if it is going, and returns whether it was. An open question gets the playthrough's standing
 * answer, or else stops it. */
bool ex_tryout_tick(ExTryout *tryout);

/* Obeys as much of @order as applies, and returns whether any did. Otherwise it notes the lapse, as being at
 * @line of the playthrough; and sets @error if the order could never be right. */
bool ex_tryout_give(ExTryout *tryout, const ExOrder *order, guint line, GError **error);

/* Notes a lapse of an order that could not even be put together. */
void ex_tryout_note_lapse(ExTryout *tryout, guint line, const char *order, const char *cause);

/* follower.c and scripted.c: these play it to its end. A script's tryout is NULL if it never began. */
void ex_tryout_follow_orders(ExTryout *tryout);
ExTryout *ex_tryout_run_script(const ExProver *prover, const ExFile *file, const ExVariation *variation,
                               ExPlaythrough **heading, GError **error);

/* judge.c: fills in the faults and the first difference of one that has ended. */
void ex_tryout_judge(const ExTryout *tryout, ExProof *proof);

/* Whether they are of the same thing, at whatever ticks. */
bool ex_milestones_match(const ExTryout *tryout, const ExStoryMilestone *recorded, const ExPassing *passing);

/* How many of a quorum are alive. */
int ex_tryout_count(const ExTryout *tryout, const ExQuorum *quorum, GError **error);
