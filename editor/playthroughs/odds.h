/* How often a playthrough's orders win with other luck, on each difficulty. */
#pragma once

#include "playthroughs/proof.h"

enum {
    EX_MOST_SEEDS = 1000
};

typedef struct {
    guint n_runs, n_won;
    uint32_t shortest, median, longest; /* of the wins, in the ticks that count; 0 without any */
} ExOdds;

/* Plays it with the seeds from 1 to @n_seeds on each difficulty. A run counts if it is won, whatever else it
 * shows. Returns false if it is cancelled. */
bool ex_odds_measure(ExProver *prover, const ExFile *file, guint n_seeds, ExOdds odds[EX_N_DIFFICULTIES]);
