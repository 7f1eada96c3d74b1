/* A timing wheel: when each slot is next due. It is a byte for each, which is small enough to stay in
 * the processor's cache, and gives the slots of a tick in order, whatever the order they were set in. */
#pragma once

#include <glib.h>
#include <stdint.h>

enum {
    EX_WHEEL_TICKS = 64
};

/* It starts as zeros. */
typedef struct {
    uint8_t *marks; /* 0, or 1 + a tick of the turn */
    guint length;
    guint n_set[EX_WHEEL_TICKS]; /* since each tick last came round */
} ExWheel;

void ex_wheel_clear(ExWheel *wheel);

/* Private: makes room for @slot. */
void ex_wheel_grow(ExWheel *wheel, guint slot);

/* Replaces any tick that the slot had. It is also given at whole turns before that. */
static inline void ex_wheel_set(ExWheel *wheel, guint slot, uint32_t tick)
{
    if (G_UNLIKELY(slot >= wheel->length))
        ex_wheel_grow(wheel, slot);
    wheel->marks[slot] = (uint8_t)(1 + tick % EX_WHEEL_TICKS);
    wheel->n_set[tick % EX_WHEEL_TICKS]++;
}

/* Moves the slots that are due at @tick into @slots, an array of guint. */
void ex_wheel_take(ExWheel *wheel, uint32_t tick, GArray *slots);
