/* Adds to a frame all that lies round and over a world's characters: animations, hazards, rain, light and the
 * shroud. It is a function of the world and the moment (see scene.h), and adds nothing on a plain day. */
#pragma once

#include "render/frame.h"
#include "sim/world.h"

void ex_atmosphere_add(ExFrame *frame, const ExWorld *world, double moment);

/* The weather and the light alone, for a designer: without lightning, and never too dark to work in. */
void ex_atmosphere_add_preview(ExFrame *frame, const ExWorld *world, double moment);
