/* The dialogue log: the latest lines of a game, with the answers that the player gave. It holds them as their
 * author wrote them, so it can be read in any language. It is no part of the world, and is not saved. */
#pragma once

#include "content/cast.h"
#include "sim/speech.h"

enum {
    EX_TRANSCRIPT_LINES = 200
};

/* Who says a line, in a form that outlasts the character. For the narrator it is empty. */
typedef struct {
    const ExCastMember *member;  /* it goes before... */
    char *name;                  /* ...the character's own, which goes before... */
    const ExCharacterType *type; /* ...that of its type */
} ExByline;

/* It borrows the name from the world. */
ExByline ex_byline_find(const ExWorld *world, const ExLine *line);

/* In the campaign's language; NULL for the narrator. */
const char *ex_byline_get_label(const ExByline *byline, const ExCampaign *campaign);

typedef struct {
    ExByline byline;
    char *text;
    char *answer;   /* or NULL */
    int64_t number; /* as in speech.h */
} ExUtterance;

/* An array of ExUtterance, from the oldest. */
GArray *ex_transcript_new(void);

/* Call this before and after each tick. */
void ex_transcript_hear(GArray *transcript, const ExWorld *world);
