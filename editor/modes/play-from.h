/* Starting a play test from somewhere else than the chapter's beginning (session/origin.h), and starting
 * the last one again. */
#pragma once

#include "modes/editor.h"
#include "session/head-start.h"

/* Call this once, before the editor's first test. */
void ex_play_from_start(ExEditor *editor);

/* Ends any other test. @error is as in ex_editor_begin_history(). */
bool ex_editor_play_from(ExEditor *editor, const ExOrigin *origin, GError **error);

/* How the last test began, or NULL. */
const ExOrigin *ex_editor_get_last_origin(ExEditor *editor);

/* Without a last one, it is the open chapter from its beginning. */
bool ex_editor_play_again(ExEditor *editor, GError **error);

/* The tile under the pointer, or else in the middle of the view; on the map either way. */
ExPoint ex_editor_find_here(ExEditor *editor);

/* These three are for the open chapter, on the editor's difficulty, and tell the user of any failure. The
 * first brings the selected characters, or else the player's. A @scene of 0 is the cutscene's beginning. */
void ex_editor_play_from_tile(ExEditor *editor, ExPoint tile);
void ex_editor_play_from_phase(ExEditor *editor, const char *phase);
void ex_editor_play_from_scene(ExEditor *editor, const char *cutscene, int32_t scene);
