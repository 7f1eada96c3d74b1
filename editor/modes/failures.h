/* Errors of scripts and blocks: logging them, and going to their places. */
#pragma once

#include "modes/editor.h"

/* Asks the window for its script editor. Returns false, and does nothing, unless the campaign has that
 * script. A @line of 0 leaves the caret where it is. @cause, if given, is shown at that line. */
bool ex_editor_open_script(ExEditor *self, const char *path, guint line, const char *cause);

/* Whether there is a place to go to for an error: the block at @address, which may be NULL, or the script's
 * line that @message starts with. */
bool ex_failure_has_place(const ExEditor *self, const char *message, const char *address);
void ex_failure_go_to(ExEditor *self, const char *message, const char *address);

/* Logs an error and opens the console. If it has a place, this goes there and returns true. @culprit is a
 * block, or NULL. */
bool ex_editor_show_failure(ExEditor *self, const GError *error, const ExCampaign *campaign,
                            const void *culprit);

/* What has paused the play test, or NULL. */
const GError *ex_editor_get_failure(ExEditor *self);

/* Has the test that is being played show each failure. */
void ex_editor_watch_for_failures(ExEditor *self);
void ex_editor_stop_watching_for_failures(ExEditor *self);
