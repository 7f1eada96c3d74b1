/* Going round those who will not make way, of whom flow fields know nothing.
 *
 * A character's detour holds its next steps, three bits each with the first lowest, under a bit that
 * marks their end. It is 0 when there is none. */
#pragma once

#include "sim/walker.h"

enum {
    EX_DETOUR_BITS = 3,
    EX_DETOUR_SPENT = 1
};

typedef enum {
    EX_DETOUR_SHORT,        /* over free tiles, and only a few */
    EX_DETOUR_OPEN,         /* over free tiles alone */
    EX_DETOUR_PAST_FRIENDS, /* also those of friends who may make way */
} ExDetourKind;

/* The start of the shortest walk to a tile nearer than the walker has ever been, or to an exit; or 0. */
uint32_t ex_detour_find(const ExWalker *walker, ExDetourKind kind);

static inline int ex_detour_get_way(uint32_t detour)
{
    return (int)(detour % EX_WAYS);
}
