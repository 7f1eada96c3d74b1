/* Installing and removing campaigns, as the player sees it: a question, the wait, and how it went. */
#pragma once

#include "front/screens.h"
#include "session/installed.h"

/* Each calls @changed with @data after every change to what is installed. @data must outlast the screens that
 * these lay. */
typedef void (*ExInstalledChanged)(gpointer data);

/* One file after another. */
void ex_installer_offer(ExScreens *screens, const char *const *paths, ExInstalledChanged changed,
                        gpointer data);

void ex_installer_offer_removal(ExScreens *screens, const ExListing *listing, ExInstalledChanged changed,
                                gpointer data);
