/* Asks for a new type's name and for whatever it cannot do without, adds it, and opens it in the type editor.
 */
#pragma once

#include "modes/editor.h"

/* Its references start as those of @like, which may be NULL. */
void ex_new_type_dialog_start(GtkWindow *parent, ExEditor *editor, const ExRecord *record,
                              const ExType *like);
