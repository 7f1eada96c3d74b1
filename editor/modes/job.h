/* Long work, which is done on a thread while the window shows its progress and a Cancel button. */
#pragma once

#include "base/progress.h"
#include "modes/editor.h"

typedef bool (*ExWork)(gpointer data, ExProgress *progress, GError **error);

typedef struct {
    const char *title; /* marked with N_() */
    /* On the thread. It may read the campaign, which nothing changes meanwhile, but nothing of the editor. */
    ExWork work;
    /* On the main thread, unless the work failed or was cancelled. This is where edits are made. */
    void (*finish)(ExEditor *editor, gpointer data);
    GDestroyNotify free_data; /* optional */
} ExJobClass;

/* Takes @data, and tells the user of any error. Work that is over in a moment is finished before this
 * returns, with no dialog. Otherwise the editor has a job until it is, and whatever edits from a timer must
 * wait. */
void ex_job_start(ExEditor *editor, const ExJobClass *class, gpointer data);

/* Cancels the editor's job, if it has one, and waits for its thread. */
void ex_job_abandon(ExEditor *editor);

/* For work that needs no editor, or whose caller needs its result. It returns when the work does, and
 * meanwhile runs the main loop behind the dialog. @error is left unset if the work gave up on being
 * cancelled. */
bool ex_job_run(GtkWindow *parent, const char *title, ExWork work, gpointer data, GError **error);
