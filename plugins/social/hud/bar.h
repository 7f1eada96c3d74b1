/* A row of a grid that shows a reading: a title, a bar in the reading's colour, and a figure. */
#pragma once

#include "social/runtime/readings.h"

#include <gtk/gtk.h>

#define EX_TYPE_SOCIAL_BAR (ex_social_bar_get_type())
G_DECLARE_FINAL_TYPE(ExSocialBar, ex_social_bar, EX, SOCIAL_BAR, GtkWidget)

/* The grid owns all three. */
ExSocialBar *ex_social_bar_add(GtkGrid *grid, int row, const char *title);

/* NULL hides the row. A discrete emotion has its state in place of a bar. */
void ex_social_bar_show(ExSocialBar *self, const ExCampaign *campaign, const ExSocialReading *reading);

/* The name of a state in the player's language, or NULL if it has none. */
const char *ex_social_state_translate(const ExSocialState *state, const ExCampaign *campaign);
