/* How the world reaches a mission's story and its handlers: with its events, with calls by name, and with
 * timers.
 *
 * No rule runs Lua. A call waits among the events, and all are delivered in order as a tick ends and after
 * each order. So a handler sees a whole world, and nothing is pending when a game is saved. */
#pragma once

#include "schema/registry.h"

struct ExWorld;

/* What a session supplies. A world without one drops its calls. */
typedef struct {
    /* Fails unless the handlers define @function. */
    bool (*check)(gpointer data, const char *function, GError **error);
    /* Handles the world's events from @first on, and those that this raises. */
    bool (*deliver)(gpointer data, guint first, GError **error);
    /* Moves the story on by a tick. */
    void (*step)(gpointer data);
    bool (*is_at_rest)(gpointer data);
    gpointer data;
} ExScripts;

typedef struct {
    ExNode node;
    GPtrArray *timers; /* the soonest first */
    uint32_t n_runs;   /* of the handlers, each of which has its own luck */

    /* Not saved. */
    const ExScripts *scripts;
    guint n_delivered;   /* of the world's events */
    GError *failure;     /* of a handler or a block; none is called after it */
    const void *culprit; /* the record of the campaign that failed, or NULL for Lua; only for comparing */
} ExCalls;

extern const ExRecord ex_calls_record;

/* A call among the events. Its text is the function's name. */
extern const ExEventType ex_call_event;

extern const ExEventType ex_started_event;
extern const ExEventType ex_tick_event; /* it is reported only to a handler */
extern const ExEventType ex_saving_event;
extern const ExEventType ex_loaded_event;

/* Queues a call of @function(@character), unless @function is NULL. @character is 0 for nobody. */
void ex_world_call(struct ExWorld *world, const char *function, int64_t character);

/* Fails if a handler has. Whoever runs ticks asks this after each. */
bool ex_world_check_handlers(const struct ExWorld *world, GError **error);

/* Fails if a call of @function would. */
bool ex_calls_check_function(const struct ExWorld *world, const char *function, GError **error);

/* Reports the deaths and the crossings that orders and calls have caused. */
void ex_calls_gather(struct ExWorld *world);

void ex_calls_deliver(struct ExWorld *world);

/* Puts every timer off; see delay.h. */
void ex_calls_delay(struct ExWorld *world, uint32_t ticks);

/* Rings the timers that are due, and delivers. */
void ex_calls_step(struct ExWorld *world);
bool ex_calls_is_at_rest(const struct ExWorld *world);
void ex_calls_register(ExRegistry *registry);
