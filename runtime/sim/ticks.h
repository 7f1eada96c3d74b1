/* The world's unit of time. */
#pragma once

#include <stdint.h>

enum {
    EX_TICKS_A_SECOND = 30,
    EX_LAST_TICK = INT32_MAX
};

/* The nearest number of ticks. */
static inline uint32_t ex_ticks_from_ms(int32_t ms)
{
    return (uint32_t)(((int64_t)ms * EX_TICKS_A_SECOND + 500) / 1000);
}
