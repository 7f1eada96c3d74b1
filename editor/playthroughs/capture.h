/* Making a playthrough of a game that has been played. */
#pragma once

#include "playthroughs/proof.h"

typedef struct {
    const ExOrigin *origin;  /* the session's */
    const GPtrArray *orders; /* ExOrder */
    uint32_t end;            /* the last tick */

    /* What capturing finds. */
    guint n_dropped; /* of the orders, which no longer apply */
    uint32_t clock;  /* as in ExProof */
} ExCapture;

/* Plays the game again on the prover's campaign, which may have been edited since, and expects what that
 * shows, with room for other luck: a quarter more time, and a fifth fewer of the player's people. Fails if
 * the game cannot start or has an error, or on cancelling. */
ExPlaythrough *ex_capture(const ExProver *prover, ExCapture *capture, GError **error);
