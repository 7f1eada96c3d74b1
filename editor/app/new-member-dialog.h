/* Asks for the name and the type of a new member of the cast, and then shows it. */
#pragma once

#include "modes/editor.h"

void ex_new_member_dialog_start(GtkWindow *parent, ExEditor *editor);
