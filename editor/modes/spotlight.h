/* Shows on the map what an operand names. */
#pragma once

#include "modes/editor.h"

/* Outlines it. @color is 0xRRGGBB. Returns the tiles of the first thing that it names, or none. */
ExRect ex_spotlight_mark(ExEditor *editor, ExFrame *frame, const ExOperand *operand, uint32_t color);

/* Makes a copy of @operand stand out in any mode, until this is called with NULL. */
void ex_spotlight_flash(ExEditor *editor, const ExOperand *operand);

void ex_spotlight_draw(ExEditor *editor, ExFrame *frame);
