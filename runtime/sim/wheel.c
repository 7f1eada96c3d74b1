#include "sim/wheel.h"

#include <string.h>

enum {
    MARKS_A_GROUP = 64
};

#define EACH_BYTE UINT64_C(0x0101010101010101)

void ex_wheel_clear(ExWheel *wheel)
{
    g_free(wheel->marks);
    *wheel = (ExWheel){0};
}

void ex_wheel_grow(ExWheel *wheel, guint slot)
{
    const guint length = ((slot + slot / 8) / MARKS_A_GROUP + 1) * MARKS_A_GROUP;

    wheel->marks = g_realloc(wheel->marks, length);
    memset(wheel->marks + wheel->length, 0, length - wheel->length);
    wheel->length = length;
}

/* A bit for each of a group's marks that is @mark. It compares eight at a time. */
static uint64_t match_group(const uint8_t *marks, uint8_t mark)
{
    uint64_t found = 0;

#pragma GCC unroll 8
    for (int first = 0; first < MARKS_A_GROUP; first += 8) {
        uint64_t eight;

        memcpy(&eight, marks + first, sizeof eight);
        /* No mark has its top bit set, so adding 127 sets it in just those that differ. */
        const uint64_t same =
            ~((GUINT64_FROM_LE(eight) ^ EACH_BYTE * mark) + EACH_BYTE * 127) >> 7 & EACH_BYTE;
        found |= (same * UINT64_C(0x0102040810204080) >> 56) << first;
    }
    return found;
}

void ex_wheel_take(ExWheel *wheel, uint32_t tick, GArray *slots)
{
    const guint most = wheel->n_set[tick % EX_WHEEL_TICKS];
    guint count = 0;

    g_array_set_size(slots, most);
    for (guint first = 0; count < most && first < wheel->length; first += MARKS_A_GROUP) {
        uint64_t due = match_group(wheel->marks + first, (uint8_t)(1 + tick % EX_WHEEL_TICKS));

        for (; due != 0; due &= due - 1) {
            const guint slot = first + (guint)__builtin_ctzll(due);

            wheel->marks[slot] = 0;
            g_array_index(slots, guint, count++) = slot;
        }
    }
    g_array_set_size(slots, count);
    wheel->n_set[tick % EX_WHEEL_TICKS] = 0;
}
