/* What a writer does to the cutscene of the Scenes mode. Each edit is one step, and tells the user of any
 * error. What is added goes at the playhead, and is then chosen. */
#pragma once

#include "document/recut.h"
#include "modes/editor.h"

/* Makes the edit, unless the mode's layer is locked. */
bool ex_scenes_apply(ExEditor *editor, const ExRecut *recut, const char *label);

void ex_scenes_add_cutscene(ExEditor *editor);

/* @preset is as ex_scene_clip_new_preset() takes it. The clip is for @billing or, if that is NULL, for each
 * of the selected actors. */
void ex_scenes_add(ExEditor *editor, const char *preset, const char *billing);

/* These four are for the selected actors. @preset is "walk" or "place". */
void ex_scenes_move_actors(ExEditor *editor, const char *preset, ExPoint by);
void ex_scenes_add_action(ExEditor *editor, const char *action);
void ex_scenes_add_facing(ExEditor *editor, int32_t facing);
void ex_scenes_add_following(ExEditor *editor);

void ex_scenes_move_goal(ExEditor *editor, int32_t clip, ExPoint to);

/* Has the chosen shot show what the view does. */
void ex_scenes_reframe(ExEditor *editor);

/* Moves or copies the chosen clips by some ticks. Those in the row @from go to the actor of the row @to. */
void ex_scenes_shift(ExEditor *editor, int32_t by, guint from, guint to, bool copies);
void ex_scenes_trim(ExEditor *editor, int32_t clip, int32_t start, int32_t end);

void ex_scenes_add_scene(ExEditor *editor);
void ex_scenes_split(ExEditor *editor);
void ex_scenes_move_scene(ExEditor *editor, int32_t scene, guint index);

/* These work on the chosen clips, or on the chosen scene. */
void ex_scenes_cut(ExEditor *editor);
void ex_scenes_copy(ExEditor *editor);
void ex_scenes_paste(ExEditor *editor);
void ex_scenes_duplicate(ExEditor *editor);
void ex_scenes_delete(ExEditor *editor);
void ex_scenes_choose_all(ExEditor *editor);

/* Opens the stage of a change of map, and has the text of anything else typed. */
void ex_scenes_activate(ExEditor *editor);

bool ex_scenes_take_key(ExEditor *editor, guint keyval);
