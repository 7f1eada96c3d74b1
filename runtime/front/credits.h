/* A campaign's credits and sources, which roll by until the reader scrolls them. It belongs in an ExBackdrop,
 * and emits "closed" for its Back button. */
#pragma once

#include "content/campaign.h"

#include <adwaita.h>

#define EX_TYPE_CREDITS (ex_credits_get_type())
G_DECLARE_FINAL_TYPE(ExCredits, ex_credits, EX, CREDITS, AdwBin)

ExCredits *ex_credits_new(void);

/* It keeps nothing of @campaign. They start from the top each time that the widget comes on show. */
void ex_credits_show(ExCredits *self, const ExCampaign *campaign);

/* Stops them at one of the campaign's sections, from 0. Call it while they are on show. */
void ex_credits_scroll_to(ExCredits *self, guint section);
