/* The party on a map: bodies for those who lack one, and each following the one before. */
#pragma once

#include "roleplay/runtime/party.h"

/* Gives a body beside the others to each member who has none and has not fallen. If none of the party is on
 * the map, nobody gets one unless it is awaited. During a cutscene it waits for the end. No pointer to a
 * character lasts beyond it. */
void ex_roleplay_marching_muster(ExWorld *world);

/* Ends a function that may have felled or revived someone: the dead go, and the revived appear. */
void ex_roleplay_marching_gather(ExWorld *world);

/* Call this after the order has changed. */
void ex_roleplay_marching_regroup(ExWorld *world);

/* Has a newcomer's body take the party's side and the player's orders, and a leaver's stop taking those. */
void ex_roleplay_marching_enlist(ExWorld *world, ExRoleplayWho who);
void ex_roleplay_marching_discharge(ExWorld *world, ExRoleplayWho who);

void ex_roleplay_marching_step(ExWorld *world);
