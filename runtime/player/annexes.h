/* The game's side of annex.h. Each function goes through the annexes of @play, in the order of their plugins.
 */
#pragma once

#include "player/annex.h"

/* Call this once the game has its hud. */
void ex_annexes_make(ExPlay *play);

/* Call the first before the hud is freed, and the second after. */
void ex_annexes_uncover(const ExPlay *play);
void ex_annexes_free(ExPlay *play);

void ex_annexes_update(const ExPlay *play);
void ex_annexes_hear(const ExPlay *play);
void ex_annexes_forget(const ExPlay *play);
void ex_annexes_draw(const ExPlay *play, ExFrame *frame, const ExWorld *world);
void ex_annexes_chart(const ExPlay *play, cairo_t *cr, double pixel);
void ex_annexes_fill_actions(ExMenu *menu, const ExIntent *spot);

/* These stop at the first that says yes, or anything. */
bool ex_annexes_take_click(const ExPlay *play, const ExIntent *intent);
bool ex_annexes_take_key(const ExPlay *play, guint keyval, GdkModifierType modifiers);
bool ex_annexes_hold_back(const ExPlay *play);
const char *ex_annexes_prompt(const ExPlay *play, const ExIntent *hovering);

/* The uppermost cover that is on show, or NULL. */
GtkWidget *ex_annexes_get_cover(const ExPlay *play);

/* Whether any that is on show has @flag. */
bool ex_annexes_cover_has(const ExPlay *play, ExCoverFlags flag);

/* The names of the game's style sheets among the resources: its own, and then those of all plugins. */
GPtrArray *ex_annexes_list_sheets(void);
