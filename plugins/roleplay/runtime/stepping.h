/* A mission's tiles in play. Exits and event tiles go off as the party's leader steps onto them from outside,
 * so arriving on one sets nothing off. */
#pragma once

#include "content/obstacles.h"
#include "sim/world.h"

extern const ExObstacles ex_roleplay_obstacles;

/* Notes where the leader stands, and sets nothing off. */
void ex_roleplay_stepping_settle(ExWorld *world);

void ex_roleplay_stepping_step(ExWorld *world);

/* Where the player is shown an exit. */
typedef struct {
    ExPoint tile;
    ExPoint heading; /* a step towards the nearest edge of the map */
} ExRoleplaySign;

/* An ExRoleplaySign for each exit that is open, and neither hidden nor under the shroud. A cutscene has none.
 */
GArray *ex_roleplay_list_signs(const ExWorld *world);

/* Has the transfer that is being made take the party as it is now. */
void ex_roleplay_stepping_depart(ExWorld *world);
void ex_roleplay_stepping_register(ExRegistry *registry);
