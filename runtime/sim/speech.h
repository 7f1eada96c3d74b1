/* Lines of dialogue, shown one after another. The world holds the text as the author wrote it, which
 * is its message id, so no translation can change how long a line lasts. */
#pragma once

#include "sim/world.h"

typedef struct {
    ExNode node;
    int64_t speaker;
    char *text;
    uint32_t end; /* the tick at which it goes, or 0 while it waits its turn */
} ExLine;

extern const ExRecord ex_line_record;
extern const ExEventType ex_said_event;

/* The line on the screen, or NULL. */
const ExLine *ex_speech_get_line(const ExWorld *world);

void ex_speech_step(ExWorld *world);
void ex_speech_register(ExRegistry *registry);
