/* The message in the status bar, and the lock on the player's input. */
#pragma once

#include "sim/world.h"

/* Shows @text for the usual time. With NULL, the status stays as it is. */
void ex_status_announce(ExWorld *world, ExNews news, const char *text);

void ex_status_step(ExWorld *world);
void ex_status_register(ExRegistry *registry);
