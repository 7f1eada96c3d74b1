/* What a mapmaker adds in ink. Each is drawn round the origin. */
#pragma once

#include "poster.h"

#define INK 0x4a2c17

void draw_compass(cairo_t *cr, float radius);
void draw_pyramid(cairo_t *cr, float height);
void draw_peak(cairo_t *cr, float height);
void draw_waves(cairo_t *cr);

/* This one has the origin at its top left. */
void draw_frame(cairo_t *cr, float width, float height);
