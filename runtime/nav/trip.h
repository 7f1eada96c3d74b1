/* What becomes of a character that is sent from one tile to another, with nobody in its way. */
#pragma once

#include "nav/navigator.h"

/* Overrides that lead in a circle steer one trip no more often than this. */
enum {
    EX_MOST_STEERS = 64
};

/* How a trip has been steered so far. It starts as zeros. */
typedef struct {
    uint8_t count;
    uint8_t region; /* where it last was, if it has been */
} ExSteering;

/* The override for a trip to @to that has just started or changed region at @at, or NULL. One that
 * cannot be reached is ignored, and so is the last one obeyed, to which the route may lead back. */
const ExOverride *ex_trip_steer(ExNavigator *navigator, ExMobility mobility, ExSteering *steering, ExPoint at,
                                ExPoint to);

typedef struct {
    GArray *route;   /* as far as it gets; NULL if it cannot start */
    int64_t ms;      /* that the route takes */
    char *objection; /* why it does not arrive, or NULL */
} ExTrip;

ExTrip *ex_trip_plan(ExNavigator *navigator, const ExCharacterType *type, ExPoint from, ExPoint to);
void ex_trip_free(ExTrip *trip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExTrip, ex_trip_free)
