/* When objectives are judged, and what follows from them.
 *
 * Deaths and departures are tallied as they happen. The living are counted only on some ticks of the clock,
 * after the triggers of that tick, and never while a cutscene plays. */
#pragma once

#include "story/story.h"

/* Fits the plot's phase, objectives and counters to the mission. It changes nothing if they fit. */
void ex_judging_join(ExStory *story);

/* These four are as in story.h. */
void ex_judging_start(ExStory *story);
void ex_judging_hear(ExStory *story, const ExEvent *event);
void ex_judging_step(ExStory *story);
bool ex_judging_is_at_rest(const ExStory *story);
