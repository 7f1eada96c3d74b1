/* Carrying an edit into a game that is under way.
 *
 * A revision compares the content that a session runs on with newer content, and changes the world by the
 * difference. What the edit has not touched keeps its live value. The result depends only on the world and
 * the two contents, so a history can do it again. See ex_history_revise(). */
#pragma once

#include "session/session.h"

/* Whether two snapshots differ in anything that a game reads or shows. */
bool ex_revision_is_needed(const ExCampaign *former, const ExCampaign *campaign);

/* The session then runs on @campaign, which it borrows, and a failure of its handlers is forgotten. It and
 * its world keep their addresses. Adds to @notes, unless that is NULL, a sentence (char *) for each thing
 * that could not take effect now. If it is refused, the session is as it was. */
bool ex_session_revise(ExSession *session, const ExCampaign *campaign, GPtrArray *notes, GError **error);
