/* SetScene() and its five companions in the editor, where they add to a cutscene of the open chapter. The
 * document remembers the scene from one script to the next, so that they can be typed a line at a time. */
#pragma once

#include "schema/registry.h"

void ex_scene_functions_register(ExRegistry *registry);
