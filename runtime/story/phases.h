/* The phases of a mission, such as its days. A mission without any is played as if it had one. */
#pragma once

#include "sim/world.h"

extern const ExEventType ex_phase_started_event;

/* Puts a game that is in none of the mission's phases in the first. */
void ex_phases_join(ExWorld *world);

/* Opens the first phase as a game starts, unless its script has started another. */
void ex_phases_start(ExWorld *world);

/* Whether its objectives end it now. The last phase waits for those of the whole mission too. */
bool ex_phases_is_complete(const ExWorld *world);

/* Wins after the last phase. Otherwise the next starts, or waits for the player. */
void ex_phases_end(ExWorld *world);

void ex_phases_register(ExRegistry *registry);
