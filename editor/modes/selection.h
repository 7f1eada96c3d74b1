/* The selected characters. A crowd is selected as a whole. */
#pragma once

#include "modes/editor.h"

bool ex_selection_has(const ExEditor *editor, int32_t id);

/* Adds the placements that these ExCharacters came from. */
void ex_selection_add(ExEditor *editor, const GPtrArray *characters);
void ex_selection_toggle(ExEditor *editor, int32_t id);

/* These select some ExPlacements, or one or for 0 none, in place of the others. */
void ex_selection_take(ExEditor *editor, const GPtrArray *placements);
void ex_selection_take_one(ExEditor *editor, int32_t id);
void ex_selection_take_all(ExEditor *editor);
void ex_selection_clear(ExEditor *editor);

/* Forgets those who are no longer in the mission. */
void ex_selection_drop_missing(ExEditor *editor);

/* The selected ExPlacements, in the mission's order. The array borrows them. */
GPtrArray *ex_selection_list(ExEditor *editor);

/* NULL unless exactly one is selected. */
const ExPlacement *ex_selection_get_only(ExEditor *editor);

/* Itself, or the first of its crowd. NULL for a stray. */
const ExCharacter *ex_placement_find_character(const ExWorld *world, const ExPlacement *placement);

/* The id of the placement under the pointer, or 0. */
int32_t ex_selection_pick(ExEditor *editor, const ExPointer *pointer);

/* Where a placement is shown. Someone whose tile has become impassable stands nearby. A stray, which
 * cannot be placed at all, is a red mark on the nearest part of the map. */
ExRect ex_selection_get_shown_area(ExEditor *editor, const ExPlacement *placement);

/* Both tell the user of whatever named those who go. @ids are int32_t, and ascend. */
void ex_editor_delete_placements(ExEditor *editor, const GArray *ids);
void ex_selection_delete(ExEditor *editor);

/* Adds everyone to the frame, with the selection marked. */
void ex_selection_draw(ExEditor *editor, ExFrame *frame);
