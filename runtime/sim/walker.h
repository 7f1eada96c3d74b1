/* A walker at the moment when it decides, as the files of the walking rule share it. */
#pragma once

#include "sim/stride.h"

typedef struct {
    ExWorld *world;
    ExPlace *place;
    ExCharacter *character;
    const ExPassage *passage;
    const ExFlow *flow;
    ExPoint at;
    const ExNavCell *cell;
    const ExTenancy *tenancy;
    uint32_t cost; /* from here, in the flow field */
    /* These four have a bit for each way. */
    guint held;
    guint traffic; /* held by walkers */
    guint urged;   /* by sleepers who wait for this tile */
    guint forwards;
    uint32_t prices[EX_WAYS]; /* of the ways forwards: by how much each is worse than the best */
    int best_way;             /* if nobody were about */
    bool has_overslept;       /* it was asleep, and nobody roused it */
} ExWalker;

/* Who holds the next tile, or NULL. */
static inline ExCharacter *ex_walker_get_neighbour(const ExWalker *walker, int way)
{
    return ex_place_get_tenant(walker->place, walker->tenancy[walker->passage->offsets[way]]);
}

/* For an open way to a tile that the field covers. */
static inline uint32_t ex_walker_price_in_field(const ExWalker *walker, int way)
{
    return ex_flow_peek(walker->flow, ex_point_step(walker->at, way)) +
           ex_passage_get_cost(walker->passage, walker->cell, way) - walker->cost;
}

static inline void ex_walker_step(const ExWalker *walker, int way)
{
    ex_stride_take(walker->world, walker->character, walker->passage, way);
}

static inline void ex_walker_wait(const ExWalker *walker, guint ticks)
{
    ex_place_schedule(walker->place, walker->character, walker->world->tick + ticks);
}

/* The number of the goal whose flow field a walker follows. */
static inline uint32_t ex_character_get_guide(const ExCharacter *character)
{
    return character->leg ? character->leg : character->via ? character->via : character->goal;
}

/* A draw that stays the same for several steps, so that a leaning to one side is no zigzag. */
static inline uint32_t ex_walker_get_whim(const ExWalker *walker)
{
    enum {
        PIXELS_A_WHIM = 8 * EX_TILE_PIXELS
    };
    const uint32_t self = (uint32_t)walker->character->id;

    return ex_hash_tile(walker->world->seed, (int)self,
                        (int)((walker->character->walked + self * 97) / PIXELS_A_WHIM));
}

/* By how many percent someone may misjudge the way. */
static inline int ex_character_get_straying(const ExCharacter *character, const ExWorld *world)
{
    return world->campaign->manifest->rules.straying * (EX_MOST_EXPERIENCE - character->experience) /
           EX_MOST_EXPERIENCE;
}
