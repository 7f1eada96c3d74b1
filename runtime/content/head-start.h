/* A start that is not a chapter's beginning: in a phase, in a scene, or with some characters somewhere else.
 *
 * It says where to get to and not when, and so still holds after the chapter is edited. */
#pragma once

#include "schema/record.h"

typedef struct {
    ExNode node;
    char *phase;    /* or NULL */
    char *cutscene; /* or NULL */
    int32_t scene;  /* of that; 0 for its beginning */
    int32_t x, y;   /* where characters are brought, or EX_UNSET */
    /* Who is brought. With neither, it is all who take the player's orders. */
    GArray *placements; /* their int64_t ids */
    GPtrArray *cast;    /* whoever of these nobody plays here is made */
    char *script;       /* Lua that is run last, or NULL; with it, a plugin's part of the game is reached */
} ExHeadStart;

extern const ExRecord ex_head_start_record;

static inline bool ex_head_start_has_tile(const ExHeadStart *start)
{
    return start->x != EX_UNSET && start->y != EX_UNSET;
}

/* False for the chapter's beginning. */
static inline bool ex_head_start_is_given(const ExHeadStart *start)
{
    return start->phase || start->cutscene || start->script || ex_head_start_has_tile(start);
}
