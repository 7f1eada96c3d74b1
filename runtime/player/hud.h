/* The panels of a game: the buttons of controls.h with their menus, the minimap, the selection, whoever is
 * under the pointer, the gauges, the objectives and the status bar. Its words are those of the language in
 * which it was made. */
#pragma once

#include "player/controls.h"
#include "player/intent.h"

typedef struct ExHud ExHud;

/* Lays it over the game's view. It borrows @play. */
ExHud *ex_hud_new(ExPlay *play);
void ex_hud_free(ExHud *hud);

/* Call this after each tick, for the notices that its events deserve. */
void ex_hud_hear(ExHud *hud);

/* Call this when the game has gone to another moment. */
void ex_hud_forget(ExHud *hud);

/* Call this for each frame, with what a click would do. It changes no widget unless there is news for it. */
void ex_hud_update(ExHud *hud, const ExIntent *hovering);

/* Does as a click on its button would. */
void ex_hud_press(ExHud *hud, ExControlId id);

/* Opens the menu of actions on a point of the map, if it can be used. */
void ex_hud_open_actions(ExHud *hud, ExVector at);

/* Whether the dialogue log is open. */
bool ex_hud_is_reading(const ExHud *hud);
