/* A list in which to tick who is brought to the start of a play test: the selection, those of the open
 * chapter who have a name, and the members of the cast who are not in it. */
#pragma once

#include "content/head-start.h"
#include "modes/editor.h"

/* The selection is ticked, or else those of @last, which may be NULL. */
GtkWidget *ex_party_list_new(ExEditor *editor, const ExHeadStart *last);

/* Adds those who are ticked. */
void ex_party_list_read(GtkWidget *list, ExHeadStart *start);
