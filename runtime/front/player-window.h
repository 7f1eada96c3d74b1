/* The window of exodus-player. It shows the list of campaigns or one campaign, and follows the options of
 * language, text size and full screen. */
#pragma once

#include "player/toolkit.h"
#include "schema/registry.h"

#define EX_TYPE_PLAYER_WINDOW (ex_player_window_get_type())
G_DECLARE_FINAL_TYPE(ExPlayerWindow, ex_player_window, EX, PLAYER_WINDOW, GtkApplicationWindow)

/* Borrows @registry. It opens on the campaign at @path, or for NULL on the list. A difficulty of
 * EX_N_DIFFICULTIES leaves that to the options. It emits "refused" if that campaign cannot be opened. */
ExPlayerWindow *ex_player_window_new(GtkApplication *application, const ExRegistry *registry,
                                     const char *path, const ExPlayOptions *playing);

/* Presents the window once it has something to show, so that no empty frame is drawn first, or after a
 * quarter of a second if opening takes longer. */
void ex_player_window_present(ExPlayerWindow *self);
