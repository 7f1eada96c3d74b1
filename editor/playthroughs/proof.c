#include "playthroughs/proof.h"

#include "content/script-file.h"
#include "playthroughs/tryout.h"

#include <string.h>

void ex_proof_free(ExProof *proof)
{
    g_free(proof->path);
    g_ptr_array_unref(proof->faults);
    g_free(proof->difference.text);
    ex_origin_free(proof->origin);
    g_clear_pointer(&proof->orders, g_ptr_array_unref);
    g_clear_pointer(&proof->legacy, ex_legacy_free);
    g_free(proof);
}

/* A message about the playthrough's own file starts with its path, and mostly with a line. */
static void note_error(ExProof *proof, const GError *error)
{
    const char *cause = error->message;
    char *end = NULL;
    guint line = 0;

    if (g_str_has_prefix(cause, proof->path) && cause[strlen(proof->path)] == ':') {
        line = (guint)g_ascii_strtoull(cause + strlen(proof->path) + 1, &end, 10);
        cause = end + strspn(end, ": ");
    }
    proof->has_error = true;
    g_ptr_array_add(proof->faults, g_utf8_make_valid(cause, -1));
    proof->difference = (ExDifference){proof->end, line, g_utf8_make_valid(cause, -1)};
}

static ExTryout *play(const ExProver *prover, const ExFile *file, const ExVariation *variation,
                      ExPlaythrough **heading, GError **error)
{
    if (!file->data) {
        ex_problem_to_error(ex_problems_find_error(prover->campaign->problems, file->path), error);
        return NULL;
    }
    if (ex_file_is_script(file))
        return ex_tryout_run_script(prover, file, variation, heading, error);

    ExTryout *tryout = ex_tryout_new(prover, file->data, variation, error);
    if (tryout)
        ex_tryout_follow_orders(tryout);
    return tryout;
}

ExProof *ex_prove(ExProver *prover, const ExFile *file, const ExVariation *variation)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(ExPlaythrough) heading = NULL;
    g_autoptr(ExTryout) tryout = play(prover, file, variation, &heading, &error);

    prover->n_done++;
    if (prover->progress && ex_progress_is_cancelled(prover->progress))
        return NULL;

    ExProof *proof = g_new(ExProof, 1);
    *proof = (ExProof){g_strdup(file->path), g_ptr_array_new_with_free_func(g_free)};
    if (!tryout) {
        note_error(proof, error);
        return proof;
    }
    proof->outcome = tryout->world->outcome;
    proof->end = tryout->world->tick;
    proof->clock = tryout->clock;
    proof->origin = ex_record_copy(&ex_origin_record, tryout->session->origin);
    proof->orders = g_ptr_array_ref(tryout->session->orders);
    proof->legacy = ex_legacy_new(tryout->world);
    if (tryout->error)
        note_error(proof, tryout->error);
    ex_tryout_judge(tryout, proof);
    return proof;
}

char *ex_ticks_format(uint32_t ticks)
{
    const uint32_t seconds = ticks / EX_TICKS_A_SECOND;

    return g_strdup_printf("%u:%02u", seconds / 60, seconds % 60);
}

char *ex_proof_describe_outcome(const ExProof *proof)
{
    g_autofree char *time = ex_ticks_format(proof->clock);

    switch (proof->outcome) {
    case EX_OUTCOME_WON:
        /* TRANSLATORS: this and the next three tell how a test run of a mission went; %s is a time, as in
         * 1:24. */
        return g_strdup_printf(_("won after %s"), time);
    case EX_OUTCOME_LOST:
        return g_strdup_printf(_("lost after %s"), time);
    case EX_OUTCOME_ENDED:
        return g_strdup_printf(_("ended after %s"), time);
    default:
        return g_strdup_printf(_("still running after %s"), time);
    }
}

bool ex_playthrough_is_winning(const ExPlaythrough *playthrough)
{
    for (guint i = 0; i < playthrough->orders->len; i++) {
        if (((const ExBid *)g_ptr_array_index(playthrough->orders, i))->order == EX_BID_SCRIPT)
            return false;
    }
    return playthrough->outcome == EX_OUTCOME_WON && !ex_head_start_is_given(&playthrough->head_start);
}

GPtrArray *ex_campaign_list_wins(const ExRegistry *registry, const ExCampaign *campaign)
{
    const GPtrArray *chapters = campaign->manifest->chapters;
    g_autoptr(GPtrArray) all = ex_campaign_list_playthroughs(campaign);
    g_autoptr(GHashTable) by_chapter = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GPtrArray *wins = g_ptr_array_new();

    for (guint i = all->len; i-- > 0;) {
        ExFile *file = g_ptr_array_index(all, i);
        g_autoptr(ExPlaythrough) playthrough = ex_playthrough_read(registry, campaign, file, NULL);

        if (playthrough && ex_playthrough_is_winning(playthrough))
            g_hash_table_insert(by_chapter, g_ascii_strdown(playthrough->chapter, -1), file);
    }
    for (guint i = 0; i < chapters->len; i++) {
        g_autofree char *chapter = g_ascii_strdown(g_ptr_array_index(chapters, i), -1);

        if (g_hash_table_contains(by_chapter, chapter))
            g_ptr_array_add(wins, g_hash_table_lookup(by_chapter, chapter));
    }
    return wins;
}
