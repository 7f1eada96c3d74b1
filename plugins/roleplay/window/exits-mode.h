/* The Exits mode, which places exits, event tiles and solid tiles, and its panels. */
#pragma once

#include "panels/mode-panels.h"

extern const ExMode ex_roleplay_exits_mode;
extern const ExModePanel ex_roleplay_mode_panels[];

/* Says where the chosen exit leads, and offers to change that or to go there. */
GtkWidget *ex_roleplay_exit_panel_new(ExEditor *editor);
GtkWidget *ex_roleplay_event_panel_new(ExEditor *editor);

/* Asks, on a picture of the other map, where the open chapter's @exit leads. */
void ex_roleplay_exit_dialog_start(GtkWindow *parent, ExEditor *editor, const char *exit);

/* 0xRRGGBB */
#define EX_ROLEPLAY_EXIT_COLOR UINT32_C(0x26a269)
