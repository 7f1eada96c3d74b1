/* Every field of the open mission's briefing, with the texts of its objectives. */
#pragma once

#include "modes/editor.h"
#include "player/briefing-view.h"

/* It keeps @preview up to date, and turns it to the page of whichever field is in use. */
GtkWidget *ex_briefing_form_new(ExEditor *editor, ExBriefingView *preview);
