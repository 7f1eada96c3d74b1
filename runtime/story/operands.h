/* The values of operands. Null means that there is nobody, or nothing, to be had just now. */
#pragma once

#include "story/story.h"

/* As it is, for an operand that does not name some characters. */
ExValue *ex_operand_read(const ExScope *scope, const ExOperand *operand, GError **error);

/* As @parameter wants it: a character's tile for a tile, the first of a group for one character, and so on. A
 * tile is [x, y], and an area [x, y, width, height]. */
ExValue *ex_operand_evaluate(const ExScope *scope, const ExOperand *operand, const ExParameter *parameter,
                             GError **error);
