/* The player's panel, in the top left corner of the view: the store, the teams, and the selection with its
 * orders. */
#pragma once

#include "player/commander.h"

typedef struct ExHud ExHud;

/* Borrows both. */
ExHud *ex_hud_new(ExView *view, ExCommander *commander);
void ex_hud_free(ExHud *hud);

/* Call this after each tick, for the notices that its events deserve. */
void ex_hud_hear(ExHud *hud);

void ex_hud_update(ExHud *hud, bool is_shown);
