/* What the plugin draws on the map: a small face over whoever feels something strongly, names, and a ring
 * round whoever the player is looking at. */
#pragma once

#include "render/frame.h"
#include "sim/world.h"

void ex_social_signs_add(ExFrame *frame, const ExWorld *world, double moment);
void ex_social_signs_add_ring(ExFrame *frame, const ExWorld *world, double moment,
                              const ExCharacter *character);
