/* The clips in which actors do an action, so many times or for so long. */
#pragma once

#include "story/show.h"

/* As in actors.h. */
bool ex_gestures_start(const ExShow *show, const ExSceneClip *clip, ExTake *take, ExTrouble *trouble);
bool ex_gestures_continue(const ExShow *show, const ExSceneClip *clip, ExTake *take, ExTrouble *trouble);
