/* Which sides may be in each square of the map, so that nobody looks for enemies where there are none.
 *
 * A side is a team with an affiliation. A square's bit for a side is set as someone enters, and only cleared
 * when the square is next looked through. It is only ever a reason to skip work, so no result depends on the
 * bits that linger. */
#pragma once

#include "sim/character.h"

enum {
    EX_SQUARE_SHIFT = 4,
    EX_SQUARE_TILES = 1 << EX_SQUARE_SHIFT,
    /* Any further sides share the last, which is everyone's enemy. */
    EX_SIDES = 64,
};

typedef struct {
    uint16_t team;
    uint8_t affiliation;
} ExSide;

static inline ExSide ex_side_of(const ExCharacter *character)
{
    return (ExSide){character->team, character->affiliation};
}

static inline bool ex_side_equal(ExSide a, ExSide b)
{
    return a.team == b.team && a.affiliation == b.affiliation;
}

/* It starts as zeros. */
typedef struct {
    uint64_t *squares; /* a bit for each side; row by row */
    int columns, rows;
    ExSide sides[EX_SIDES];
    guint n_sides;
    uint64_t enemies[EX_SIDES]; /* of each side */
    guint n_weighed;            /* the sides for which those are known */
} ExPresence;

void ex_presence_init(ExPresence *presence, int width, int height);
void ex_presence_clear(ExPresence *presence);

uint64_t ex_presence_get_bit(ExPresence *presence, ExSide side);

/* Call this when someone has come to a tile, or changed sides. */
void ex_presence_mark(ExPresence *presence, const ExCharacter *character);

static inline bool ex_presence_is_crossing(ExPoint from, ExPoint to)
{
    return (guint)((from.x ^ to.x) | (from.y ^ to.y)) >= EX_SQUARE_TILES;
}
