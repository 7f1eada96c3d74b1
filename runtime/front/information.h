/* A campaign's pages of information, and then one on how to play. It belongs in an ExBackdrop, and emits
 * "closed" for its Back button. */
#pragma once

#include "content/campaign.h"

#include <adwaita.h>

#define EX_TYPE_INFORMATION (ex_information_get_type())
G_DECLARE_FINAL_TYPE(ExInformation, ex_information, EX, INFORMATION, AdwBin)

ExInformation *ex_information_new(void);

/* It keeps nothing of @campaign, and stays on the page of the same number. */
void ex_information_show(ExInformation *self, const ExCampaign *campaign);

/* Pages count from 0. */
void ex_information_turn_to(ExInformation *self, guint page);
