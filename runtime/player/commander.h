/* The player's orders to the selection: what a click would mean, and giving it as a recorded order. */
#pragma once

#include "player/speakers.h"
#include "player/squad.h"

typedef enum {
    EX_INTENT_NONE,
    EX_INTENT_SELECT,
    EX_INTENT_MOVE,
    EX_INTENT_ATTACK_MOVE,
    EX_INTENT_FOLLOW,
    EX_INTENT_ATTACK,
    EX_INTENT_FETCH,
    EX_INTENT_ACT,
} ExIntentKind;

/* Its pointers last until the next tick or order. */
typedef struct {
    ExIntentKind kind;
    ExPoint tile;
    const ExCharacter *target; /* whoever is under the pointer, whatever the kind */
    const ExPile *pile;
    const ExAction *action;
} ExIntent;

typedef struct {
    ExSession *session;
    ExSpeakers *speakers;
    ExSquad selection;
    /* What the next click is for, if the player has chosen that first: EX_INTENT_ATTACK_MOVE, or
     * EX_INTENT_ACT with an action. */
    ExIntentKind aim;
    const ExAction *aimed_action;
} ExCommander;

/* Characters and piles are ignored if @is_far, as they are too small to be pointed at on purpose, except to
 * select. */
ExIntent ex_commander_interpret(const ExCommander *commander, double moment, const ExPointer *pointer,
                                bool is_far);

/* What to call it beside the pointer; NULL for the plain ones. */
const char *ex_intent_get_label(const ExIntent *intent);

/* Carries out any intent but a selection. */
void ex_commander_obey(ExCommander *commander, const ExIntent *intent);

/* Calls a function with the selection, and then @argument unless that is NULL. It takes the argument. */
void ex_commander_order(ExCommander *commander, const char *function, ExValue *argument);

/* Whether an action is done with someone or something that the player must point at. */
bool ex_action_needs_target(const ExAction *action);

/* Has those of the selection who list an action do it or, if it needs a target, aims it. */
void ex_commander_act(ExCommander *commander, const ExAction *action);
