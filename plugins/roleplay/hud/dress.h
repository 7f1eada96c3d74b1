/* A theme's colours and fonts for one screen: a copy of roleplay.css that applies only within that. */
#pragma once

#include "roleplay/runtime/location.h"

#include <gtk/gtk.h>

/* @theme is an id, or NULL for the campaign's. It costs little if the look stays the same. */
void ex_roleplay_dress(GtkWidget *screen, const ExCampaign *campaign, const char *theme);
