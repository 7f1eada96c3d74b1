/* Keeps what a recording needs while a game is played: two bytes for each tick, and a few keyframes unless
 * the world is large. The orders are the session's own. */
#pragma once

#include "session/recording.h"

typedef struct ExRecorder ExRecorder;

/* Borrows @session. One without an origin is recorded from its world as it is now; any other has not begun.
 */
ExRecorder *ex_recorder_new(const ExSession *session);
void ex_recorder_free(ExRecorder *recorder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExRecorder, ex_recorder_free)

/* Call this after each tick. If it keeps a keyframe, it returns its outlook, for the caller to fill in at
 * once. */
ExOutlook *ex_recorder_note_tick(ExRecorder *recorder);

/* The game so far. It copies the world once, as saving a game does. The outlook of its last keyframe is the
 * caller's to fill in. @note may be NULL. */
ExRecording *ex_recorder_take(const ExRecorder *recorder, const char *note, GError **error);
