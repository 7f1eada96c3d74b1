/* A line of speech as the player gets it: in the campaign's chosen language, and for long enough to read. */
#pragma once

#include "sim/speech.h"

/* Its text and an answer, which may be NULL, and last as ex_translate() has it. */
const char *ex_line_translate(const ExWorld *world, const ExLine *line);
const char *ex_line_translate_answer(const ExWorld *world, const ExLine *line, guint index);

/* How much longer its translation takes to read than the world gives it. The game waits for that long before
 * the tick at which the line would go. */
int ex_line_get_overtime_ms(const ExWorld *world, const ExLine *line);
