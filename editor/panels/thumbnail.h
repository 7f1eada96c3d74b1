/* Small pictures of types. */
#pragma once

#include "content/campaign.h"

#include <gtk/gtk.h>

/* Of a ground, a feature or a character type. NULL if its art is missing. */
GdkTexture *ex_thumbnail_new(const ExCampaign *campaign, const ExRecord *record, const ExType *type);
