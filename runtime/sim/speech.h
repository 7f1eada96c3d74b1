/* Lines of dialogue and questions, shown one after another. The world holds the text as the author wrote it,
 * which is its message id, so no translation or voice can change how long a line lasts. A question stays
 * until an order answers it. */
#pragma once

#include "content/block.h"
#include "sim/world.h"

enum {
    EX_NARRATOR = 0
};

typedef struct {
    ExNode node;
    int64_t speaker; /* EX_NARRATOR for anyone who is not on the stage */
    char *cast;      /* the member who speaks, if it is one */
    char *text;
    char *voice;
    char *mood;
    char *id;           /* what a question's event calls it */
    char *variable;     /* for the number of the answer */
    GPtrArray *answers; /* ExReply; a question has some. NULL will do for ex_speech_add() */
    int32_t ms;         /* or 0, for as long as it takes to read */
    int32_t chosen;     /* from 1; the line goes in the next tick */
    uint32_t end;       /* the tick at which it goes, or 0 while it waits its turn */
} ExLine;

extern const ExRecord ex_line_record;
extern const ExEventType ex_said_event;
extern const ExEventType ex_answered_event;

/* The line on the screen, or NULL. */
const ExLine *ex_speech_get_line(const ExWorld *world);

/* The same, if it is a question that has yet to be answered. */
const ExLine *ex_speech_get_question(const ExWorld *world);

/* Whether the line on the screen came with the last tick. */
bool ex_speech_has_just_begun(const ExWorld *world);

int ex_speech_get_reading_ms(const ExCampaign *campaign, const char *text);

/* Adds a copy of @line after any that are waiting, and returns its number, which counts from 1. */
uint32_t ex_speech_add(ExWorld *world, const ExLine *line);

/* The same for a plain one. @voice is the path of a sound file, or NULL. */
uint32_t ex_speech_say(ExWorld *world, int64_t speaker, const char *text, const char *voice);

static inline int64_t ex_speech_count_ended(const ExWorld *world)
{
    return (int64_t)world->n_lines - world->speech->len;
}

/* Of the line on the screen, or 0. */
static inline int64_t ex_speech_get_line_number(const ExWorld *world)
{
    return ex_speech_get_line(world) ? ex_speech_count_ended(world) + 1 : 0;
}

/* Whether the line with @number has come and gone. With no line waiting, any has. */
static inline bool ex_speech_is_over(const ExWorld *world, uint32_t number)
{
    return world->speech->len == 0 || number <= ex_speech_count_ended(world);
}

void ex_speech_step(ExWorld *world);
void ex_speech_register(ExRegistry *registry);
