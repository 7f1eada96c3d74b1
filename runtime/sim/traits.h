/* Looking at what a character is, and changing it. */
#pragma once

#include "sim/world.h"

/* Its health keeps its share of the full. */
void ex_traits_change_type(ExWorld *world, ExCharacter *character, const ExCharacterType *type);

void ex_traits_gain_experience(ExWorld *world, ExCharacter *character, int points);

void ex_traits_register(ExRegistry *registry);
