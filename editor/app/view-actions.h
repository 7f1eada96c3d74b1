/* What the window shows and how it is arranged, all of which is remembered. */
#pragma once

#include "app/actions.h"

extern const ExWindowAction ex_view_actions[];

/* Takes the window's size, switches and style from its layout. */
void ex_window_restore_layout(ExWindow *self);
void ex_window_save_layout(ExWindow *self);

/* Gives a newly opened campaign the overlays and the sidebars that are switched on. */
void ex_window_apply_switches(ExWindow *self);
