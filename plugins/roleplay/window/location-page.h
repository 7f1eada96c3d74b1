/* The page of locations: their graph, and the chosen one as the player will see it, with its forms. The two
 * functions are those of an ExRoleplayBinderPage. */
#pragma once

#include "modes/editor.h"

GtkWidget *ex_roleplay_location_page_new(ExEditor *editor, const ExRecord *record);
void ex_roleplay_location_page_pick(GtkWidget *page, const char *id);
