/* The player's command of their people: the selection, what the next click is for, the path being set, and
 * giving orders, which the session records. It has no widgets. */
#pragma once

#include "player/intent.h"
#include "player/path.h"
#include "player/speakers.h"

/* An order to someone that was given during the pause, and so has yet to show in what they do. */
typedef struct {
    int64_t character;
    ExIntent intent; /* without target or pile, and with its goal for a tile */
    bool has_goal;
} ExPending;

typedef struct {
    ExSession *session;
    ExSpeakers *speakers; /* or NULL */
    ExSquad selection;
    ExAim aim;
    ExPath *path; /* NULL unless one is being set */

    bool is_paused;
    GArray *pending; /* ExPending, for a few of those who were given each order */
    guint n_pending; /* the orders since the pause began */
} ExCommander;

/* Borrows @session. */
void ex_commander_init(ExCommander *commander, ExSession *session);
void ex_commander_clear(ExCommander *commander);

/* Call this after each tick. */
void ex_commander_renew(ExCommander *commander);

void ex_commander_set_paused(ExCommander *commander, bool is_paused);

/* Gives up any aim or path, and returns whether there was one. */
bool ex_commander_cancel(ExCommander *commander);

/* Call this when the player has selected anyone. */
void ex_commander_greet(ExCommander *commander);

/* As ex_intent_interpret(), with the commander's aim or path. */
ExIntent ex_commander_interpret(const ExCommander *commander, double moment, ExClick click);

/* Carries out any intent but a selection. While a path is being set, an action goes to its current point. */
void ex_commander_obey(ExCommander *commander, const ExIntent *intent);

/* Calls a function with the selection, and then @argument unless that is NULL. It takes the argument. */
void ex_commander_order(ExCommander *commander, const char *function, ExValue *argument);

/* Gives one to each of the selection whom it would help or, if there is nobody, aims it. */
void ex_commander_use(ExCommander *commander, const ExItem *item);

/* Begins a path for a selection that is not empty, or has them follow the one that is being set. */
void ex_commander_toggle_path(ExCommander *commander);
