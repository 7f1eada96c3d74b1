/* The open terrain patch. While there is one, the canvas shows it switched on, and Tiles, Elevation, Features
 * and Buildings edit it instead of the map. It closes on going to any other mode. */
#pragma once

#include "document/patches.h"
#include "modes/editor.h"

/* NULL if none is open. It lasts until the next edit. */
const ExPatch *ex_patches_get_open(ExEditor *editor);

/* Opens a patch of the mission, or closes the open one if @id is NULL. */
void ex_patches_open(ExEditor *editor, const char *id);

/* These two work on the open one, and adding opens the new one. */
void ex_patches_add(ExEditor *editor);
void ex_patches_delete(ExEditor *editor);
void ex_patches_rename(ExEditor *editor, const char *id);

/* Whether the canvas shows a patch while it is not open: as at the start, unless that has been set here. */
bool ex_patches_is_previewed(ExEditor *editor, const ExPatch *patch);
void ex_patches_set_previewed(ExEditor *editor, const ExPatch *patch, bool previewed);

/* For what can only change the map's own tiles. Tells the user why not, if a patch is open. */
bool ex_patches_may_edit_map(ExEditor *editor);

/* For editor.c and canvas.c. */

/* Shallow twins of the mission's patches, which are on if the canvas shows them. */
GPtrArray *ex_patches_list_shown(ExEditor *editor);

/* The first sends what the gesture paints to any open patch. It returns false if that is locked. */
bool ex_patches_begin_gesture(ExEditor *editor, const ExTool *tool);
void ex_patches_end_gesture(ExEditor *editor, bool keep);
