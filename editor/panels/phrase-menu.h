/* The menu of all that a block of one family can say: by topic, with a search, and each with its help. */
#pragma once

#include "modes/editor.h"

typedef void (*ExPhraseChosen)(const ExPhrase *phrase, gpointer data);

/* Returns a popover, which closes before it calls @chosen. */
GtkWidget *ex_phrase_menu_new(ExEditor *editor, ExFamily family, ExPhraseChosen chosen, gpointer data);
