/* Lines, arrows and handles that stand out on any ground. Points are in map pixels, and colours 0xRRGGBBAA.
 */
#pragma once

#include "player/view.h"

/* Joins @count points. */
void ex_mark_path(ExFrame *frame, const ExVector *points, guint count, uint32_t color);
void ex_mark_arrow(ExFrame *frame, ExVector from, ExVector to, uint32_t color);
void ex_mark_cross(ExFrame *frame, ExVector at, uint32_t color);

/* A circle whose radius is in tiles. */
void ex_mark_ring(ExFrame *frame, ExVector centre, double radius, uint32_t color);

/* Black or white, whichever can be read on @plate, which is 0xRRGGBB. */
uint32_t ex_mark_choose_ink(uint32_t plate);

/* A diamond that can be dragged. */
void ex_mark_handle(ExFrame *frame, ExVector at, uint32_t color);

/* In view pixels. */
double ex_mark_measure(const ExCamera *camera, ExVector a, ExVector b);

/* Whether a handle on a tile is under the pointer. */
bool ex_mark_is_touched(const ExCamera *camera, ExPoint handle, const ExPointer *pointer);
