/* Pointing at characters on the canvas. It finds only those who have a placement, which in the moment of a
 * play test not everyone has. */
#pragma once

#include "modes/editor.h"

bool ex_editor_has_placed(ExEditor *self, const ExCharacter *character);

/* As ex_scene_pick() and ex_scene_pick_box(), in the world in view. */
const ExCharacter *ex_editor_pick_character(ExEditor *self, ExVector point);
GPtrArray *ex_editor_pick_characters(ExEditor *self, ExVector from, ExVector to);
