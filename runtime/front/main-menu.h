/* A campaign's main menu: its title, what can be done from here, its journey and its chapters. It belongs in
 * an ExBackdrop. It emits "picked" with an ExMenuItem, as an int, and "chosen" with a chapter's id. */
#pragma once

#include "front/journey-map.h"

#define EX_TYPE_MAIN_MENU (ex_main_menu_get_type())
G_DECLARE_FINAL_TYPE(ExMainMenu, ex_main_menu, EX, MAIN_MENU, GtkBox)

typedef enum {
    EX_MENU_RESUME,
    EX_MENU_RESTART,
    EX_MENU_BEGIN,
    EX_MENU_GO_ON,
    EX_MENU_SAVES,
    EX_MENU_RECORDING,
    EX_MENU_OPTIONS,
    EX_MENU_INFORMATION,
    EX_MENU_CREDITS,
    EX_MENU_CAMPAIGNS,
    EX_MENU_EXIT,
    EX_N_MENU_ITEMS
} ExMenuItem;

ExMainMenu *ex_main_menu_new(void);

/* @n_done is as for ex_journey_map_show(). @playing is the chapter of a game that can be resumed, or NULL. It
 * keeps nothing of these. */
void ex_main_menu_show(ExMainMenu *self, const ExCampaign *campaign, guint n_done, const char *playing);
