/* Pointing at the map to fill in a blank. It takes over the pointer in any mode, until a click, a drag or
 * Esc. */
#pragma once

#include "document/blanks.h"
#include "modes/editor.h"

/* @operand has its source, and no name. It is NULL if the user gave up. It is called within an undo step,
 * which also has any mark or group that was made for it. */
typedef void (*ExPointedAt)(const ExOperand *operand, gpointer data);

/* For EX_SORT_TILE: a tile, a mark or a character. For EX_SORT_AREA: a mark, which a drag makes. For
 * characters: one, or a group that a drag round several makes. For EX_SORT_NAME: one of @named. */
void ex_editor_pick(ExEditor *self, ExSort sort, const ExRecord *named, ExPointedAt picked, gpointer data,
                    GDestroyNotify free_data);

/* Whether there is anything on a map to point at for such a blank. */
bool ex_sort_can_be_picked(ExSort sort, const ExRecord *named);

/* Gives up, and returns whether anything was being picked. */
bool ex_editor_stop_picking(ExEditor *self);
bool ex_editor_is_picking(ExEditor *self);
