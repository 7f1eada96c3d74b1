/* What the buttons of the player's panel open. Each fills a box afresh as its popover shows. */
#pragma once

#include "player/commander.h"

/* The actions that the selection can do. */
void ex_menus_fill_actions(GtkBox *box, ExCommander *commander);

void ex_menus_fill_independence(GtkBox *box, ExCommander *commander);

/* The items in the store, each of which is used on the selection. */
void ex_menus_fill_store(GtkBox *box, ExCommander *commander);

/* Each team's morale and statistics. */
void ex_menus_fill_teams(GtkBox *box, ExCommander *commander);
