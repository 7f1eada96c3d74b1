/* How hard the player has chosen a game to be. It is settled when a world starts. */
#pragma once

#include "schema/record.h"

typedef enum {
    EX_DIFFICULTY_EASY,
    EX_DIFFICULTY_MEDIUM,
    EX_DIFFICULTY_HARD,
    EX_N_DIFFICULTIES
} ExDifficulty;

extern const ExChoice ex_difficulty_choices[];

/* A bit for each difficulty on which something is there. With none, it is there on all. */
typedef uint8_t ExDifficulties;

static inline bool ex_difficulties_have(ExDifficulties only_on, ExDifficulty difficulty)
{
    return only_on == 0 || (only_on >> difficulty & 1);
}

/* Whether two things are ever there together. */
static inline bool ex_difficulties_meet(ExDifficulties a, ExDifficulties b)
{
    return a == 0 || b == 0 || (a & b) != 0;
}

/* For whatever a mission places. @Type has a member "ExDifficulties only_on". */
#define EX_ONLY_ON_FIELD(Type) \
    EX_SUBSET(Type, only_on, N_("Difficulties"), .choices = ex_difficulty_choices, \
              .help = N_("It is left out on any other. With none given, it is there on all."))

/* That member of any record, or 0 if it has none. */
ExDifficulties ex_record_get_difficulties(const ExRecord *record, const void *data);

/* Reads what was given for --difficulty, and leaves the result alone if @text is NULL. The error is of
 * G_OPTION_ERROR. */
bool ex_difficulty_parse(const char *text, ExDifficulty *difficulty, GError **error);

/* That option, which stores its text in a char *. */
#define EX_DIFFICULTY_OPTION(text) \
    { \
        "difficulty", 0, 0, G_OPTION_ARG_STRING, (text), N_("How hard the game is; otherwise medium"), \
            "easy|medium|hard" \
    }
