/* Lets a place go on after a time for which it stood still. Each field of a place or a troupe that holds a
 * tick of the world has a line here. */
#pragma once

#include "sim/world.h"

/* Makes all that has happened, or is due, in the current place so many @ticks later. */
void ex_delay_place(ExWorld *world, uint32_t ticks);

/* For each tick in which a plugin holds the place. Only its music goes on. */
void ex_delay_held_place(ExWorld *world);
