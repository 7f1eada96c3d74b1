/* What the parts of a journey share: journey.c has its menus, and journey-chapters.c leads from each chapter
 * to the next. */
#pragma once

#include "front/backdrop.h"
#include "front/journey.h"
#include "front/music.h"
#include "player/saver.h"
#include "session/logbook.h"

struct ExJourney {
    const ExVenue *venue;
    ExCampaign *campaign;
    ExLogbook *logbook;
    ExSaver *saver;
    ExBackdrop *backdrop; /* it outlasts its times on the screen, for it is slow to paint */
    ExMenuMusic *music;
    GtkWidget *menu; /* whichever screen stands on the backdrop, or NULL */

    ExView *view;      /* the lowest screen; NULL without a game of the journey's own */
    ExPlay *play;      /* without that view, a weak pointer to the host's */
    GtkWidget *notice; /* only a camp has one */
    bool is_ending_noted;
    char *next; /* the chapter that a camp or a question leads to; NULL for the campaign's end */
};

/* The chapter that is under way, or NULL. */
const char *ex_journey_get_playing(const ExJourney *journey);

/* It copies @chapter, which may be NULL. */
void ex_journey_set_next(ExJourney *journey, const char *chapter);

void ex_journey_show_options(ExJourney *journey);
void ex_journey_show_recording(ExJourney *journey);
void ex_journey_show_ending(ExJourney *journey);

/* Starts a chapter afresh, with what the earlier ones have left to it. */
void ex_journey_start_chapter(ExJourney *journey, const char *chapter, bool is_briefed);

/* Takes @session, which comes from a saved game. */
void ex_journey_take_up(ExJourney *journey, ExSession *session);

/* Back from the menu to the game behind it. */
void ex_journey_resume(ExJourney *journey);

/* Notes a chapter that has been won. The player need not wait for its debriefing to be over. */
void ex_journey_note_ending(ExJourney *journey);

void ex_journey_end_game(ExJourney *journey);
