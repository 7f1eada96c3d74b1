/* Playing a playthrough without a display, and what comes of it. Any one thread may do this. */
#pragma once

#include "content/playthrough.h"
#include "session/origin.h"

/* What a number of runs share. */
typedef struct {
    const ExRegistry *registry;
    const ExCampaign *campaign;
    ExProgress *progress; /* or NULL */
    guint n_runs;         /* the caller says how many there will be, for the progress... */
    guint n_done;         /* ...and each run adds one here */
    ExScriptPrint print;  /* what a playthrough's script prints; NULL for nowhere */
    gpointer print_data;
    /* What the chapters before have left, in place of a playthrough's own; or NULL. The campaign's variables
     * are then not judged. */
    const ExLegacy *legacy;
} ExProver;

/* Other luck than a playthrough's own. It then has twice its time. */
typedef struct {
    uint32_t seed;
    ExDifficulty difficulty;
} ExVariation;

typedef struct {
    uint32_t tick;
    guint line; /* of the playthrough's file, or 0 */
    char *text;
} ExDifference;

typedef struct {
    char *path;
    GPtrArray *faults; /* a text for each thing that it had to show, and does not; none if it has passed */
    ExDifference difference; /* the first thing that went otherwise, if it has failed */
    bool has_error;          /* which cut it short, and is its only fault */
    ExOutcome outcome;
    uint32_t end;   /* the last tick */
    uint32_t clock; /* the ticks that count towards "within" */
    /* The game, to be played again. The origin is NULL if it could not start. */
    ExOrigin *origin;
    GPtrArray *orders; /* ExOrder */
    ExLegacy *legacy;  /* what it has left, likewise */
} ExProof;

/* @file is a playthrough in either form, and may be broken. @variation may be NULL. Returns NULL if it is
 * cancelled. */
ExProof *ex_prove(ExProver *prover, const ExFile *file, const ExVariation *variation);
void ex_proof_free(ExProof *proof);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExProof, ex_proof_free)

static inline bool ex_proof_has_passed(const ExProof *proof)
{
    return proof->faults->len == 0;
}

/* Such as "won in 1:24". */
char *ex_proof_describe_outcome(const ExProof *proof);

/* Such as "1:24". */
char *ex_ticks_format(uint32_t ticks);

/* A copy of a playthrough. Of a script, it is what the first call gives; no game is started for that. */
ExPlaythrough *ex_playthrough_read(const ExRegistry *registry, const ExCampaign *campaign, const ExFile *file,
                                   GError **error);

/* Whether it must win its mission from the start, with nothing but a player's orders. */
bool ex_playthrough_is_winning(const ExPlaythrough *playthrough);

/* The ExFile of the first such playthrough of each chapter that has one, in the chapters' order. */
GPtrArray *ex_campaign_list_wins(const ExRegistry *registry, const ExCampaign *campaign);

/* The functions and events of a @game, with those that only a playthrough's script has. */
ExRegistry *ex_playthrough_registry_new(const ExRegistry *game);
