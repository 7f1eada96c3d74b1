/* What the status bar says when no control is pointed at: what has just happened to the player's people, or
 * else what they can do next. */
#pragma once

#include "player/commander.h"

/* It starts as zeros. */
typedef struct {
    char *notice;
    uint32_t notice_end; /* a tick */
} ExPrompter;

void ex_prompter_clear(ExPrompter *prompter);

void ex_prompter_tell(ExPrompter *prompter, const ExWorld *world, const char *notice);

/* Call this after each tick. */
void ex_prompter_hear(ExPrompter *prompter, const ExWorld *world);

/* What the next click is for, while the commander has an aim or a path; otherwise NULL. */
const char *ex_prompter_get_instruction(const ExCommander *commander);

/* @hovering is what a click would do. *@is_news tells whether it deserves more than a glance. */
const char *ex_prompter_get_text(const ExPrompter *prompter, const ExCommander *commander,
                                 const ExIntent *hovering, bool *is_news);
