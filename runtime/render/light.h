/* Works out the light on what a frame shows: the weather's, less the shadows of clouds, plus the glow of
 * torches, placed lights and walls of water. It is a small map whose squares are fixed on the ground. Torches
 * are counted into the squares and then blurred together, so one more costs next to nothing. No GL is needed.
 */
#pragma once

#include "render/climate.h"
#include "render/frame.h"

/* Sets the frame's light, unless it is plain daylight. */
void ex_light_add(ExFrame *frame, const ExWorld *world, double moment, const ExClimate *climate);
