/* The Save and Load screen. It fills what it is given, and dims whatever lies under it. It emits:
 *
 * "closed", when the player leaves it or has saved; after a load, the saver's "loaded" comes instead;
 * "selected", with the id of the chosen game's chapter or NULL, for the journey map.
 *
 * It lists the folder whenever it comes into view. */
#pragma once

#include "player/saver.h"

#define EX_TYPE_SAVES_SCREEN (ex_saves_screen_get_type())
G_DECLARE_FINAL_TYPE(ExSavesScreen, ex_saves_screen, EX, SAVES_SCREEN, AdwBin)

/* @map is shown under the chosen game's picture, unless it is NULL. */
GtkWidget *ex_saves_screen_new(ExSaver *saver, GtkWidget *map);
