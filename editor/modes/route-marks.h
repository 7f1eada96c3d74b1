/* Where someone in a play test is going, on the map. */
#pragma once

#include "render/frame.h"
#include "sim/world.h"

/* Its whole route in 0xRRGGBBAA: a line as far as the steps are worked out, dashes beyond, and a diamond at
 * its goal. Nothing for someone who is going nowhere. */
void ex_route_marks_add(ExFrame *frame, const ExWorld *world, double moment, const ExCharacter *character,
                        uint32_t color);
