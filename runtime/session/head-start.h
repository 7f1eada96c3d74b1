/* Taking a game from its chapter's beginning to a head start.
 *
 * What comes before is played out of sight rather than left out, so whatever a cutscene or a trigger sets up
 * on the way is there. */
#pragma once

#include "content/head-start.h"
#include "session/session.h"

/* For a session that has just begun. The orders that it takes are not kept. @progress may be NULL. */
bool ex_head_start_take(const ExHeadStart *start, ExSession *session, ExProgress *progress, GError **error);
