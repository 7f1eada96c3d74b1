/* Unsaved work and crashes: keeping a recovery copy of a window's campaign, and offering those left behind.
 */
#pragma once

#include "app/window.h"

/* For the window's present editor. Stopping deletes its copy. */
void ex_rescue_start(ExWindow *window);
void ex_rescue_stop(ExWindow *window);

/* Lists the copies that were left behind, just before @recent on the welcome page. */
void ex_rescue_show_copies(ExWindow *window, GtkWidget *recent);
