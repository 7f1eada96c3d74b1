/* A timing wheel: for each of the next ticks, the set of slots that are due. A set is a row of bits, so
 * it gives its slots in order, whatever the order in which they were added. */
#pragma once

#include <glib.h>
#include <stdint.h>

enum {
    EX_WHEEL_TICKS = 64
};

typedef struct {
    uint64_t *words;
    guint n_words;
    guint n_added;
} ExSpoke;

/* It starts as zeros. */
typedef struct {
    ExSpoke spokes[EX_WHEEL_TICKS];
} ExWheel;

void ex_wheel_clear(ExWheel *wheel);

/* Private: makes room for @slot. */
void ex_spoke_grow(ExSpoke *spoke, guint slot);

/* Ticks that are a whole turn apart share a set. */
static inline void ex_wheel_add(ExWheel *wheel, uint32_t tick, guint slot)
{
    ExSpoke *spoke = &wheel->spokes[tick % EX_WHEEL_TICKS];

    if (G_UNLIKELY(slot / 64 >= spoke->n_words))
        ex_spoke_grow(spoke, slot);
    spoke->words[slot / 64] |= UINT64_C(1) << slot % 64;
    spoke->n_added++;
}

/* Empties the set of @tick into @slots, an array of guint. */
void ex_wheel_take(ExWheel *wheel, uint32_t tick, GArray *slots);
