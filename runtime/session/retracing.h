/* Making a recording of a history's run, which may have branched, by playing it once more on the side. */
#pragma once

#include "session/history.h"
#include "session/recording.h"

/* Fails for a run that no one version of its campaign can play. */
bool ex_retracing_check(ExHistory *history, GError **error);

/* For a history that has passed that check. A thread may do this, while nothing changes the run. @note and
 * @progress may be NULL. */
ExRecording *ex_retracing_record(ExHistory *history, const char *note, ExProgress *progress, GError **error);
