/* What one playthrough must show, and how its last run went: the result, the first difference and the seeds.
 */
#pragma once

#include "modes/editor.h"

/* The owner connects to the buttons. */
typedef struct {
    GtkWidget *widget;
    GtkWidget *run, *open, *edit, *try_seeds;
    GtkSpinButton *n_seeds;

    /* Private. */
    GtkLabel *aim, *verdict, *staleness, *difference, *faults;
    GtkGrid *odds;
} ExProofPage;

ExProofPage ex_proof_page_make(void);
void ex_proof_page_show(const ExProofPage *page, ExEditor *editor, const ExFile *file);
