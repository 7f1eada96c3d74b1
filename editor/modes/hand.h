/* The clip that follows the pointer until a click puts it down: something pasted or duplicated, or a stamp.
 * Picking one up goes to the Select mode, and letting go of it goes back. */
#pragma once

#include "modes/select.h"

typedef struct ExHand ExHand;

void ex_hand_free(ExHand *hand);

/* Takes @clip. A stamp has its id in @stamp, and stays in hand after it is put down. */
void ex_hand_pick_up(ExEditor *editor, ExClip *clip, const char *stamp);
void ex_hand_let_go(ExEditor *editor);

/* NULL unless a stamp is in hand. */
const char *ex_hand_get_stamp(const ExEditor *editor);

void ex_hand_reorient(ExEditor *editor, ExReorienting change);

/* For the Select mode and its tool. */
void ex_hand_follow(ExEditor *editor, guint changes);
bool ex_hand_take_key(ExEditor *editor, guint keyval);
void ex_hand_draw(ExEditor *editor, ExFrame *frame);
void ex_hand_release(ExEditor *editor, ExGesture *gesture);
