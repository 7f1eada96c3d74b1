/* The dialog that offers every way to start a play test of the open chapter. */
#pragma once

#include "modes/editor.h"

void ex_play_from_dialog_start(GtkWindow *parent, ExEditor *editor);
