/* How the editor answers a play test's requests: with the player's own screens, laid over the view. Its
 * saved games are kept apart from a player's. Private to the editor. */
#pragma once

#include "modes/editor.h"

/* Call these as each play test begins, and before it ends. */
void ex_play_screens_attach(ExEditor *editor);
void ex_play_screens_detach(ExEditor *editor);

/* Takes @session, which comes from a saved game, and plays it as a test. */
void ex_play_screens_take_up(ExEditor *editor, ExSession *session);
