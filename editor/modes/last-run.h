/* The run of the play test or, once that has stopped, of the last one: all that it takes to play it again. */
#pragma once

#include "modes/editor.h"

typedef struct {
    ExOrigin *origin;  /* NULL if it began with a saved game */
    GPtrArray *orders; /* ExOrder */
    uint32_t end;
} ExLastRun;

/* A copy, or NULL if nothing has been played. */
ExLastRun *ex_editor_dup_last_run(ExEditor *self);
void ex_last_run_free(ExLastRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExLastRun, ex_last_run_free)

/* Private to this folder: call it as a test stops. */
void ex_last_run_keep(ExEditor *self);
