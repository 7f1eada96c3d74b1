/* The hazards of a place: things that fall after a warning, and swarms that roam.
 *
 * What has begun to fall is remembered until its dust has settled. A swarm has no state: its course is drawn
 * by lot from the seed. A hazard costs the same however many characters there are, and one that is switched
 * on does not keep a world from resting. */
#pragma once

#include "content/hazard.h"
#include "sim/world.h"

enum {
    EX_MOST_HAZARDS = 1000,
    /* How long what has fallen lies there, and how long a swarm takes to gather or to scatter. */
    EX_HAZARD_SETTLING_TICKS = 2 * EX_TICKS_A_SECOND,
    EX_HAZARD_GATHERING_TICKS = EX_TICKS_A_SECOND,
};

typedef struct {
    int32_t x, y;
    uint32_t lands;
} ExFall;

typedef struct {
    ExNode node;
    ExHazard hazard;
    uint32_t switched; /* the tick at which it was last switched, or 0 */
    GArray *falls;     /* ExFall */
} ExDanger;

extern const ExRecord ex_danger_record;
extern const ExEventType ex_hazard_landed_event;
extern const ExEventType ex_hazard_struck_event;

static inline const ExHazardType *ex_danger_get_type(const ExWorld *world, const ExDanger *danger)
{
    return ex_campaign_find(world->campaign, &ex_hazard_type_record, danger->hazard.type, NULL);
}

static inline uint32_t ex_hazard_get_warning_ticks(const ExHazardType *type)
{
    return (uint32_t)(type->warning_ms * EX_TICKS_A_SECOND / 1000);
}

/* Where one of an area's swarms is at a tick, in map pixels. */
ExPoint ex_danger_locate_swarm(const ExWorld *world, const ExDanger *danger, int swarm, int64_t tick);

/* Adds those of a mission's file. Any that cannot be is left out, and listed in @problems. */
void ex_hazards_start(ExWorld *world, const ExFile *file, ExProblems *problems);

bool ex_hazards_check(const ExWorld *world, const ExPlace *place, GError **error);
void ex_hazards_step(ExWorld *world);
bool ex_hazards_are_at_rest(const ExWorld *world);
void ex_hazards_register(ExRegistry *registry);
