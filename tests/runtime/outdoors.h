/* What the tests of weather, shroud, hazards and animations share. */
#pragma once

#include "support/support.h"

/* Sets a field of the stage's mission from JSON, before its game starts. */
void set_mission(ExTestStage *stage, const char *key, const char *json);

ExWorld *start_on(ExTestStage *stage, ExDifficulty difficulty);

/* Cuts the map into strips @width tiles wide, which are the regions 1, 2 and so on. */
void cut_strips(ExTestStage *stage, int width);

/* Runs some ticks, and returns how many events of a type they reported. @last may be NULL. */
int count_events(ExWorld *world, int ticks, const ExEventType *type, ExEvent *last);

/* Checks that a saved copy of the game goes on as the game does, for some ticks. */
void assert_resumes(ExTestStage *stage, int ticks);

/* Checks that the game, saved as it is, is refused with an error that mentions @part. */
void assert_save_refused(ExTestStage *stage, const char *part);

void assert_script_fails(ExTestStage *stage, const char *script, const char *part);
