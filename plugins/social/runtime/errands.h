/* Turning the model's tasks into walking and animation, and telling it how each has ended.
 *
 * Someone goes to its target or its mark, and if the model still allows the action there, is shown doing it
 * for its duration. A target that has nothing better to do stops and attends. Any order, a cutscene's clip or
 * a fight ends an errand. A wanderer wanders again afterwards. */
#pragma once

#include "content/mark.h"
#include "social/runtime/errand.h"

/* Whether a mind has nothing under way, and no body that the game is using. */
bool ex_social_errands_is_free(const ExWorld *world, const ExSocialMind *mind);

/* For a mind that has just been given a task. */
void ex_social_errands_start(ExWorld *world, ExSocialMind *mind);

/* Ends whatever someone has under way: as done for EX_SOCIAL_ALLOWED, and otherwise as failed. */
void ex_social_errands_end(ExWorld *world, int64_t id, ExSocialRefusal outcome);

/* The same for someone whom an order or a cutscene takes over, or who is gone. */
void ex_social_errands_yield(ExWorld *world, int64_t id);

void ex_social_errands_step(ExWorld *world);
/* Only a few look for a route in one step. This is true while any of the rest has waited a second, and then
 * nobody should choose. */
bool ex_social_errands_are_behind(const ExWorld *world);

/* Whether anyone is doing what it was told to, and needs no report to finish. */
bool ex_social_errands_have_orders(const ExWorld *world);

/* society.c */

/* NULL unless the action has one, and the mission has it too. */
const ExMark *ex_social_find_mark(const ExWorld *world, const ExSocialAction *action);
/* Whom an action is done to when it is ordered for @target, which may be 0. */
int64_t ex_social_aim(const ExWorld *world, const ExSocialAction *action, int64_t target);
