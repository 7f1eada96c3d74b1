/* Recording the game that a player plays, for a bug report. */
#pragma once

#include "player/play.h"

/* Call this before its first tick. */
void ex_play_start_recording(ExPlay *self);

/* See recording-screen.h. It must not outlast the game. */
GtkWidget *ex_play_new_recording_screen(ExPlay *self);

/* Has the card of a victory offer an @action of the window in place of a recording. Both texts must outlast
 * the game. */
void ex_play_offer_at_victory(ExPlay *self, const char *label, const char *action);
