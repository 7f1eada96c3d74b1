/* A cutscene that is under way, or that waits its turn. story/performer.h plays it.
 *
 * The first of the plot's list is the one that plays. A visit goes in front of the cutscene that pays it. */
#pragma once

#include "content/cutscene.h"
#include "sim/world.h"

typedef enum {
    EX_TAKE_WAITING,
    EX_TAKE_PLAYING,
    EX_TAKE_OVER,
} ExTakeStanding;

/* One playing of one clip. A scene may have thousands, so it is plain. */
typedef struct {
    int64_t awaited; /* an actor who was not yet done when last looked at, or 0 */
    int32_t clip;
    uint32_t scene_index, clip_index; /* where that was last found */
    uint32_t after;                   /* 1 + the index of the take before it on its track, or 0 */
    uint32_t due;
    uint32_t start;  /* of the clip, or of an action's latest pass */
    uint32_t end;    /* if that is known */
    uint32_t number; /* of its line of speech, or of its action's latest pass */
    uint16_t standing;
    uint16_t kind;
    uint32_t is_left_over; /* from an earlier scene */
} ExTake;

typedef enum {
    EX_PERFORMANCE_DRAFT, /* a script is still writing it */
    EX_PERFORMANCE_QUEUED,
    EX_PERFORMANCE_PLAYING,
    EX_PERFORMANCE_CLOSING, /* its last scene has ended, but not all of its lines and steps */
} ExPerformanceStanding;

/* What tells a cutscene that never ends from a long one. */
typedef struct {
    uint32_t work;     /* spent without getting any farther */
    uint32_t n_before; /* cutscenes in a row, with no tick between them */
} ExStrain;

typedef struct {
    ExNode node;
    char *chapter; /* whose mission has the cutscene */
    char *cutscene;
    GPtrArray *own; /* the one ExCutscene that a script wrote, or none */
    ExPerformanceStanding standing;
    int32_t scene; /* its id */
    uint32_t scene_index;
    uint32_t scene_start;
    uint32_t n_reached; /* 1 + the highest index of a scene so far */
    int32_t chosen;     /* the scene that an answer leads to, or 0 */
    int32_t still;      /* the clip whose picture is on show, or 0 */
    GArray *takes;      /* ExTake */
    GPtrArray *runs;    /* ExRun, of steps that wait; a run's trigger is its clip's id */
    GArray *stayers;    /* the int64_t ids, in order, of those who were too far away to take part */
    GArray *deferrals;  /* see interlude.h */
    ExStrain strain;
    bool is_repeating; /* it has been in this scene, or beyond it, before */
    bool is_visit;
    bool has_faded;
} ExPerformance;

extern const ExRecord ex_performance_record;

static inline ExTake *ex_performance_get_take(const ExPerformance *performance, guint index)
{
    return &g_array_index(performance->takes, ExTake, index);
}

/* The one that plays, or is about to; or NULL. */
static inline ExPerformance *ex_performance_get_first(const ExWorld *world)
{
    return ex_plot_is_performing(&world->plot) ? g_ptr_array_index(world->plot.performances, 0) : NULL;
}

/* Adds one of the chapter's cutscenes after any others, without looking it up. */
ExPerformance *ex_performance_queue(ExWorld *world, const char *cutscene, GError **error);

/* NULL if the campaign has lost it since the game was saved. */
const ExCutscene *ex_performance_get_cutscene(const ExWorld *world, const ExPerformance *performance);

/* The scene that it is in, or NULL. */
const ExScene *ex_performance_get_scene(const ExPerformance *performance, const ExCutscene *cutscene);
