/* A game being played in a view: its clock, the player's selection, and the orders that the pointer
 * gives. None of this is part of the world. It emits "ticked" after each frame in which time passed. */
#pragma once

#include "player/view.h"
#include "session/history.h"

#define EX_TYPE_PLAY (ex_play_get_type())
G_DECLARE_FINAL_TYPE(ExPlay, ex_play, EX, PLAY, GObject)

/* Takes @session, and drives @view until it is released. Its owner then gives the view a new driver. */
ExPlay *ex_play_new(ExView *view, ExSession *session);

/* The same for a game that can go back. It borrows @history. */
ExPlay *ex_play_new_with_history(ExView *view, ExHistory *history);

/* What follows a game that is over, which decides the buttons of its last card. */
typedef enum {
    EX_SEQUEL_EDITING,
    EX_SEQUEL_CHAPTER, /* to which a chapter that is a cutscene leads on by itself */
} ExSequel;

typedef enum {
    EX_CONCLUSION_RETRY,
    EX_CONCLUSION_GO_ON,
    EX_CONCLUSION_LEAVE,
} ExConclusion;

/* It may release the game. */
typedef void (*ExPlayConcluded)(gpointer data, ExConclusion conclusion);
void ex_play_set_sequel(ExPlay *self, ExSequel sequel, ExPlayConcluded concluded, gpointer data);

/* What the player asks of whoever owns the game. It emits "requested" with one of these, as an int. A handler
 * must not release the game before the main loop has come round. */
typedef enum {
    EX_PLAY_REQUEST_MENU,
    EX_PLAY_REQUEST_OPTIONS,
    EX_PLAY_REQUEST_SAVES,
    EX_PLAY_REQUEST_QUICK_SAVE,
    EX_PLAY_REQUEST_QUICK_LOAD,
    EX_PLAY_REQUEST_RECORDING,
    EX_PLAY_REQUEST_EXIT,
} ExPlayRequest;

void ex_play_request(ExPlay *self, ExPlayRequest request);

/* Stops its time while one of the owner's screens covers it. */
void ex_play_set_covered(ExPlay *self, bool is_covered);

/* Has a game that has not begun wait behind its mission's briefing, if there is one. */
void ex_play_show_briefing(ExPlay *self);

ExSession *ex_play_get_session(ExPlay *self);
const ExWorld *ex_play_get_world(ExPlay *self);

/* The int64_t ids of those selected. */
const GArray *ex_play_get_selection(ExPlay *self);

/* NULL while the pointer is elsewhere. */
const ExPointer *ex_play_get_pointer(ExPlay *self);

/* Where a game opens: on its mission's opening view, among the player's people, or else in the middle of the
 * map. */
ExVector ex_play_find_opening_view(const ExWorld *world);
void ex_play_show_opening_view(ExView *view, const ExWorld *world);
