/* What a character is doing, apart from walking. Each has one, in the same slot as its ExCharacter. The two
 * are apart because a crowd's tick is bound by the memory that its walkers touch. */
#pragma once

#include "schema/record.h"

enum {
    EX_NO_ACTION = 0,
    EX_NOBODY = 0,
    EX_MOST_THIRST = 100,
};

typedef enum {
    EX_STANCE_IDLE,
    EX_STANCE_RETREATING,
    EX_STANCE_ATTACKING,
    EX_STANCE_CONFUSED,
} ExStance;

/* What it goes back to after a fight. */
typedef enum {
    EX_ERRAND_NONE,
    EX_ERRAND_MARCH,   /* to its post */
    EX_ERRAND_PATROL,  /* the same, as part of something that never ends */
    EX_ERRAND_ASSAULT, /* the same, and it goes for any enemy on the way */
    EX_ERRAND_RETURN,  /* to where the fight began */
    EX_ERRAND_WANDER,  /* round its post */
    EX_ERRAND_ATTACK,  /* its subject */
    EX_ERRAND_DEED,    /* to do an action with its subject */
    EX_ERRAND_RIDE,    /* its mount has the errand */
} ExErrand;

static inline bool ex_errand_is_march(ExErrand errand)
{
    return errand == EX_ERRAND_MARCH || errand == EX_ERRAND_PATROL || errand == EX_ERRAND_ASSAULT;
}

typedef enum {
    EX_FLIGHT_NONE,    /* it is on the ground, or hovers */
    EX_FLIGHT_THROUGH, /* to its airway's end, to hover there */
    EX_FLIGHT_DOWN,    /* to land there */
} ExFlight;

/* Scripts can set the first five, whose order is that of ex_condition_choices. */
typedef enum {
    EX_CONDITION_SICK = 1 << 0,
    EX_CONDITION_HIDDEN = 1 << 1, /* from enemies, though it is drawn */
    EX_CONDITION_TORCH = 1 << 2,
    EX_CONDITION_COMMANDABLE = 1 << 3,
    EX_CONDITION_CARRIES_OVER = 1 << 4,
    EX_CONDITION_INVISIBLE = 1 << 5,
    EX_CONDITION_RIDING = 1 << 6, /* it is carried, and steers its carrier */
    EX_CONDITION_SPENT = 1 << 7,  /* the special moment of its action has passed */
} ExCondition;

typedef struct {
    int64_t quarry;  /* whom it fights or flees */
    int64_t subject; /* of its errand and its action: a character or, for items, a pile */
    int64_t partner; /* its load or, while it is carried, its carrier */
    uint32_t action_start;
    uint32_t wake;  /* 1 + the tick at which it next decides, or 0 */
    uint32_t until; /* the end of its reloading, its confusion, or its rest after a vain pursuit */
    int16_t post_x, post_y;
    int16_t origin_x, origin_y; /* where its fight began */
    int16_t airway_x, airway_y;
    /* These four are EX_NO_ACTION, or 1 + an index into the world's actions. */
    uint16_t action; /* the current one, if it is not its gait */
    uint16_t requested;
    uint16_t gait; /* its default moving action, if that is not the ordinary one */
    uint16_t deed;
    uint8_t conditions;
    uint8_t frights; /* flights in quick succession, or blocked pursuits */
    uint8_t roam;    /* how far from its post it wanders */
    uint8_t stance;
    uint8_t errand;
    uint8_t flight;
    uint8_t thirst;
    uint8_t tries; /* that have brought it no nearer to its quarry or its subject */
} ExConduct;

extern const ExRecord ex_conduct_record;
extern const ExChoice ex_stance_choices[];
extern const ExChoice ex_condition_choices[];

static inline bool ex_conduct_has(const ExConduct *conduct, guint conditions)
{
    return (conduct->conditions & conditions) != 0;
}

static inline void ex_conduct_set(ExConduct *conduct, guint conditions, bool on)
{
    conduct->conditions =
        (uint8_t)(on ? conduct->conditions | conditions : conduct->conditions & ~conditions);
}

/* Whether its errand never ends. */
static inline bool ex_conduct_roams(const ExConduct *conduct)
{
    return conduct->errand == EX_ERRAND_WANDER || conduct->errand == EX_ERRAND_PATROL;
}

static inline ExPoint ex_conduct_get_post(const ExConduct *conduct)
{
    return (ExPoint){conduct->post_x, conduct->post_y};
}

static inline ExPoint ex_conduct_get_origin(const ExConduct *conduct)
{
    return (ExPoint){conduct->origin_x, conduct->origin_y};
}
