/* The portraits of a member of the cast, side by side: its usual one, and one for each mood. */
#pragma once

#include "modes/editor.h"

typedef struct ExPortraits ExPortraits;

/* It lives as long as its widget. */
ExPortraits *ex_portraits_new(ExEditor *editor);
GtkWidget *ex_portraits_get_widget(const ExPortraits *portraits);

/* Call this again whenever the member may have changed. @member is NULL for none. */
void ex_portraits_show(ExPortraits *portraits, const char *member);
