/* The debriefing: how a mission ended, its objectives, each team's statistics, and the designer's remark.
 * It is a GtkBox, to which its owner may append buttons. It keeps nothing of what it is made from. */
#pragma once

#include "sim/world.h"

#include <gtk/gtk.h>

/* @world is over. */
GtkWidget *ex_debriefing_new(const ExWorld *world);

/* As it would look if @mission were won with nobody lost and nothing gained. */
GtkWidget *ex_debriefing_new_preview(const ExCampaign *campaign, const ExMission *mission);
