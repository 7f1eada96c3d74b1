/* Winning and losing. The first verdict stands. It becomes the world's outcome, which ends the game, only
 * once the closing lines and cutscenes are over. */
#pragma once

#include "story/story.h"

extern const ExEventType ex_won_event;
extern const ExEventType ex_lost_event;

static inline bool ex_verdict_is_given(const ExWorld *world)
{
    return world->plot.standing != EX_STANDING_OPEN;
}

/* @text may be NULL. Giving the same verdict again only changes that. */
void ex_verdict_give(ExWorld *world, ExObjectiveStanding standing, const char *text);

void ex_verdict_step(const ExStory *story);
void ex_verdict_register(ExRegistry *registry);
