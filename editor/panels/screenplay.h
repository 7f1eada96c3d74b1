/* The open cutscene as text. What is typed becomes clips after a pause, or when the focus leaves. */
#pragma once

#include "panels/panel.h"

GtkWidget *ex_screenplay_panel_new(ExEditor *editor);
