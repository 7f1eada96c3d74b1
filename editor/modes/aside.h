/* Edit and continue. While the designer edits, a play test is set aside: the editor keeps its history but has
 * no play, so every tool and panel works as usual. The canvas shows the paused moment (moment.h), and edits
 * reach the run as revisions (revising.h). Both ways, the editor announces EX_CHANGED_PLAYING. */
#pragma once

#include "modes/editor.h"

static inline bool ex_editor_is_test_aside(const ExEditor *self)
{
    return self->history && !self->play;
}

/* Pauses the test that is being played, if there is one, and gives the view to the canvas. */
void ex_editor_set_test_aside(ExEditor *self);

/* The same, unless its time is passing. */
void ex_editor_set_paused_test_aside(ExEditor *self);

/* Takes up a test that is set aside, with every edit in it. It is still paused. Returns whether a test is
 * being played now; the user has been told of any refusal. */
bool ex_editor_take_test_up(ExEditor *self);

/* The same, and its time passes again. */
void ex_editor_resume_test(ExEditor *self);

/* The world of the test, be it played or set aside; NULL without one. */
const ExWorld *ex_editor_get_test_world(const ExEditor *self);

/* Whether there is a test, and the open chapter is where it is. */
bool ex_editor_is_at_test(const ExEditor *self);

/* The play of the test, be it played or set aside; NULL without one. */
ExPlay *ex_editor_get_test_play(ExEditor *self);

/* Private to this folder: lets go of a play that is set aside. */
void ex_aside_clear(ExEditor *self);
