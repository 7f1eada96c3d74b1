/* Running a world with an eye on every step, and looking at where everyone is. */
#pragma once

#include "support/support.h"

static inline ExCharacter *character(const ExWorld *world, guint slot)
{
    return ex_place_get_character(world->place, slot);
}

/* Nobody may share a tile, step into a wall, leap, or start a step before the last has ended. */
void tick(ExWorld *world);
void run_for(ExWorld *world, guint ticks);
void run_to_rest(ExWorld *world, guint most_ticks);

void assert_at(const ExWorld *world, guint slot, int x, int y);
void assert_camped(const ExWorld *world, guint first, guint count, ExPoint goal, double radius);

/* In pixels, between where two characters are in their steps. */
double measure_gap(const ExWorld *world, guint first, guint second);
