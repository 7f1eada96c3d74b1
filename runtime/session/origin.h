/* How a game began. With its orders, that is all that it takes to play it again. */
#pragma once

#include "session/session.h"
#include "sim/legacy.h"

typedef struct ExOrigin {
    ExNode node;
    char *chapter;
    int64_t seed; /* EX_UNSET for the chapter's own */
    ExDifficulty difficulty;
    ExLegacy legacy;   /* what earlier chapters have left */
    bool carries_over; /* as in ex_legacy_bestow() */
    /* ExOrder: these are obeyed as part of the start, so no rewinding goes back before them. */
    GPtrArray *preparations;
} ExOrigin;

extern const ExRecord ex_origin_record;

/* The plain start of a chapter. */
ExOrigin *ex_origin_new(const char *chapter, ExDifficulty difficulty);
void ex_origin_free(ExOrigin *origin);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExOrigin, ex_origin_free)

typedef struct {
    ExScriptPrint print; /* NULL for standard error */
    gpointer print_data;
    const void *culprit;                   /* set if the start fails; see ExCalls */
    struct ExTracer *(*make_tracer)(void); /* or NULL; see sim/tracer.h */
} ExOriginWitness;

/* A session without orders, which has a copy of @origin. @witness may be NULL. */
ExSession *ex_origin_start(const ExOrigin *origin, const ExRegistry *registry, const ExCampaign *campaign,
                           ExOriginWitness *witness, GError **error);
