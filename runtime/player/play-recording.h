/* Recording the game that a player plays, for a bug report. */
#pragma once

#include "player/play.h"

/* Call this before its first tick. */
void ex_play_start_recording(ExPlay *self);

/* See recording-screen.h. It must not outlast the game. */
GtkWidget *ex_play_new_recording_screen(ExPlay *self);
