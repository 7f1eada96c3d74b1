/* One campaign in the player's window: its menus, its chapters and the camps between them. It lays its
 * screens in the window's, and uses that window's actions "player.confirm-exit" and "player.campaigns". */
#pragma once

#include "content/campaign.h"
#include "content/difficulty.h"
#include "front/screens.h"
#include "player/play.h"

/* The editor, which plays the chapters in a view of its own, under the screens. It gives each game that it
 * shows to ex_journey_adopt(), and answers that game's requests itself. */
typedef struct {
    /* @error is left unset if there is nothing more to tell the user. */
    bool (*start)(gpointer data, const ExOrigin *origin, GError **error);
    void (*take_up)(gpointer data, ExSession *session); /* which it takes */
    void (*stop)(gpointer data);
    GtkWidget *(*make_options)(gpointer data);
    void (*leave)(gpointer data); /* it must not free the journey before the main loop has come round */
} ExHost;

/* What the window lends. */
typedef struct {
    const ExRegistry *registry;
    GtkOverlay *root; /* it holds the screens, and wears the campaign's theme */
    ExScreens *screens;
    ExDifficulty difficulty; /* or EX_N_DIFFICULTIES for the skill of the options */
    /* Or NULL. With one, the window's title, its actions and the language are left alone, and progress and
     * saved games are those of the editor. */
    const ExHost *host;
    gpointer host_data;
} ExVenue;

typedef struct ExJourney ExJourney;

/* Takes @campaign, and borrows @venue. It opens on the main menu, or in @chapter unless that is NULL. */
ExJourney *ex_journey_new(const ExVenue *venue, ExCampaign *campaign, const char *chapter);

/* It takes all screens off. */
void ex_journey_free(ExJourney *journey);

/* Takes the screens off a game of the host's, which is the chapter under way until it is released. */
void ex_journey_adopt(ExJourney *journey, ExPlay *play);

/* Whether a chapter is under way, which leaving would cut short. */
bool ex_journey_is_playing(const ExJourney *journey);

/* A chapter that is under way waits behind it. */
void ex_journey_show_menu(ExJourney *journey);
void ex_journey_show_saves(ExJourney *journey);

/* Shows the campaign and its menu in the language that the program has changed to. */
void ex_journey_follow_language(ExJourney *journey);
