/* The signs that show the player a map's exits. runtime/stepping.h says which have one. */
#pragma once

#include "render/frame.h"
#include "sim/world.h"

#include <cairo.h>

void ex_roleplay_exit_signs_add(ExFrame *frame, const ExWorld *world);

/* For the minimap. @cr and @pixel are in tiles. */
void ex_roleplay_exit_signs_chart(cairo_t *cr, const ExWorld *world, double pixel);
