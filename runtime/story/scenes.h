/* Which scene of a cutscene is next, and when. A scene takes at least a tick, so no loop stops the world. */
#pragma once

#include "story/show.h"

/* Goes to the first scene whose conditions hold. */
void ex_scenes_begin(const ExShow *show);

/* Plays a tick. Returns a visit that is to be paid now, or NULL. */
const ExSceneClip *ex_scenes_step(const ExShow *show);

bool ex_scenes_are_over(const ExShow *show);

/* Whether the cutscene is certain to have nothing after the visit that it is paying. */
bool ex_scenes_end_with_visit(const ExShow *show);
