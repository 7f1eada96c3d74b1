/* Cut, copy, paste and duplicate. They take the selected characters, or else the chosen thing, or else the
 * selected area. The system's clipboard holds a clip as text, and so it reaches other windows too. */
#pragma once

#include "modes/editor.h"

void ex_clipboard_cut(ExEditor *editor);
void ex_clipboard_copy(ExEditor *editor);

/* These two put a clip in hand; see hand.h. The first does so once the clipboard has answered. */
void ex_clipboard_paste(ExEditor *editor);
void ex_clipboard_duplicate(ExEditor *editor);

/* Saves the same as a stamp, and returns whether it could. @name may be empty. */
bool ex_clipboard_save_stamp(ExEditor *editor, const char *name);
