/* Plays cutscenes, one at a time. Skipping is only running the same ticks without showing them. */
#pragma once

#include "content/cutscene.h"
#include "story/story.h"

/* Whether a tick would bring a skip nearer its end: a cutscene is under way, no question is open, and nothing
 * has failed. Whoever skips runs ticks for as long as this holds. */
bool ex_performer_can_skip(const ExWorld *world);
