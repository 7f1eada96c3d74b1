/* The paused moment of a test that is set aside, as the canvas shows it: a copy of its world, in which nobody
 * is hidden. It may lag behind the document, and it has people whom scripts have made, so not everyone in it
 * has a placement. */
#pragma once

#include "modes/editor.h"

/* NULL unless the canvas shows it. It lasts until the next edit. */
const ExWorld *ex_editor_get_moment(ExEditor *self);

/* Call this when the test has been set aside, revised, taken up or stopped. */
void ex_moment_renew(ExEditor *self);

/* Marks where those who have moved or gone had started. */
void ex_moment_draw_starts(ExEditor *self, ExFrame *frame);
