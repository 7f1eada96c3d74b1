/* The Scenes mode: which cutscene of the open mission is being staged, what is chosen in it, and where its
 * playhead is.
 *
 * The editor announces EX_CHANGED_SELECTION for the first two, EX_CHANGED_POINTER for the playhead, and
 * EX_CHANGED_WORLD when a new rehearsal has changed the schedule. */
#pragma once

#include "document/schedule.h"
#include "modes/editor.h"

/* NULL if the mission has none. It lasts until the next edit. */
const ExCutscene *ex_scenes_get_cutscene(ExEditor *editor);
char *ex_scenes_dup_address(ExEditor *editor);
void ex_scenes_open(ExEditor *editor, const char *cutscene);

/* NULL without a cutscene. It lasts until the next edit, or until the main loop runs. */
const ExSchedule *ex_scenes_get_schedule(ExEditor *editor);

/* The id of the chosen scene or clip, or 0. Of several clips, it is the one that was chosen last. */
int32_t ex_scenes_get_chosen(ExEditor *editor);
char *ex_scenes_dup_chosen_address(ExEditor *editor);

/* The int32_t ids of one scene, or of any number of clips. */
const GArray *ex_scenes_list_chosen(ExEditor *editor);
bool ex_scenes_is_chosen(ExEditor *editor, int32_t id);

/* Chooses that alone, or nothing for 0, and moves the playhead to its start. */
void ex_scenes_choose(ExEditor *editor, int32_t id);

/* These two leave the playhead where it is. */
void ex_scenes_choose_several(ExEditor *editor, const int32_t *ids, guint count);
void ex_scenes_toggle_clip(ExEditor *editor, int32_t id);

/* A position of the schedule. */
int32_t ex_scenes_get_playhead(ExEditor *editor);
void ex_scenes_set_playhead(ExEditor *editor, int32_t position);

bool ex_scenes_is_playing(ExEditor *editor);
void ex_scenes_set_playing(ExEditor *editor, bool playing);

bool ex_scenes_looks_through_camera(ExEditor *editor);
void ex_scenes_look_through_camera(ExEditor *editor, bool looks);

/* Which answer of a choice is rehearsed, from 1. */
int32_t ex_scenes_get_answer(ExEditor *editor, int32_t clip);
void ex_scenes_set_answer(ExEditor *editor, int32_t clip, int32_t answer);

/* Whether the last edit has yet to be rehearsed. */
bool ex_scenes_is_rehearsing(ExEditor *editor);

/* Why the rehearsal could not start or did not end, or NULL. */
const GError *ex_scenes_get_failure(ExEditor *editor);

/* The rehearsal's world at the playhead, or NULL. It lasts until the playhead moves or the main loop runs. */
const ExWorld *ex_scenes_get_world(ExEditor *editor);

/* Fills a frame with that world, and returns false if there is none to show. */
bool ex_scenes_fill_frame(ExEditor *editor, ExFrame *frame);

/* Whether the chosen clip wants its text typed next. It says so once. */
bool ex_scenes_take_prompt(ExEditor *editor);
