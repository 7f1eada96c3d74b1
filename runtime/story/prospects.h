/* Whether the story will move on by itself, in a world where nothing else happens.
 *
 * Only time, luck, routines that are endless or are started again and again, and the variables that repeating
 * triggers count in can change there. */
#pragma once

#include "story/story.h"

/* Whether a trigger, a step that waits or a custom objective is due, or waits for one of those. A trigger
 * that repeats counts only if it can bring the mission nearer to its end. It changes nothing. */
bool ex_prospects_are_open(const ExStory *story);
