/* A hook through which the rules say what they do, and why. An ordinary game has none.
 *
 * A tracer is no part of the world: it is not saved, copied or hashed, and it must leave the world as it
 * found it. The session frees it, and hands it on to any world that replaces its own. */
#pragma once

#include "sim/world.h"

typedef enum {
    EX_AUTHOR_PLAYER,
    EX_AUTHOR_SCRIPT,  /* its name is a path, or what the console calls its input */
    EX_AUTHOR_HANDLER, /* its name is the function's */
    EX_AUTHOR_TRIGGER, /* these two have ids */
    EX_AUTHOR_CUTSCENE,
} ExAuthorKind;

/* Whoever calls functions. */
typedef struct {
    ExAuthorKind kind;
    const char *name;
} ExAuthor;

struct ExAttempt; /* see story/triggers.h */

typedef struct ExTracer ExTracer;

/* Nothing that it is given outlasts the call. */
struct ExTracer {
    /* One that the world reports, or a decision; see decisions.h. */
    void (*hear_event)(ExTracer *self, const ExWorld *world, const ExEvent *event);
    /* Of the calls that follow. */
    void (*hear_author)(ExTracer *self, ExAuthor author);
    /* Just before a function that may change the world is called. */
    void (*hear_call)(ExTracer *self, const ExWorld *world, const ExFunction *function,
                      const void *arguments);
    void (*hear_attempt)(ExTracer *self, const struct ExAttempt *attempt);
    /* The start or a tick is over. The orders before a tick count as part of it. */
    void (*end_tick)(ExTracer *self, const ExWorld *world);
    /* The game has been taken to another moment, so what was heard since the last end is undone. */
    void (*jump)(ExTracer *self);
    void (*free)(ExTracer *self);
};

static inline void ex_tracer_credit(const ExWorld *world, ExAuthorKind kind, const char *name)
{
    if (G_UNLIKELY(world->tracer))
        world->tracer->hear_author(world->tracer, (ExAuthor){kind, name});
}

static inline void ex_tracer_end_tick(const ExWorld *world)
{
    if (G_UNLIKELY(world->tracer))
        world->tracer->end_tick(world->tracer, world);
}

static inline void ex_tracer_jump(const ExWorld *world)
{
    if (world->tracer)
        world->tracer->jump(world->tracer);
}

/* Calls @function, and tells any tracer of the context's world. It is an ExInvoke. */
ExValue *ex_tracer_invoke(const ExFunction *function, const ExContext *context, const void *arguments,
                          GError **error);
