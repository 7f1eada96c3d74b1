/* One character. There may be a million, so it is small and holds no pointer; what few of them
 * have, such as a name, is in a side record. */
#pragma once

#include "schema/record.h"
#include "sim/ticks.h"

/* An id is never a slot. One placed alone has its placement's id, and member n of a crowd has the
 * placement's id × EX_CROWD_IDS + n. Scripts spawn from EX_FIRST_SPAWNED_ID upwards. So an edit to
 * a mission changes nobody else's id, nor their luck. */
enum {
    EX_FIRST_SPAWNED_ID = 5000001,
    EX_CROWD_IDS = 10000000
};

enum {
    EX_NO_GOAL = 0,
    EX_NO_CAMP = 0,
    EX_NO_TEAM = 0
};

typedef enum {
    EX_STANDING,
    EX_WALKING,
    EX_ACTING, /* it stands, in a sessile action */
    EX_FLYING, /* these two hold no tile */
    EX_CARRIED,
} ExActivity;

typedef enum {
    EX_DUTY_NONE,
    EX_DUTY_HOLD, /* it makes way for nobody */
    EX_DUTY_FOLLOW,
    EX_DUTY_LEAVE,
    EX_DUTY_GONE,  /* it is stepping into the margin, and then out of the world */
    EX_DUTY_MARCH, /* for its errand; it reacts to enemies */
    EX_DUTY_CHASE, /* after its quarry or its subject */
} ExDuty;

/* The steps in which a character changes places with someone. */
enum {
    EX_PASSING_NOW = 1 << 0,
    EX_PASSING_BEFORE = 1 << 1
};

typedef struct {
    int64_t id;
    /* The last step, which ends on the tile that it already holds. */
    uint32_t step_start;
    uint32_t step_end;
    uint32_t wake; /* the tick at which a walker next decides */
    /* Where a walker is bound, from the farthest to the nearest: each is 1 + an index into the place's
     * goals, and the last two may be EX_NO_GOAL. It follows the flow field of the nearest. It
     * stays a member of the first when it halts. */
    uint32_t goal;
    uint32_t via;     /* an override's tile */
    uint32_t leg;     /* the next point of a route of its own */
    uint32_t nearest; /* the least cost that it has reached in that field */
    uint32_t detour;  /* see detour.h */
    uint32_t camp;    /* 1 + the index of its goal's tile, kept on arrival */
    int16_t health;
    uint16_t steps; /* since it was last sent; this stops at the greatest */
    int16_t x, y;
    uint16_t type;     /* an index into the world's types */
    uint16_t team;     /* 1 + an index into the world's teams */
    uint16_t bearings; /* 1 + the region in which it last looked for an override, or 0 */
    uint16_t walked;   /* pixels in all, to the end of the last step; it wraps round */
    /* Since its last step: how often it has been held up, and how often by those who are not walking. */
    uint8_t waits;
    uint8_t baulks;
    uint8_t setbacks; /* how often it has turned aside since it last came nearer */
    uint8_t awaits;   /* while it sleeps, a bit for each way in which it waits for someone to move */
    uint8_t pitch;    /* see pitching.h */
    uint8_t steer_count;
    uint8_t steer_region;
    uint8_t activity;
    uint8_t duty;
    uint8_t affiliation;
    uint8_t independence;
    uint8_t experience;
    uint8_t facing;
    uint8_t step_way;
    int8_t haste; /* 256ths of a tick by which its steps have ended too soon, in all */
    /* What a picture needs to join the last step smoothly to the one before. */
    uint8_t former_ticks; /* that the step before the last took, or 0 if there was none */
    uint8_t former_pause; /* between the two; both stop at 255 */
    uint8_t former_way;
    uint8_t former_facing; /* its poise just before the last step */
    uint8_t passing;       /* of the last two steps */
} ExCharacter;

typedef struct {
    ExNode node;
    int64_t id;
    char *name;
} ExCharacterName;

extern const ExRecord ex_character_record;
extern const ExRecord ex_character_name_record;

static inline ExPoint ex_character_get_tile(const ExCharacter *character)
{
    return (ExPoint){character->x, character->y};
}

static inline bool ex_character_holds_tile(const ExCharacter *character)
{
    return character->activity < EX_FLYING;
}

static inline void ex_character_face(ExCharacter *character, ExPoint tile)
{
    if (!ex_point_equal(ex_character_get_tile(character), tile))
        character->facing = (uint8_t)ex_facing_towards(ex_character_get_tile(character), tile);
}

enum {
    /* So many with consecutive ids have their health looked at in the same tick, which spares memory. */
    EX_IDS_A_PULSE = 64
};

/* The first tick from @tick on at which its health is looked at, if it ails. That is once a second. */
static inline uint32_t ex_character_get_pulse(const ExCharacter *character, uint32_t tick)
{
    const uint32_t phase = (uint32_t)((uint64_t)character->id / EX_IDS_A_PULSE % EX_TICKS_A_SECOND);

    return tick + (phase + EX_TICKS_A_SECOND - tick % EX_TICKS_A_SECOND) % EX_TICKS_A_SECOND;
}

static inline bool ex_character_is_mid_step(const ExCharacter *character, uint32_t tick)
{
    return character->step_end > tick;
}

/* The tile that its last step left. */
static inline ExPoint ex_character_get_origin(const ExCharacter *character)
{
    return ex_point_step(ex_character_get_tile(character), ex_way_opposite(character->step_way));
}

/* The facing that its body turns to in the last step. One step half aside does not turn it, so a slanting
 * course of steps that alternate is walked with one face. No rule depends on this. */
static inline int ex_character_get_poise(const ExCharacter *character)
{
    const int facings_a_way = EX_FACINGS / EX_WAYS;
    const bool is_aside =
        character->former_ticks > 0 && character->step_way != character->former_way &&
        character->facing == character->step_way * facings_a_way &&
        ABS(ex_facing_get_turn(character->former_facing, character->facing)) <= facings_a_way;

    return is_aside ? character->former_facing : character->facing;
}

/* The id of the placement that a character came from. */
static inline int32_t ex_character_get_placement(const ExCharacter *character)
{
    return (int32_t)(character->id < EX_CROWD_IDS ? character->id : character->id / EX_CROWD_IDS);
}
