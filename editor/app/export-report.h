/* What the editor shows of an export that is over. */
#pragma once

#include "modes/editor.h"
#include "publish/export.h"

/* A list of the errors among @problems, or NULL if there is none. Choosing one closes the list's window and
 * goes there. */
GtkWidget *ex_export_errors_new(ExEditor *editor, const ExProblems *problems);

/* Says what was written, and offers to play it and to see its page. */
void ex_export_report_present(GtkWindow *parent, ExEditor *editor, const ExDestination *destination,
                              const ExProblems *problems);
