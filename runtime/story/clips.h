/* What each kind of clip does, and when it is over. A visit is the performer's own to pay. */
#pragma once

#include "story/show.h"

/* These two return whether the clip is over, and may then set @trouble. */
bool ex_clips_start(const ExShow *show, const ExSceneClip *clip, ExTake *take, ExTrouble *trouble);
bool ex_clips_continue(const ExShow *show, const ExSceneClip *clip, ExTake *take, ExTrouble *trouble);

/* Stops waiting for one that is playing. Whoever walks or acts goes on. */
ExTrouble ex_clips_abandon(const ExShow *show, const ExSceneClip *clip);

/* Takes away the still picture, if the cutscene has put one up. */
void ex_clips_clear_still(const ExShow *show);
