/* Buttons that show what the chosen point of a routine names, and open a list in which to pick another. */
#pragma once

#include "modes/editor.h"

char *ex_point_describe_target(ExEditor *editor, const ExRoutinePoint *point);

GtkWidget *ex_target_button_new(ExEditor *editor);
GtkWidget *ex_partner_button_new(ExEditor *editor);
