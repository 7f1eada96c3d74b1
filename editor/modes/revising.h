/* Keeps the run of a play test up with the document. Any edit that a game would read sets the test aside, and
 * becomes a revision at the present tick. The editor announces each with EX_CHANGED_MOMENT. */
#pragma once

#include "modes/editor.h"

typedef enum {
    EX_REVISION_NONE,    /* nothing has been edited since the test was last played */
    EX_REVISION_WAITING, /* for the typing to rest or, in a huge mission, for the test to be taken up */
    EX_REVISION_MADE,
    EX_REVISION_REFUSED,
} ExRevisionState;

typedef struct {
    ExRevisionState state;
    GPtrArray *notes; /* a sentence for each thing of the last revision that has not taken effect */
    char *refusal;    /* NULL in any other state */
    /* The run as it was before an edit in its past, kept for a replay until the test is taken up. */
    GPtrArray *former_orders; /* ExOrder, or NULL without such an edit */
    uint32_t former_end;
} ExRevisionReport;

/* NULL without a test. */
const ExRevisionReport *ex_editor_get_revision_report(ExEditor *editor);

/* Whether the test has gone back to before edits that it had taken. */
bool ex_editor_is_test_before_edits(ExEditor *editor);

/* The rest is private to this folder. */

/* Call these as each test begins, and as it ends. */
void ex_revising_start(ExEditor *editor);
void ex_revising_stop(ExEditor *editor);

/* Call this at the end of each step of the document. */
void ex_revising_follow(ExEditor *editor);

/* For a test that is about to be taken up. Returns false if the edits are refused. */
bool ex_revising_catch_up(ExEditor *editor);
