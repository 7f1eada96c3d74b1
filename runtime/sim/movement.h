/* Sending characters somewhere, and waking each when it has something to decide. A standing crowd
 * costs nothing. walking.h has the decision itself. */
#pragma once

#include "sim/world.h"

void ex_movement_step(ExWorld *world);
void ex_movement_register(ExRegistry *registry);
