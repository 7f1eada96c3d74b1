/* The functions of adventures: the player's moves, and what triggers and scripts can do and ask. */
#pragma once

#include "session/player-orders.h"

extern const ExPlayerOrder ex_roleplay_adventure_orders[];

/* Adds all of them, with the events. */
void ex_roleplay_adventure_register(ExRegistry *registry);

/* The part of that which is the player's. */
void ex_roleplay_moves_register(ExRegistry *registry);
