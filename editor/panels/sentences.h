/* Blocks as sentences whose blanks can be changed. These widgets edit the document, and follow it. */
#pragma once

#include "modes/editor.h"

/* A list of blocks, with all that they hold and a button to add one. */
GtkWidget *ex_block_list_new(ExEditor *editor);

/* Shows the list with the key @key, such as "if" or "do", of the record at @address; or nothing for NULL. */
void ex_block_list_show(GtkWidget *list, const char *address, const char *key);

/* One block that is no item of a list, such as an objective's aim. It can be changed for another of its
 * family. */
GtkWidget *ex_sentence_new(ExEditor *editor);
void ex_sentence_show(GtkWidget *sentence, const char *address);

/* Gives the keyboard to the block at @address, or that holds what is there, and scrolls to it. Either widget
 * will do. Returns whether it shows such a block. */
bool ex_block_list_reveal(GtkWidget *list, const char *address);
