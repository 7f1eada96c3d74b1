/* What the player means by a click on the map, given whom they have selected. commander.h carries it out. */
#pragma once

#include "player/squad.h"
#include "render/camera.h"

typedef enum {
    EX_INTENT_NONE,
    EX_INTENT_SELECT,
    EX_INTENT_HOLD,
    EX_INTENT_STOP,
    EX_INTENT_POINT, /* of a path */
    EX_INTENT_MOVE,
    EX_INTENT_ATTACK_MOVE,
    EX_INTENT_ACT,
    /* These three have a target. */
    EX_INTENT_FOLLOW,
    EX_INTENT_ATTACK,
    EX_INTENT_GIVE,
} ExIntentKind;

/* Its target and its pile last until the next tick or order. */
typedef struct {
    ExIntentKind kind;
    ExPoint tile;
    const ExCharacter *target; /* whoever is under the pointer, whatever the kind */
    const ExPile *pile;
    const ExAction *action;
    const ExItem *item;
} ExIntent;

/* What the next click is for, if the player has chosen that first: EX_INTENT_ATTACK_MOVE, EX_INTENT_ACT with
 * an action, or EX_INTENT_GIVE with an item. */
typedef struct {
    ExIntentKind kind;
    const ExAction *action;
    const ExItem *item;
} ExAim;

typedef struct {
    ExVector at; /* in map pixels */
    ExAim aim;
    bool is_adding;   /* to the selection */
    bool is_forceful; /* it attacks whoever is there */
    bool is_far;      /* nobody can be pointed at on purpose, except to be selected */
} ExClick;

/* Who and what is at a point of the map, as an intent of no kind. */
ExIntent ex_intent_survey(const ExWorld *world, double moment, ExVector at);

ExIntent ex_intent_interpret(const ExSquad *selection, double moment, const ExClick *click);

/* Whether an action is done with someone or something that the player must point at. */
bool ex_action_needs_target(const ExAction *action);

/* Whether someone lists the intent's action, and could do it with what is there. */
bool ex_intent_suits(const ExIntent *intent, const ExWorld *world, const ExCharacter *character);
bool ex_intent_suits_any(const ExIntent *intent, const ExSquad *selection);

/* Whether a selection that is not empty could do so to the intent's target, if it has one. */
bool ex_intent_may_attack(const ExIntent *intent, const ExSquad *selection);
bool ex_intent_may_follow(const ExIntent *intent, const ExSquad *selection);

bool ex_intent_is_on_pile(const ExIntent *intent);
bool ex_intent_is_hostile(const ExIntent *intent);

/* The id of the character or the pile that it is done with, or EX_NOBODY. */
int64_t ex_intent_get_object(const ExIntent *intent);

/* The tile of that, or else its own. */
ExPoint ex_intent_get_goal(const ExIntent *intent);

/* NULL unless it is an order. */
const char *ex_intent_get_label(const ExIntent *intent, const ExCampaign *campaign);
