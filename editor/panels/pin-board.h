/* The player's journey map, on which the pins are edited. A click puts the chosen chapter's pin there, and
 * any pin can be dragged. The arrow keys move the chosen pin, and Delete removes it. */
#pragma once

#include "modes/editor.h"

/* It borrows @choice, which ex_chapter_choice_new() has made, and which it follows and sets. */
GtkWidget *ex_pin_board_new(ExEditor *editor, GtkWidget *choice);

/* As ex_edit_set_pin(). If it is the first pin, the other chapters get theirs where the map has shown them.
 * Edits with the same @burst are one step, unless that is 0. */
void ex_pin_board_set(ExEditor *editor, const char *chapter, const ExPoint *place, guint64 burst);

/* Where the map shows a chapter. Returns whether it does. */
bool ex_pin_board_find(const ExCampaign *campaign, const char *chapter, ExPoint *place);
