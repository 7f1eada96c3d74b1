/* The switches of a play test's overlays. */
#pragma once

#include "app/actions.h"

/* In the order of ExPlayOverlay. */
extern const ExWindowAction ex_overlay_actions[];

/* Has the editor show those that are switched on. */
void ex_window_apply_overlays(ExWindow *self);

/* A button with a menu of them, which shows during a play test. */
GtkWidget *ex_overlays_button_new(ExEditor *editor);
