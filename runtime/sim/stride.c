#include "sim/stride.h"

#include "sim/detour.h"
#include "sim/watch.h"

enum {
    PARTS_A_TICK = 256,
    DIAGONAL_PIXELS = 45,
};

/* In parts of a tick, with what earlier steps have left over, so that the pace is exact in the long run. */
static inline int measure_at(const ExCharacter *character, guint time, int speed)
{
    const guint pace = (guint)MAX(speed, 1) * EX_STRAIGHT_COST;

    return MAX((int)(time * EX_TILE_PIXELS * EX_TICKS_A_SECOND * PARTS_A_TICK / pace) + character->haste,
               PARTS_A_TICK / 2);
}

static inline int measure(const ExWorld *world, const ExCharacter *character, const ExPassage *passage,
                          int way)
{
    int speed =
        ex_prowess_get_speed(ex_world_get_prowess(world, character), ex_world_get_type(world, character));

    if (G_UNLIKELY(ex_world_is_wounded(world, character)))
        speed -= speed * world->campaign->manifest->rules.health.limp / 100;
    return measure_at(
        character,
        ex_passage_get_time(passage, ex_passage_at(passage, ex_character_get_tile(character)), way), speed);
}

static inline uint32_t round_to_ticks(int parts)
{
    return (uint32_t)(parts + PARTS_A_TICK / 2) / PARTS_A_TICK;
}

uint32_t ex_stride_foresee(const ExWorld *world, const ExCharacter *character, const ExPassage *passage,
                           int way)
{
    const ExTenancy ahead =
        *ex_occupancy_at(&world->place->occupancy, ex_point_step(ex_character_get_tile(character), way));

    return MAX(world->tick + round_to_ticks(measure(world, character, passage, way)),
               ex_tenancy_is_held(ahead) ? 0 : ahead);
}

static EX_ALWAYS_INLINE void note_step(const ExWorld *world, ExCharacter *character, int way, int parts,
                                       uint32_t soonest_end)
{
    const uint32_t ticks = round_to_ticks(parts);

    character->former_facing = (uint8_t)ex_character_get_poise(character);
    character->former_way = character->step_way;
    character->former_ticks = (uint8_t)MIN(character->step_end - character->step_start, UINT8_MAX);
    character->former_pause = (uint8_t)MIN(world->tick - character->step_end, UINT8_MAX);
    character->walked += ex_way_is_diagonal(way) ? DIAGONAL_PIXELS : EX_TILE_PIXELS;
    character->passing = character->passing & EX_PASSING_NOW ? EX_PASSING_BEFORE : 0;

    character->step_way = (uint8_t)way;
    character->facing = (uint8_t)(way * EX_FACINGS / EX_WAYS);
    character->step_start = world->tick;
    character->step_end = MAX(world->tick + ticks, soonest_end);
    character->haste = (int8_t)(parts - (int)ticks * PARTS_A_TICK);
}

/* Changes the character, and not yet the tiles. */
static EX_ALWAYS_INLINE void advance(ExWorld *world, ExCharacter *character, const ExPassage *passage,
                                     int way, uint32_t soonest_end)
{
    const ExPoint from = ex_character_get_tile(character);
    const ExPoint to = ex_point_step(from, way);
    const ExNavCell *cell = ex_passage_at(passage, from);

    if (G_UNLIKELY(cell->region != cell[passage->offsets[way]].region))
        ex_place_note_crossing(world->place, character, cell->region, cell[passage->offsets[way]].region);
    if (world->place->watch) {
        ex_watch_note_step(world->place->watch, character->id, from, to);
        if (G_UNLIKELY(cell->region != cell[passage->offsets[way]].region))
            ex_watch_note_regions(world->place->watch, character->id, to, cell->region,
                                  cell[passage->offsets[way]].region);
    }
    note_step(world, character, way, measure(world, character, passage, way), soonest_end);
    character->x = (int16_t)to.x;
    character->y = (int16_t)to.y;
    if (G_UNLIKELY(ex_presence_is_crossing(from, to)))
        ex_presence_mark(&world->place->presence, character);
    if (character->detour > EX_DETOUR_SPENT)
        character->detour >>= EX_DETOUR_BITS;
    character->steps += character->steps < UINT16_MAX;
    character->awaits = 0;
    character->waits = character->baulks = 0;
    if (character->activity == EX_WALKING)
        ex_place_schedule(world->place, character, character->step_end);
}

void ex_stride_take(ExWorld *world, ExCharacter *character, const ExPassage *passage, int way)
{
    const ExPoint from = ex_character_get_tile(character);
    ExTenancy *tenancy = ex_occupancy_at(&world->place->occupancy, from);
    ExTenancy *ahead = tenancy + passage->offsets[way];

    advance(world, character, passage, way, *ahead);
    *ahead = ex_tenancy_renew(*tenancy, character);
    *tenancy = MIN(character->step_end, EX_TENANCY_HELD - 1);
    ex_place_rouse_round(world->place, from, world->tick);
}

void ex_stride_fly(ExWorld *world, ExCharacter *character, int way, int speed)
{
    note_step(world, character, way,
              measure_at(character, ex_way_is_diagonal(way) ? EX_DIAGONAL_COST : EX_STRAIGHT_COST, speed), 0);
    ex_place_drift(world->place, character, ex_point_step(ex_character_get_tile(character), way));
}

void ex_stride_rotate(ExWorld *world, const ExMove *moves, guint count)
{
    uint32_t end = 0;

    for (guint i = 0; i < count; i++) {
        const ExCharacter *character = moves[i].character;

        end = MAX(end,
                  ex_stride_foresee(world, character, ex_stride_get_passage(world, character), moves[i].way));
    }

    ExTenancy moving = *ex_occupancy_at(&world->place->occupancy, ex_character_get_tile(moves[0].character));
    for (guint i = 0; i < count; i++) {
        ExCharacter *character = moves[i].character;

        advance(world, character, ex_stride_get_passage(world, character), moves[i].way, end);
        character->passing |= count == 2 ? EX_PASSING_NOW : 0;

        ExTenancy *tenancy = ex_occupancy_at(&world->place->occupancy, ex_character_get_tile(character));
        const ExTenancy displaced = *tenancy;
        *tenancy = ex_tenancy_renew(moving, character);
        moving = displaced;
    }
    for (guint i = 0; i < count; i++)
        ex_place_rouse_round(world->place, ex_character_get_tile(moves[i].character), world->tick);
}
