/* A game whose mission and handlers are written out in the test. */
#pragma once

#include "support/support.h"

#define HANDLERS "scripts/handlers.lua"

/* Level sand of 40 × 30 tiles. @mission is some members of the mission's JSON. Either may be NULL. */
ExTestStage *prepare_game(const char *mission, const char *handlers);

/* The same, started. */
ExTestStage *start_game(const char *mission, const char *handlers);

/* Adds a chapter, as some members of its JSON with ' for ", on the map "start" unless they name another. */
void add_chapter(const ExTestStage *stage, const char *id, const char *members);

/* Gives the campaign a whole number. */
void share_variable(const ExTestStage *stage, const char *id);
void start_chapter(ExTestStage *stage, const char *id);

/* No handler may fail in these. */
void play_for(const ExTestStage *stage, guint ticks);
void play_to_rest(const ExTestStage *stage);

/* Asserts that a Lua expression is true in the game. */
#define assert_lua(stage, expression) \
    ex_test_stage_run((stage), "assert(%s, [==[%s]==])", (expression), (expression))

void assert_refused(const ExTestStage *stage, const char *script, const char *part_of_error);

/* Plays on for @ticks. Every @interval, a copy is saved and loaded, and must keep the same hash to the next.
 */
void assert_resumes_the_same(const ExTestStage *stage, guint ticks, guint interval);
