/* Flight, for those whose mobility is above 32. A flier holds no tile, goes straight over everything, and
 * lands only where it could stand, and never on a building. */
#pragma once

#include "sim/world.h"

static inline bool ex_flying_is_able(const ExCharacterType *type)
{
    return type->mobility > EX_MOST_WALKING_MOBILITY && type->speed > 0;
}

/* Whether someone goes to a tile by air. */
bool ex_flying_is_chosen(const ExWorld *world, const ExCharacter *character, ExPoint target);

/* Has someone who can fly take off if need be, and go to a tile of the map. */
void ex_flying_send(ExWorld *world, ExCharacter *character, ExPoint target, ExFlight flight);

bool ex_flying_can_take_off(const ExWorld *world, const ExCharacter *character);
void ex_flying_leave_ground(ExWorld *world, ExCharacter *character);

void ex_flying_decide(ExWorld *world, ExCharacter *character);
void ex_flying_register(ExRegistry *registry);
