/* Finding a place in a large camp.
 *
 * The camp's ground is as many of the tiles nearest to the goal as there are to stand on them. If they
 * come mostly from one side, the first walk on through it to the far end and the rest fill in behind
 * them, so that nobody who has settled need move again. */
#pragma once

#include "sim/walker.h"

/* ExCharacter's pitch. */
enum {
    EX_PITCH_OUTSIDE,
    EX_PITCH_NEAREST,  /* it stops as near to the goal as it can */
    EX_PITCH_ENTERED,  /* it follows the field until it is abreast of the goal, or meets the camp */
    EX_PITCH_CROSSING, /* this + a way: it goes that way, or aside, as far as there is room */
    EX_N_PITCHES = EX_PITCH_CROSSING + EX_WAYS
};

/* Private. */
void ex_pitching_direct(ExWalker *walker);

/* Changes the walker's ways forwards and their prices, if it is on the ground of its camp. */
static inline void ex_pitching_update(ExWalker *walker)
{
    const ExCharacter *character = walker->character;

    if (character->pitch >= EX_PITCH_CROSSING ||
        (character->pitch != EX_PITCH_NEAREST && ex_character_get_guide(character) == character->goal &&
         ex_flow_get_rank(walker->flow, walker->cost) <
             ex_goals_get(walker->place->goals, character->goal)->members))
        ex_pitching_direct(walker);
}

/* Has a walker that has met the camp cross it from here on. Returns false if it should not. */
bool ex_pitching_turn_aside(ExWalker *walker);
