/* How a game began. With its orders, that is all that it takes to play it again. */
#pragma once

#include "content/head-start.h"
#include "session/session.h"
#include "sim/legacy.h"

typedef struct ExOrigin {
    ExNode node;
    char *chapter;
    int64_t seed; /* EX_UNSET for the chapter's own */
    ExDifficulty difficulty;
    ExLegacy legacy;        /* what earlier chapters have left */
    bool carries_over;      /* as in ex_legacy_bestow() */
    ExHeadStart head_start; /* it is part of the start, so no rewinding goes back before it */
    uint32_t tick;          /* that the head start has taken the game to; see ex_origin_start() */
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

/* A session without orders. It has a copy of @origin, with the tick that this game begins at. @witness may be
 * NULL. */
ExSession *ex_origin_start(const ExOrigin *origin, const ExRegistry *registry, const ExCampaign *campaign,
                           ExOriginWitness *witness, GError **error);

/* The same, but a head start, which may take a while, can be cancelled. */
ExSession *ex_origin_start_with_progress(const ExOrigin *origin, const ExRegistry *registry,
                                         const ExCampaign *campaign, ExOriginWitness *witness,
                                         ExProgress *progress, GError **error);

/* Copies of some ExOrder, each @delay ticks later. An edit can make a head start take longer or less long,
 * and the orders of the former game then keep their distance from it. The array owns them. */
GPtrArray *ex_orders_copy(const GPtrArray *orders, int64_t delay);
