/* A saved game as the player reads it. None of these keeps anything of what it is given. */
#pragma once

#include "session/saves.h"

#include <gtk/gtk.h>

/* Its name, or the kind of save that it is. */
const char *ex_saved_game_get_title(const ExSavedGame *game);

/* Its chapter and how far into that it is. It is empty if they are unknown. */
char *ex_saved_game_dup_place(const ExSavedGame *game, const ExCampaign *campaign);

/* A GtkListBoxRow with its picture. For a @game of NULL, it stands for a new one. */
GtkWidget *ex_saved_game_row_new(const ExSavedGame *game, const ExCampaign *campaign);
