/* The dialogue log: the lines of a game, with the answers that the player gave. It holds them as their author
 * wrote them, so it can be read in any language. It is no part of the world, and is not saved. That of a
 * history has the lines of the future too. */
#pragma once

#include "content/cast.h"
#include "session/history.h"
#include "sim/speech.h"

enum {
    EX_TRANSCRIPT_LINES = 200, /* that a player can look back over */
    EX_TRANSCRIPT_LINES_A_RUN = 10000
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
    char *member, *name, *type; /* its byline, in a form that outlasts the campaign */
    char *text;
    char *answer;   /* or NULL */
    int64_t number; /* as in speech.h */
} ExUtterance;

/* It borrows the name from @utterance. */
ExByline ex_utterance_get_byline(const ExUtterance *utterance, const ExCampaign *campaign);

/* NULL unless it has been given by the time of @world. */
const char *ex_utterance_get_answer(const ExUtterance *utterance, const ExWorld *world);

/* An array of ExUtterance, from the oldest. */
GArray *ex_transcript_new(void);

/* Call this before and after each tick. It keeps the latest @most lines, and none twice. */
void ex_transcript_hear(GArray *transcript, const ExWorld *world, guint most);

/* How many of its lines have been begun by the time of @world. */
guint ex_transcript_count_begun(const GArray *transcript, const ExWorld *world);

/* Forgets all that has yet to happen in @world. */
void ex_transcript_cut(GArray *transcript, const ExWorld *world);

/* The one that a history keeps, of the whole run. */
const GArray *ex_history_get_transcript(ExHistory *history);
