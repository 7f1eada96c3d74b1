/* Starting a play test in other ways than Play does. A test runs on a snapshot of the campaign, so no edit
 * reaches it except as a revision. */
#pragma once

#include "modes/editor.h"
#include "schema/plugin.h"

/* For a plugin that gathers something of a whole run, such as with an ExHistoryObserver. */
typedef struct {
    /* The editor has its history, which has not moved yet. */
    void (*begin)(ExEditor *editor);
} ExPlayTestExtension;

/* Takes an ExPlayTestExtension, and calls it in a campaign that has switched its plugin on. */
extern const ExExtensionPoint ex_play_test_point;

/* A snapshot that speaks the language of the editor's preview. */
ExCampaign *ex_editor_snapshot_for_play(ExEditor *self);

/* Starts a game without showing it. @error is left unset if the user cancels, or has been shown the failure.
 */
ExHistory *ex_editor_begin_history(ExEditor *self, const ExOrigin *origin, GError **error);

/* Takes @history, opens its chapter, and shows its present in place of any other test. */
void ex_editor_play_history(ExEditor *self, ExHistory *history);

/* Private to this folder. */
void ex_editor_update_cursor(ExEditor *self);

/* The editor's side of a play's coming to the view and leaving it, after which the canvas has it again. */
void ex_play_test_enter_view(ExEditor *self);
void ex_play_test_leave_view(ExEditor *self);
void ex_play_test_show_canvas(ExEditor *self);
