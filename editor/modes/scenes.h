/* The Scenes mode: which cutscene of the open mission is being staged, and what is chosen in it.
 *
 * The editor announces EX_CHANGED_SELECTION when either changes. */
#pragma once

#include "content/cutscene.h"
#include "modes/editor.h"

/* NULL if the mission has none. It lasts until the next edit. */
const ExCutscene *ex_scenes_get_cutscene(ExEditor *editor);
char *ex_scenes_dup_address(ExEditor *editor);
void ex_scenes_open(ExEditor *editor, const char *cutscene);

/* The id of the chosen scene or clip, or 0. Of several clips, it is the one that was chosen last. */
int32_t ex_scenes_get_chosen(ExEditor *editor);

/* Chooses that alone, or nothing for 0, and moves the playhead to its start. */
void ex_scenes_choose(ExEditor *editor, int32_t id);
