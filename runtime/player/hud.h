/* The panels of a game: the buttons of controls.h with their menus, the minimap, the selection, whoever is
 * under the pointer, the gauges, the objectives and the status bar. Its words are those of the language in
 * which it was made. */
#pragma once

#include "player/controls.h"
#include "player/dashboard.h"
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

/* Does as a click on the button of the control that a key stands for would. Returns whether there is one. */
bool ex_hud_take_key(ExHud *hud, guint keyval, GdkModifierType modifiers);

/* These three are as in annex.h. */
void ex_hud_add_plate(ExHud *hud, GtkWidget *plate, ExBerth berth);
void ex_hud_add_control(ExHud *hud, const ExControl *control, GtkWidget *box);
void ex_hud_tell(ExHud *hud, const char *notice);

/* Opens the menu of actions on a point of the map, if it can be used. */
void ex_hud_open_actions(ExHud *hud, ExVector at);

/* Whether the dialogue log is open. */
bool ex_hud_is_reading(const ExHud *hud);
