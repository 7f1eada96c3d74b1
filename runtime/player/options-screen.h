/* The Options screen, which changes the default preferences at once. It fills what it is given, and dims
 * whatever lies under it. It emits "closed" when the player leaves it. */
#pragma once

#include "content/campaign.h"

#include <adwaita.h>

#define EX_TYPE_OPTIONS_SCREEN (ex_options_screen_get_type())
G_DECLARE_FINAL_TYPE(ExOptionsScreen, ex_options_screen, EX, OPTIONS_SCREEN, AdwBin)

/* It offers the languages of the program and of @campaign, which may be NULL and is not kept. */
GtkWidget *ex_options_screen_new(const ExCampaign *campaign);

/* For the editor's Play. It offers the campaign's languages and the pseudo-language, and leaves the player's
 * own alone: it emits "language-chosen" with a code instead. */
GtkWidget *ex_options_screen_new_for_test(const ExCampaign *campaign);
