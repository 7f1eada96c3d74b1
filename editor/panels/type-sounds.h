/* A button to hear each sound of a type, or the type itself if it is a sound or music. */
#pragma once

#include "content/campaign.h"

#include <gtk/gtk.h>

GtkWidget *ex_type_sounds_new(void);

/* Hides it, and returns false, if there is nothing to hear. @type may be NULL. */
bool ex_type_sounds_show(GtkWidget *sounds, const ExCampaign *campaign, const ExRecord *record,
                         const ExType *type);
