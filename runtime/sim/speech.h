/* Lines of dialogue, shown one after another. The world holds the text as the author wrote it, which
 * is its message id, so no translation or voice can change how long a line lasts. */
#pragma once

#include "sim/world.h"

enum {
    EX_NARRATOR = 0
};

typedef struct {
    ExNode node;
    int64_t speaker; /* or EX_NARRATOR */
    char *text;
    char *voice;
    uint32_t end; /* the tick at which it goes, or 0 while it waits its turn */
} ExLine;

extern const ExRecord ex_line_record;
extern const ExEventType ex_said_event;

/* The line on the screen, or NULL. */
const ExLine *ex_speech_get_line(const ExWorld *world);

/* Adds a line after any that are waiting, and returns its number, which counts from 1. @voice is the path of
 * a sound file, or NULL. */
uint32_t ex_speech_say(ExWorld *world, int64_t speaker, const char *text, const char *voice);

static inline int64_t ex_speech_count_ended(const ExWorld *world)
{
    return (int64_t)world->n_lines - world->speech->len;
}

/* Whether the line with @number has come and gone. With no line waiting, any has. */
static inline bool ex_speech_is_over(const ExWorld *world, uint32_t number)
{
    return world->speech->len == 0 || number <= ex_speech_count_ended(world);
}

void ex_speech_step(ExWorld *world);
void ex_speech_register(ExRegistry *registry);
