/* Asks for a note and a file, saves a recording there on a thread, and says what to do with it. It is an
 * overlay for the whole view, and emits "closed" when the player has done. */
#pragma once

#include "session/recording.h"

#include <adwaita.h>

#define EX_TYPE_RECORDING_SCREEN (ex_recording_screen_get_type())
G_DECLARE_FINAL_TYPE(ExRecordingScreen, ex_recording_screen, EX, RECORDING_SCREEN, AdwBin)

/* @error is left unset if the user cancels. */
typedef ExRecording *(*ExRecordingTake)(gpointer data, const char *note, GError **error);

/* It keeps nothing of @world but a name for the file. @data must last while the screen is on show. */
GtkWidget *ex_recording_screen_new(const ExWorld *world, ExRecordingTake take, gpointer data);
