/* The control for one of the player's options, made from its field. It shows the default preferences as they
 * change, and changes them at once. */
#pragma once

#include "player/preferences.h"

/* A slider, a switch or a row of buttons. @key is of a field that is not text. */
GtkWidget *ex_option_control_new(const char *key);
