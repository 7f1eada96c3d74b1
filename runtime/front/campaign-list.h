/* The player's first screen: the campaigns that are installed, were played lately or come with the program.
 * It installs and removes them itself, and takes files that are dropped on it. It belongs in ExScreens.
 *
 * It emits "chosen" with the path of one to play, and "options". */
#pragma once

#include <adwaita.h>

#define EX_TYPE_CAMPAIGN_LIST (ex_campaign_list_get_type())
G_DECLARE_FINAL_TYPE(ExCampaignList, ex_campaign_list, EX, CAMPAIGN_LIST, AdwBin)

GtkWidget *ex_campaign_list_new(void);
