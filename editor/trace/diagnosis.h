/* Why a trigger of a game has fired, or has not. */
#pragma once

#include "session/session.h"
#include "trace/notes.h"
#include "trace/remarks.h"

/* Some ExRemark, of which the first says most. It is empty unless the game's mission has that trigger. */
GArray *ex_diagnosis_make(const ExSession *session, const char *id);

/* What set a trigger off, for a note of its firing, its refusal or a miss. */
char *ex_diagnosis_tell_cause(const ExSession *session, const ExNote *note);
