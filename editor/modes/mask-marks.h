/* A set of tiles on the canvas. Drawing it costs what is in view; from afar, several tiles count as one. */
#pragma once

#include "document/mask.h"
#include "render/frame.h"

#define EX_AREA_COLOR UINT32_C(0x3584e4ff)
#define EX_AREA_FILL_COLOR UINT32_C(0x3584e424)

/* Outlines and fills @mask, which may be NULL, as if it had moved @by. Colours are 0xRRGGBBAA, or 0 for none.
 */
void ex_mark_mask(ExFrame *frame, const ExMask *mask, ExPoint by, uint32_t outline, uint32_t fill);

/* How many tiles each way it takes to cover at least @pixels of the view. It is a power of two. */
int ex_mark_get_span(const ExFrame *frame, int pixels);
