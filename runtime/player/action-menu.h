/* The menu of the selection's actions, in the colour of its team. */
#pragma once

#include "player/menu.h"

/* If it was opened on the map, it starts with what they could do there. While a path is being set, it is for
 * the current point. The selection must not be empty. */
void ex_action_menu_fill(ExMenu *menu);
