/* The course of a routine: where its points lie, and how someone gets from each to the next. */
#pragma once

#include "modes/legs.h"

typedef struct {
    ExPoint from, to;
    guint index;        /* that a point put on this leg would have */
    bool is_approach;   /* from where the walker is placed */
    bool is_straight;   /* it is flown, or is the camera's */
    const ExTrip *trip; /* NULL for the camera, and until it has been planned */
} ExLeg;

/* It lasts as long as its trips do. */
typedef struct {
    const ExRoutine *routine;
    const ExPlacement *walker;   /* NULL if no character follows it */
    const ExCharacterType *type; /* of whoever does the walking; NULL for the camera */
    GArray *legs;
} ExCourse;

ExCourse ex_course_make(ExEditor *editor, const ExRoutine *routine, const ExPlacement *walker);
void ex_course_clear(ExCourse *course);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExCourse, ex_course_clear)

/* Why a leg does not arrive, or NULL. */
const char *ex_leg_get_objection(const ExLeg *leg);

/* Its corners, as ExVectors, and no more of them than @zoom can show. */
GArray *ex_leg_trace(const ExLeg *leg, double zoom);

/* How long a lap takes, or why it cannot be made. */
char *ex_course_describe(const ExCourse *course);

/* A point without a tile is where the last one with a tile is, or else where @walker starts, or else at the
 * next. False if it is nowhere. */
bool ex_routine_locate_point(const ExRoutine *routine, guint index, const ExPlacement *walker, ExPoint *tile);
