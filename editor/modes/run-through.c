#include "modes/run-through.h"

#include "document/snapshots.h"

static gpointer rehearse(gpointer data)
{
    ExRunThrough *run = data;

    run->rehearsal = ex_rehearsal_new(run->registry, run->snapshot, run->chapter, run->cutscene,
                                      run->presumptions, &run->progress, &run->error);
    g_source_attach(run->notice, NULL);
    return NULL;
}

ExRunThrough *ex_run_through_start(ExEditor *editor, const char *cutscene, const GArray *presumptions,
                                   GSourceFunc done)
{
    ExRunThrough *run = g_new(ExRunThrough, 1);

    *run = (ExRunThrough){.snapshot = ex_document_snapshot(editor->document),
                          .registry = editor->registry,
                          .chapter = g_strdup(editor->chapter),
                          .cutscene = g_strdup(cutscene),
                          .presumptions = g_array_copy((GArray *)presumptions),
                          .notice = g_idle_source_new()};
    g_source_set_priority(run->notice, G_PRIORITY_DEFAULT);
    g_source_set_callback(run->notice, done, editor, NULL);
    run->thread = g_thread_new("rehearsal", rehearse, run);
    return run;
}

void ex_run_through_free(ExRunThrough *run)
{
    ex_progress_cancel(&run->progress);
    g_thread_join(run->thread);
    g_source_destroy(run->notice);
    g_source_unref(run->notice);
    g_clear_pointer(&run->rehearsal, ex_rehearsal_free);
    g_clear_error(&run->error);
    ex_campaign_free(run->snapshot);
    g_array_unref(run->presumptions);
    g_free(run->chapter);
    g_free(run->cutscene);
    g_free(run);
}
