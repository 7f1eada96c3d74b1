/* The panels of the Scenes mode. */
#pragma once

#include "panels/panel.h"

/* What lies under the map: the timeline or the screenplay, and the switch between them. */
GtkWidget *ex_scenes_pane_new(ExEditor *editor);
