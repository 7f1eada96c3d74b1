/* The panels that plugins add to modes, be those their own or the core's. Each is made when its mode is first
 * used, and is shown only in that, while its plugin is on. */
#pragma once

#include "panels/panel.h"
#include "schema/plugin.h"

typedef struct {
    const ExMode *mode;
    ExSidebar side;
    /* For a sidebar, it returns what ex_panel_make_section() gave. */
    GtkWidget *(*make)(ExEditor *editor);
} ExModePanel;

/* Takes a table of ExModePanel, up to a {0}. They come after the core's. */
extern const ExExtensionPoint ex_mode_panel_point;
