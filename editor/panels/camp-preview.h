/* A camp going about its life, as the player will see it. It plays a snapshot of the campaign for as long as
 * it is on show, and starts again when the camp, its map or a type has changed. */
#pragma once

#include "modes/editor.h"

GtkWidget *ex_camp_preview_new(ExEditor *editor);

/* @camp is the id of a mission, or NULL. */
void ex_camp_preview_show(GtkWidget *preview, const char *camp);
