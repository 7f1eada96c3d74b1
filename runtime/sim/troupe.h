/* A troupe: those who were given a routine together, and how far they have come. routines.h has the rule. */
#pragma once

#include "sim/world.h"

typedef enum {
    EX_STAGE_GATHERING, /* newcomers first walk in from the margin */
    EX_STAGE_WALKING,
    EX_STAGE_ACTING,
    EX_STAGE_SYNCING,
    EX_STAGE_OVER,
} ExStage;

typedef struct {
    ExNode node;
    char *routine;      /* the id of one of the mission's, or NULL for... */
    ExRoutine own;      /* ...one that a script wrote out */
    GArray *members;    /* int64_t ids, with 0 for those who were given another order; the camera has none */
    GArray *departures; /* int64_t, for each point so far: 1 + the tick at which it was last left */
    ExStage stage;
    uint32_t index; /* of the point */
    uint32_t lap;   /* from 0 */
    uint32_t arrival;
    uint32_t end;          /* the tick at which the durations so far are over */
    uint32_t action_start; /* of its latest repetition */
    uint32_t line;         /* the number of its last line of speech, or 0 */
    uint32_t first;        /* the members before this one are gone... */
    uint32_t awaited;      /* ...and those before this one have done what the stage asks */
    bool is_held;          /* until the end of the cutscene that has borrowed a member */

    /* NULL if it has no points, or if the mission has lost it since the game was saved. */
    const ExRoutine *resolved;
} ExTroupe;

extern const ExRecord ex_troupe_record;

typedef bool (*ExMemberTest)(const ExWorld *world, const ExCharacter *member);

static inline bool ex_troupe_is_camera(const ExTroupe *troupe)
{
    return troupe->members->len == 0;
}

/* Its routine must be resolved. */
static inline const ExRoutinePoint *ex_troupe_get_point(const ExTroupe *troupe)
{
    return ex_routine_get_point(troupe->resolved, troupe->index);
}

/* Builds the world's index of troupes, and fails if they contradict each other. */
bool ex_troupes_restore(ExWorld *world, GError **error);

/* Adds a troupe to the world, with those of some int64_t @ids who are in no other; or, for NULL, the
 * camera's. It copies a @routine that has no id. */
ExTroupe *ex_troupe_new(ExWorld *world, const ExRoutine *routine, const GArray *ids);

/* Ends it. It stays in the world's list until ex_troupes_sweep(). */
void ex_troupe_disband(ExWorld *world, ExTroupe *troupe);
void ex_troupes_sweep(ExWorld *world);

/* The troupe of a character, of a crowd by its placement's id, or of EX_CAMERA_ID. NULL if there is none. */
ExTroupe *ex_troupe_find(const ExWorld *world, int64_t id);

/* Takes someone out of any troupe. */
void ex_troupe_dismiss(ExWorld *world, int64_t id);

/* Finds one of the mission's routines. */
const ExRoutine *ex_troupe_find_routine(const ExWorld *world, const char *id, GError **error);

/* The first member who is still about, or NULL. */
ExCharacter *ex_troupe_get_leader(const ExWorld *world, ExTroupe *troupe);

/* All such members. The array borrows them. */
GPtrArray *ex_troupe_muster(const ExWorld *world, const ExTroupe *troupe);

/* Whether each member has passed @test, now or since `awaited` was last set to 0. */
bool ex_troupe_await(const ExWorld *world, ExTroupe *troupe, ExMemberTest test);
