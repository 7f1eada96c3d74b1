/* Taking one step.
 *
 * A character holds its new tile, and frees the old one, as the step starts. It never arrives before
 * whoever held that tile has left it, so the quick slow down behind the slow. */
#pragma once

#include "sim/world.h"

static inline const ExPassage *ex_stride_get_passage(const ExWorld *world, const ExCharacter *character)
{
    return ex_navigator_get_underfoot(world->place->navigator,
                                      ex_mobility_of(ex_world_get_type(world, character)));
}

/* Whether someone may be asked to step aside, once any step of their own has ended. */
static inline bool ex_stride_is_movable(const ExWorld *world, const ExCharacter *character)
{
    return character->duty != EX_DUTY_HOLD && character->activity != EX_ACTING &&
           ex_world_get_type(world, character)->speed > 0;
}

/* The tick at which a step that started now would end. */
uint32_t ex_stride_foresee(const ExWorld *world, const ExCharacter *character, const ExPassage *passage,
                           int way);

/* The tile must be free. A walker decides again at the end of the step. */
void ex_stride_take(ExWorld *world, ExCharacter *character, const ExPassage *passage, int way);

/* A step in the air, at @speed in pixels a second. */
void ex_stride_fly(ExWorld *world, ExCharacter *character, int way, int speed);

typedef struct {
    ExCharacter *character;
    int way;
} ExMove;

/* Has each step into the tile of the next, and the last into that of the first, all at one pace. */
void ex_stride_rotate(ExWorld *world, const ExMove *moves, guint count);
