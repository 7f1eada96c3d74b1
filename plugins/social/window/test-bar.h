/* The buttons that start, pause and resume a play test from a window that covers the main one's. */
#pragma once

#include "modes/editor.h"

GtkWidget *ex_social_test_bar_new(GtkWindow *main_window, ExEditor *editor);
