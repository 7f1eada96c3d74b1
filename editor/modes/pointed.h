/* What the pointer is on, as an operand without a name. Each gives NULL if there is nothing of its kind. */
#pragma once

#include "document/blanks.h"
#include "modes/editor.h"

/* By its role, if it has one. @placement may be NULL. */
ExOperand *ex_operand_new_placement(const ExPlacement *placement);

ExOperand *ex_pointed_find_someone(ExEditor *editor, const ExPointer *pointer);

/* The smallest mark, pile or building on a tile, of those that cover no more than @most tiles. */
ExOperand *ex_pointed_find_smallest(ExEditor *editor, const ExRecord *record, ExPoint tile, int most);

/* A region, a pile, its item or a building; or a character's type, team, role or first group. */
ExOperand *ex_pointed_find_named(ExEditor *editor, const ExRecord *named, const ExPointer *pointer);

/* A character, a pile, a point, a building, an area or a named region, in that order. */
ExOperand *ex_editor_find_pointed(ExEditor *self, const ExPointer *pointer);

/* Adds a mark to the open mission, or tells the user why not. */
ExOperand *ex_editor_add_mark(ExEditor *self, ExRect area);
