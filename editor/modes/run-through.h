/* A rehearsal that is made on a thread, from a snapshot of the campaign, so that editing never waits for it.
 */
#pragma once

#include "modes/editor.h"
#include "session/rehearsal.h"

typedef struct {
    /* Once it is done, it has one of these two. */
    ExRehearsal *rehearsal;
    GError *error;
    ExCampaign *snapshot;
    ExProgress progress;

    /* Private. */
    const ExRegistry *registry;
    char *chapter, *cutscene;
    GArray *presumptions;
    GThread *thread;
    GSource *notice;
} ExRunThrough;

/* Of a cutscene of the open chapter. @done is called once from the main loop, with @editor, unless the
 * run-through is freed first. */
ExRunThrough *ex_run_through_start(ExEditor *editor, const char *cutscene, const GArray *presumptions,
                                   GSourceFunc done);

/* Stops its thread, and waits for that. */
void ex_run_through_free(ExRunThrough *run);
