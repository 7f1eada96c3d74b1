/* What the buttons of the game's panels open, but for the actions, which are in action-menu.h. */
#pragma once

#include "player/menu.h"

void ex_menus_fill_independence(ExMenu *menu);

/* The icon of the independence that all of a selection's sample has, or else the usual one. */
const char *ex_menus_get_independence_icon(ExPlay *play);

/* The items in the store, each of which is used on the selection or on whoever is clicked next. */
void ex_menus_fill_inventory(ExMenu *menu);

/* Everyone, and the player's groups, to select or to replace. */
void ex_menus_fill_groups(ExMenu *menu);

/* Each team's morale and statistics. */
void ex_menus_fill_teams(ExMenu *menu);

/* The dialogue so far, from the latest line back. */
void ex_menus_fill_log(ExMenu *menu);
