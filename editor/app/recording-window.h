/* A player's recording beside the test that shows it: the note, how the playback compares and why, and the
 * ways to its first difference and to what the player saw. */
#pragma once

#include "app/window.h"
#include "session/recording.h"

/* Takes @recording, which is of the open campaign, and plays it back. It replaces any other such window. */
void ex_recording_window_present(ExWindow *main_window, ExRecording *recording, const char *path);
