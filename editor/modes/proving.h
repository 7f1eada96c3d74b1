/* Running playthroughs from the window, and what each has last shown. That is kept with the editor, by path.
 */
#pragma once

#include "modes/editor.h"
#include "playthroughs/odds.h"

typedef struct {
    ExProof *proof;
    ExOdds odds[EX_N_DIFFICULTIES]; /* without runs, unless seeds have been tried */
    uint64_t stamp;
} ExProved;

/* Plays those at some @paths on a snapshot, behind a dialog over @parent; and with @n_seeds other seeds too.
 * What was finished before any cancelling is kept. */
void ex_editor_prove(ExEditor *self, GtkWindow *parent, const GPtrArray *paths, guint n_seeds);

/* NULL if it has not been run. It lasts until the next run. */
const ExProved *ex_editor_get_proved(ExEditor *self, const char *path);

/* A number that changes with all that is no playthrough or translation, and with the playthrough at @path,
 * which may be NULL. */
uint64_t ex_campaign_stamp_run(const ExCampaign *campaign, const char *path);

/* Whether the playthrough or the game has been edited since. */
bool ex_editor_is_proof_stale(const ExEditor *self, const ExProved *proved);

/* Shows the run as a play test that is paused at @tick, with all the rest on its scrubber. */
bool ex_editor_open_proof(ExEditor *self, const ExProof *proof, uint32_t tick, GError **error);
