/* How hard the player has chosen a game to be. It is settled when a world starts. */
#pragma once

#include "schema/record.h"

typedef enum {
    EX_DIFFICULTY_EASY,
    EX_DIFFICULTY_MEDIUM,
    EX_DIFFICULTY_HARD,
} ExDifficulty;

extern const ExChoice ex_difficulty_choices[];

/* Reads what was given for --difficulty, and leaves the result alone if @text is NULL. The error is of
 * G_OPTION_ERROR. */
bool ex_difficulty_parse(const char *text, ExDifficulty *difficulty, GError **error);

/* That option, which stores its text in a char *. */
#define EX_DIFFICULTY_OPTION(text) \
    { \
        "difficulty", 0, 0, G_OPTION_ARG_STRING, (text), N_("How hard the game is; otherwise medium"), \
            "easy|medium|hard" \
    }
