/* Recordings as play tests: making one of a test, and showing a player's in place of any test. Each shows its
 * progress, and leaves @error unset if the user cancels. */
#pragma once

#include "modes/editor.h"
#include "session/playback.h"

/* For the test that is under way; see recording-screen.h. If that cannot be recorded, it says why and returns
 * NULL. */
GtkWidget *ex_editor_new_recording_screen(ExEditor *self);

/* Plays @recording through, and pauses at its end. The test has the playback's history, if it had one. */
ExPlayback *ex_editor_play_back(ExEditor *self, const ExRecording *recording, GError **error);

/* Pauses on one of its keyframes, with the view and the selection that the player had. */
bool ex_editor_show_keyframe(ExEditor *self, const ExRecording *recording, guint keyframe, GError **error);
