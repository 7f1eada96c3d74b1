/* One character. There may be a million, so it is small and holds no pointer; what few of them
 * have, such as a name, is in a side record. */
#pragma once

#include "schema/record.h"

/* An id is never a slot. One placed alone has its placement's id, and member n of a crowd has the
 * placement's id × EX_CROWD_IDS + n. Scripts spawn from EX_FIRST_SPAWNED_ID upwards. So an edit to
 * a mission changes nobody else's id, nor their luck. */
enum {
    EX_FIRST_SPAWNED_ID = 5000001,
    EX_CROWD_IDS = 10000000
};

enum {
    EX_NO_GOAL = 0,
    EX_NO_TEAM = 0
};

typedef enum {
    EX_STANDING,
    EX_WALKING,
} ExActivity;

typedef struct {
    int64_t id;
    /* The last step, which ends on the tile that it already holds. */
    uint32_t step_start;
    uint32_t step_end;
    uint32_t wake;     /* the tick at which a walker next decides */
    uint32_t goal;     /* 1 + an index into the place's goals; kept on arrival, to tell its camp */
    uint32_t nearest;  /* the least cost to the goal that it has reached */
    uint32_t setbacks; /* how often it has been pushed back since it was sent */
    int16_t x, y;
    int16_t health;
    uint16_t type; /* an index into the world's types */
    uint16_t team; /* 1 + an index into the world's teams */
    uint8_t affiliation;
    uint8_t independence;
    uint8_t facing;
    uint8_t step_way;
    uint8_t activity;
    uint8_t waits; /* how often it has been held up since it last got on */
    /* What a picture needs to join the last step smoothly to the one before. */
    uint16_t walked;       /* pixels in all, to the end of the last step; it wraps round */
    uint8_t passing;       /* in the last step, it changes places with someone */
    uint8_t former_facing; /* just before the last step */
    uint8_t former_way;    /* of the step before the last... */
    uint8_t former_ticks;  /* ...how long that took, or 0 if there was none... */
    uint8_t former_pause;  /* ...and the ticks between the two; these stop at 255 */
    uint8_t experience;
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

static inline bool ex_character_is_friend(const ExCharacter *a, const ExCharacter *b)
{
    return (a->affiliation & b->affiliation) != 0;
}

/* The id of the placement that a character came from. */
static inline int32_t ex_character_get_placement(const ExCharacter *character)
{
    return (int32_t)(character->id < EX_CROWD_IDS ? character->id : character->id / EX_CROWD_IDS);
}
