/* Using a weapon: its reach, the chance of a hit, and what a hit does. */
#pragma once

#include "sim/world.h"

/* Who is behind a blow. It may have died since its projectile left, or be nobody. */
typedef struct {
    int64_t id;
    uint16_t team;
} ExAssailant;

/* A range is rounded to the nearest tile, so one of 1 takes in the diagonals. */
static inline bool ex_arms_is_in_range(ExPoint from, ExPoint to, int range)
{
    return ex_point_distance_squared(from, to) <= (int64_t)range * (range + 1);
}

/* @character is armed. A hand weapon does not reach up a cliff or into the air, and none reaches through a
 * wall. */
bool ex_arms_can_reach(const ExWorld *world, const ExCharacter *character, const ExCharacter *target);

/* In percent. */
int ex_arms_get_hit_chance(const ExWorld *world, const ExCharacter *character);

/* Strikes or shoots at its quarry or, without one, straight ahead. */
void ex_arms_use(ExWorld *world, ExCharacter *character);

void ex_arms_hit(ExWorld *world, const ExWeapon *weapon, ExAssailant assailant, ExCharacter *victim);
