/* The type editor: a window, one for each editor, for every kind of type that a type file can hold. */
#pragma once

#include "modes/editor.h"

/* @id may be NULL, and so may @record, to leave it where it was. */
void ex_type_editor_present(GtkWindow *main_window, ExEditor *editor, const ExRecord *record, const char *id);

/* Presents it, and asks about a new type. */
void ex_type_editor_start_new(GtkWindow *main_window, ExEditor *editor, const ExRecord *record);
