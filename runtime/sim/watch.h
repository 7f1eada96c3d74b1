/* Reports those who enter or leave marks and regions, but only the ones that something listens for.
 *
 * Nothing is polled. A step reads one bit, which is set along the edges of the watched marks. */
#pragma once

#include "content/mark.h"
#include "content/region.h"
#include "schema/registry.h"

struct ExWorld;

typedef struct ExWatch {
    ExRect extent;
    uint8_t *edges;      /* a bit for each tile of that; NULL without marks */
    GPtrArray *marks;    /* const ExMark */
    GHashTable *squares; /* from the number of a square of tiles to the marks with an edge in it */
    bool regions[EX_REGIONS];
    GArray *crossings; /* since they were last reported */
} ExWatch;

/* Where a newcomer comes from. */
#define EX_NOWHERE ((ExPoint){INT16_MIN, INT16_MIN})
enum {
    EX_NO_REGION = -1
};

extern const ExEventType ex_entered_event, ex_exited_event, ex_entered_region_event, ex_exited_region_event;

ExWatch *ex_watch_new(ExRect extent);
void ex_watch_free(ExWatch *watch);

/* Borrows @mark. */
void ex_watch_add_mark(ExWatch *watch, const ExMark *mark);

void ex_watch_note_jump(ExWatch *watch, int64_t id, ExPoint from, ExPoint to);
void ex_watch_note_edge(ExWatch *watch, int64_t id, ExPoint from, ExPoint to);
void ex_watch_note_regions(ExWatch *watch, int64_t id, ExPoint at, int from, int to);

static inline size_t ex_watch_get_bit(const ExWatch *watch, ExPoint at)
{
    return (size_t)(at.y - watch->extent.y) * (size_t)watch->extent.width + (size_t)(at.x - watch->extent.x);
}

/* @to is beside @from. */
static inline void ex_watch_note_step(ExWatch *watch, int64_t id, ExPoint from, ExPoint to)
{
    const size_t bit = ex_watch_get_bit(watch, to);

    if (watch->edges && G_UNLIKELY(watch->edges[bit / 8] >> bit % 8 & 1))
        ex_watch_note_edge(watch, id, from, to);
}

/* Turns what the place's watch has noted into events. */
void ex_watch_report(struct ExWorld *world);
void ex_watch_register(ExRegistry *registry);
