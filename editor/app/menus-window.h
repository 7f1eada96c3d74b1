/* The window for what a player sees outside the chapters; see content/front.h. */
#pragma once

#include "app/actions.h"

extern const ExWindowAction ex_menus_actions[];

/* Opens it where the record at @address is edited. @key is that of one of its fields, or NULL. */
void ex_menus_window_present(GtkWindow *parent, ExEditor *editor, const char *address, const char *key);
