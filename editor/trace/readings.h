/* Testing conditions again, to see which of them hold and what they found. None of this changes the world. */
#pragma once

#include "story/ears.h"

typedef enum {
    EX_READING_HELD,
    EX_READING_FAILED,
    EX_READING_UNTESTED, /* it is switched off, or those before it had decided the matter */
} ExReadingOutcome;

typedef struct {
    ExReadingOutcome outcome; /* with any “not” applied */
    ExValue *found;           /* an object with the value of each operand that can vary; or NULL */
} ExReading;

/* An ExReading for each condition, followed by those of the conditions that it holds. Luck is as it was when
 * the plot had made @n_draws. */
GArray *ex_readings_take(const ExScope *scope, const GPtrArray *conditions, uint32_t n_draws);

/* Readings fit any conditions that have the same signature. */
uint64_t ex_readings_sign(const GPtrArray *conditions);

/* As ex_ear_matches(). */
bool ex_readings_match(const ExScope *scope, const ExEar *ear);
