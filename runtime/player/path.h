/* A path that the player is programming. It is no part of the world until it is given, as a routine. */
#pragma once

#include "render/camera.h"
#include "sim/world.h"

typedef struct {
    ExPoint tile;
    const ExAction *action; /* or NULL */
    int64_t target;         /* of the action: a character, a pile or EX_NOBODY */
    int32_t duration_ms;    /* it is only ever inherited */
    int origin;             /* its index in the routine that it was taken from, or -1 */
} ExWaypoint;

typedef struct {
    GArray *points; /* ExWaypoint */
    guint current;  /* the index of the one that is worked on; 0 while there is none */
    bool loops;
    bool is_changed;
    int64_t walker; /* whose routine it began as */
} ExPath;

/* It starts as what is left of the routine that @walker follows, if any, with its last point as the current
 * one. */
ExPath *ex_path_new(const ExWorld *world, const ExCharacter *walker);
void ex_path_free(ExPath *path);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExPath, ex_path_free)

static inline ExWaypoint *ex_path_get_point(const ExPath *path, guint index)
{
    return &g_array_index(path->points, ExWaypoint, index);
}

/* Puts a point after the current one, which it becomes. */
void ex_path_add(ExPath *path, ExPoint tile);

/* These three do nothing to a path without points. Steps go round from its end to its start. */
void ex_path_step(ExPath *path, int step);
void ex_path_remove(ExPath *path);
void ex_path_set_action(ExPath *path, const ExAction *action, int64_t target);

void ex_path_toggle_loop(ExPath *path);

/* The index of a point within @reach of @at, or -1. The current one goes before any under it. */
int ex_path_pick(const ExPath *path, ExVector at, double reach);

/* The argument of start_routine(), or NULL if there is nowhere to go. Its walker has gone on meanwhile, and
 * is not sent back to the points that it has passed, except by a loop. */
ExValue *ex_path_write(const ExPath *path, const ExWorld *world);
