#include "modes/proving.h"

#include "base/hash.h"
#include "content/script-file.h"
#include "modes/job.h"
#include "modes/log.h"
#include "modes/play-test.h"
#include "player/play-transport.h"

#define PROVED_KEY "ex-proved"

typedef struct {
    ExProver prover;
    const GPtrArray *paths;
    guint n_seeds;
    GPtrArray *results; /* ExProved */
} Proving;

static void proved_free(gpointer data)
{
    ex_proof_free(((ExProved *)data)->proof);
    g_free(data);
}

uint64_t ex_campaign_stamp_run(const ExCampaign *campaign, const char *path)
{
    uint64_t stamp = 0;

    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (ex_file_is_playthrough(file) ? g_strcmp0(file->path, path) == 0
                                         : file->record != &ex_po_file_record)
            stamp += ex_hash_text(file->revision, file->path);
    }
    return stamp;
}

static bool try_seeds(Proving *proving, const ExFile *file, ExProved *proved)
{
    ExProver quiet = proving->prover;
    ExOdds odds[EX_N_DIFFICULTIES];

    quiet.print = NULL;
    proving->prover.n_done += EX_N_DIFFICULTIES * proving->n_seeds;
    if (!ex_odds_measure(&quiet, file, proving->n_seeds, odds))
        return false;
    memcpy(proved->odds, odds, sizeof odds);
    return true;
}

static bool prove_all(gpointer data, ExProgress *progress, GError **error)
{
    Proving *proving = data;
    const ExCampaign *campaign = proving->prover.campaign;

    proving->prover.progress = progress;
    for (guint i = 0; i < proving->paths->len; i++) {
        const ExFile *file = ex_campaign_find_path(campaign, g_ptr_array_index(proving->paths, i));
        ExProof *proof = ex_prove(&proving->prover, file, NULL);

        if (!proof)
            return false;

        ExProved *proved = g_new(ExProved, 1);
        *proved = (ExProved){proof, .stamp = ex_campaign_stamp_run(campaign, file->path)};
        g_ptr_array_add(proving->results, proved);
        if (proving->n_seeds > 0 && proof->origin && !try_seeds(proving, file, proved))
            return false;
    }
    return true;
}

static GHashTable *get_results(ExEditor *self)
{
    if (!g_object_get_data(G_OBJECT(self), PROVED_KEY))
        g_object_set_data_full(G_OBJECT(self), PROVED_KEY,
                               g_hash_table_new_full(g_str_hash, g_str_equal, NULL, proved_free),
                               (GDestroyNotify)g_hash_table_unref);
    return g_object_get_data(G_OBJECT(self), PROVED_KEY);
}

void ex_editor_prove(ExEditor *self, GtkWindow *parent, const GPtrArray *paths, guint n_seeds)
{
    ex_editor_settle(self);

    g_autoptr(ExCampaign) campaign = ex_editor_snapshot_for_play(self);
    g_autoptr(GPtrArray) results = g_ptr_array_new();
    Proving proving = {{self->registry, campaign, .n_runs = paths->len * (1 + EX_N_DIFFICULTIES * n_seeds),
                        .print = ex_log_print, .print_data = ex_editor_get_log(self)},
                       paths,
                       n_seeds,
                       results};

    ex_job_run(parent, N_("Running Playthroughs"), prove_all, &proving, NULL);
    for (guint i = 0; i < results->len; i++) {
        ExProved *proved = g_ptr_array_index(results, i);
        const ExProved *former = ex_editor_get_proved(self, proved->proof->path);

        if (former && former->stamp == proved->stamp && proved->odds[0].n_runs == 0)
            memcpy(proved->odds, former->odds, sizeof proved->odds);
        g_hash_table_replace(get_results(self), proved->proof->path, proved);
    }
}

const ExProved *ex_editor_get_proved(ExEditor *self, const char *path)
{
    return g_hash_table_lookup(get_results(self), path);
}

bool ex_editor_is_proof_stale(const ExEditor *self, const ExProved *proved)
{
    return proved->stamp != ex_campaign_stamp_run(self->campaign, proved->proof->path);
}

bool ex_editor_open_proof(ExEditor *self, const ExProof *proof, uint32_t tick, GError **error)
{
    ExHistory *history = ex_editor_begin_history(self, proof->origin, error);

    if (!history)
        return false;
    ex_history_set_future(history, proof->orders, proof->end);
    ex_editor_play_history(self, history);
    ex_play_seek(self->play, tick);
    return true;
}
