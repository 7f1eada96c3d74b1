/* What the world puts away for a place that the game is not in. Only travel.c changes it. */
#pragma once

#include "sim/world.h"

typedef struct {
    ExNode node;
    char *id; /* of the place */
    uint32_t tick;
    ExValue *vars;
    ExDirector director;
    GArray *standings;
    GPtrArray *relations;
    GPtrArray *groups;
    GPtrArray *troupes;
    /* The rest are only for a venue that was left. Of the plot, it has the clock, the triggers and the runs.
     */
    ExPlot plot;
    ExCalls calls;
    GPtrArray *tidings;
} ExAbsence;
