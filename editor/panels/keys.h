/* Keys, as they are shown to the user. @keys is what gtk_accelerator_parse() reads, or NULL for none. */
#pragma once

#include "modes/mode.h"

/* As in “Ctrl+Z”; empty if there are none. */
char *ex_keys_get_label(const char *keys);

/* The key that chooses a tool, as gtk_accelerator_parse() reads it; NULL if it has none. */
const char *ex_keys_of_tool(const ExTool *tool);

/* Gives a control its accessible name, and a tooltip that has its keys too. */
void ex_keys_name_control(GtkWidget *control, const char *name, const char *keys);
