/* Actions: what each one means for everyone, and how one type of character performs it. */
#pragma once

#include "content/types.h"

/* What the rules do about an action, mostly at its special moment. */
typedef enum {
    EX_EFFECT_NONE,
    EX_EFFECT_IGNORE,
    EX_EFFECT_MOVE,
    EX_EFFECT_VANISH,
    EX_EFFECT_DIE,
    EX_EFFECT_STRIKE,
    EX_EFFECT_LIFT,
    EX_EFFECT_PUT_DOWN,
    EX_EFFECT_MOUNT,
    EX_EFFECT_DISMOUNT,
    EX_EFFECT_TAKE,
    EX_EFFECT_USE,
    EX_EFFECT_DROP,
    EX_EFFECT_BUILD,
    EX_EFFECT_HIDE,
    EX_EFFECT_WANDER,
    EX_EFFECT_TAKE_OFF,
    EX_EFFECT_LAND,
    /* These are shown by themselves, when the occasion arises. */
    EX_EFFECT_FLY,
    EX_EFFECT_SWIM,
    EX_EFFECT_CLIMB,
    EX_EFFECT_RIDE,
    EX_EFFECT_IDLE,
    EX_N_EFFECTS,
} ExEffect;

typedef struct {
    EX_TYPE_MEMBERS;
    char *next;
    char *call;
    ExEffect effect;
    int32_t number;
    int32_t duration_ms;
    bool motile;
    bool loops;
    bool offered;
} ExAction;

/* One entry of an adjacency list. */
typedef struct {
    ExNode node;
    char *character;
    char *item;
    char *becomes;
    char *then;
} ExAdjacency;

/* An entry in a character type's list of actions. */
typedef struct {
    ExNode node;
    char *action;
    char *sprite;
    char *still;
    char *sound;
    char *next;
    GPtrArray *with; /* ExAdjacency */
    int32_t special_ms;
} ExAbility;

extern const ExRecord ex_action_record;
extern const ExRecord ex_ability_record;
