#include "playthroughs/odds.h"

static int compare_ticks(gconstpointer a, gconstpointer b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) - (*(const uint32_t *)a < *(const uint32_t *)b);
}

static ExOdds summarise(GArray *wins, guint n_runs)
{
    if (wins->len == 0)
        return (ExOdds){n_runs};
    g_array_sort(wins, compare_ticks);

    const uint32_t *ticks = &g_array_index(wins, uint32_t, 0);
    return (ExOdds){n_runs, wins->len, ticks[0], (ticks[(wins->len - 1) / 2] + ticks[wins->len / 2]) / 2,
                    ticks[wins->len - 1]};
}

bool ex_odds_measure(ExProver *prover, const ExFile *file, guint n_seeds, ExOdds odds[EX_N_DIFFICULTIES])
{
    for (ExDifficulty difficulty = 0; difficulty < EX_N_DIFFICULTIES; difficulty++) {
        g_autoptr(GArray) wins = g_array_new(FALSE, FALSE, sizeof(uint32_t));

        for (uint32_t seed = 1; seed <= n_seeds; seed++) {
            g_autoptr(ExProof) proof = ex_prove(prover, file, &(ExVariation){seed, difficulty});

            if (!proof)
                return false;
            if (proof->outcome == EX_OUTCOME_WON)
                g_array_append_val(wins, proof->clock);
        }
        odds[difficulty] = summarise(wins, n_seeds);
    }
    return true;
}
