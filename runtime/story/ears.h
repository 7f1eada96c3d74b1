/* An index of the events and the timers that a mission's triggers wait for. */
#pragma once

#include "content/trigger.h"
#include "sim/runs.h"
#include "story/story.h"

/* One event or timer of one trigger. */
typedef struct {
    const ExTrigger *trigger;
    ExTriggerState *state;
    const ExBlock *when;
    const ExPhrase *phrase;
    guint rank;     /* its place in the mission */
    uint32_t ticks; /* these two are for a timer */
    bool repeats;
    bool may_sleep; /* its conditions depend on variables alone... */
    bool is_asleep; /* ...and were false, when the plot had counted so many assignments */
    guint slept_at;
} ExEar;

typedef struct {
    GHashTable *by_type; /* private */
    GArray *timers;      /* these two hold ExEar */
    GArray *each_tick;
    GHashTable *marks; /* the ids of those whose crossings are wanted */
    guint n_added;
    bool regions[EX_REGIONS];
    bool wants_all_marks;
    bool wants_crossings;
} ExEars;

void ex_ears_init(ExEars *ears);
void ex_ears_clear(ExEars *ears);

/* A mistake in one of its events stops the game. */
void ex_ears_add(ExEars *ears, const ExScope *scope, const ExTrigger *trigger, ExTriggerState *state);

static inline bool ex_ears_want(const ExEars *ears, const ExEventType *type)
{
    return g_hash_table_contains(ears->by_type, type);
}

/* The const ExEar that may match @event, by their ranks; or NULL for none. */
GPtrArray *ex_ears_find(const ExEars *ears, const ExEvent *event);

/* Whether its operands let the scope's event through. */
bool ex_ear_matches(const ExEar *ear, const ExScope *scope);

/* Has @place report the crossings that they want, of the marks of @mission. */
void ex_ears_watch(const ExEars *ears, const ExMission *mission, ExPlace *place);
