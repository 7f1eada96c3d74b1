/* Replay from the Start: the orders of a play test are given again, on the campaign as it now stands. The
 * new run takes the place of the old, and is paused at the same tick. */
#pragma once

#include "modes/editor.h"
#include "session/lapse.h"

typedef struct {
    GPtrArray *lapses; /* ExLapse */
    guint n_orders;    /* of the former run */
    uint32_t goal;     /* the tick at which that stood */
    uint32_t end;      /* of the new run, which comes early if the game is over or has failed */
    bool has_failed;
} ExReplayReport;

/* If it is cancelled, or the game cannot start, the test is left set aside. */
void ex_editor_replay(ExEditor *editor);

/* NULL unless the present test comes from a replay, and until the report is dismissed. The editor announces
 * one with EX_CHANGED_PLAYING. */
const ExReplayReport *ex_editor_get_replay_report(ExEditor *editor);
void ex_editor_dismiss_replay_report(ExEditor *editor);

/* One sentence. */
char *ex_replay_report_summarize(const ExReplayReport *report);
