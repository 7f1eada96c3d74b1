/* What a campaign's menus stand on: its title picture, or a painted dusk. Its child wears the campaign's
 * theme, so the main menu, the information, the credits and a journey map each belong in one. */
#pragma once

#include "content/campaign.h"

#include <adwaita.h>

#define EX_TYPE_BACKDROP (ex_backdrop_get_type())
G_DECLARE_FINAL_TYPE(ExBackdrop, ex_backdrop, EX, BACKDROP, AdwBin)

/* @child may be NULL. */
ExBackdrop *ex_backdrop_new(GtkWidget *child);

/* It keeps nothing of @campaign, which is NULL for the player's own look. */
void ex_backdrop_show(ExBackdrop *self, const ExCampaign *campaign);
