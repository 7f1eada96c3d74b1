/* A small button that plays a sound or a piece of music once, and stops it.
 *
 * One is heard at a time. It falls silent when it leaves the screen or is given something else, and holds the
 * sound card only while it plays. Where nothing can be heard, its icon and its tooltip say why. */
#pragma once

#include "content/campaign.h"

#include <gtk/gtk.h>

/* It borrows @campaign, and is insensitive until it is given something to play. */
GtkWidget *ex_listen_button_new(const ExCampaign *campaign);

/* Each of these replaces what it plays, and accepts NULL for nothing. Giving it the same again changes
 * nothing, so a panel may call them whenever it updates. */

/* @record is that of sounds or of music. The type is looked up at each click, and heard at its gain. A
 * sound's variants take turns. */
void ex_listen_button_set_type(GtkWidget *button, const ExRecord *record, const char *id);
/* The contents of any file. */
void ex_listen_button_set_bytes(GtkWidget *button, GBytes *bytes);

/* Starts it from the beginning. */
void ex_listen_button_play(GtkWidget *button);
