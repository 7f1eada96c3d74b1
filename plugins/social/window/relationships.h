/* The Relationships window: a campaign's personas and groups as a graph, and in a play test how they fare. */
#pragma once

#include "modes/editor.h"

void ex_social_relationships_present(GtkWindow *main_window, ExEditor *editor);
