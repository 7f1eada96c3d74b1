/* What can be done to the current routine and its chosen point. Each is one step, and tells the user of any
 * error. */
#pragma once

#include "modes/editor.h"

/* A new routine becomes current. If characters are selected, it is their patrol. */
void ex_routines_add(ExEditor *editor);
void ex_routines_duplicate(ExEditor *editor);
void ex_routines_delete(ExEditor *editor);
void ex_routines_set_repeats(ExEditor *editor, int repeats);

/* Gives it to some placements, or takes it from them. @ids are int32_t, and ascend. */
void ex_routines_assign(ExEditor *editor, const GArray *ids, bool follow);
void ex_routines_assign_camera(ExEditor *editor, bool follows);

/* Adds a point and chooses it. @tile may be NULL. */
bool ex_routines_add_point(ExEditor *editor, guint index, const ExPoint *tile);
void ex_routines_delete_point(ExEditor *editor);

/* Towards the end of the list, or if @by is negative the start. */
void ex_routines_reorder_point(ExEditor *editor, int by);

/* NULL leaves it without a tile. */
void ex_routines_put_point(ExEditor *editor, const ExPoint *tile);
void ex_routines_set_target(ExEditor *editor, int64_t id);

/* Has it wait for a follower of @other to be at a point of that, or for NULL not wait. */
void ex_routines_link_point(ExEditor *editor, const ExRoutine *other, guint index);
