/* The notice at the foot of a camp, which says what comes next and leads on to it. */
#pragma once

#include "content/campaign.h"

#include <gtk/gtk.h>

/* @next is a chapter, or NULL after the last. Its two buttons call @go_on and @show_menu with @data alone. It
 * keeps nothing of @campaign. */
GtkWidget *ex_camp_notice_new(const ExCampaign *campaign, const char *next, GCallback go_on,
                              GCallback show_menu, gpointer data);
