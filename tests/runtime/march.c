#include "march.h"

#include "sim/corpses.h"
#include "sim/margin.h"

#include <math.h>

static void assert_moved_lawfully(const ExWorld *world, const ExCharacter *before, const ExCharacter *after)
{
    const ExTerrain *terrain = world->place->terrain;
    const ExRect area = ex_map_get_area(terrain->map);
    const ExCharacterType *type = ex_world_get_type(world, after);
    const ExPoint from = ex_character_get_tile(before);
    const ExPoint to = ex_character_get_tile(after);

    if (ex_point_equal(from, to) || !ex_character_holds_tile(before) || !ex_character_holds_tile(after))
        return;
    /* A sweep puts a boat that it strands back on the water, and anyone out of a wall. */
    if (ex_rect_contains(area, from) && !ex_can_stand(terrain, ex_mobility_of(type), from)) {
        g_assert_true(type->needs_water || ex_terrain_is_solid(terrain, from));
        g_assert_true(ex_can_stand(terrain, ex_mobility_of(type), to));
        return;
    }
    g_assert_cmpuint(before->step_end, <, world->tick);
    g_assert_cmpint(type->speed, >, 0);
    g_assert_cmpint(before->duty, !=, EX_DUTY_HOLD);
    g_assert_true(ex_point_equal(ex_point_step(from, after->step_way), to));
    if (!ex_rect_contains(area, to)) {
        g_assert_cmpint(after->duty, ==, EX_DUTY_GONE);
        return;
    }
    g_assert_true(ex_can_stand(terrain, ex_mobility_of(type), to));
    if (ex_rect_contains(area, from))
        g_assert_true(ex_test_open_ways(terrain, ex_mobility_of(type), from) >> after->step_way & 1);
}

static bool has_reported(const ExWorld *world, const ExEventType *type, int64_t id)
{
    for (guint i = 0; i < world->events->len; i++) {
        const ExEvent *event = &g_array_index(world->events, ExEvent, i);

        if (event->type == type && event->character == id)
            return true;
    }
    return false;
}

void tick(ExWorld *world)
{
    const ExPlace *place = world->place;
    const guint count = place->characters->len;
    g_autofree ExCharacter *before = g_memdup2(place->characters->data, count * sizeof *before);
    guint walking = 0;

    ex_world_tick(world);
    for (guint slot = 0; slot < count; slot++) {
        const bool in_its_slot =
            slot < place->characters->len && character(world, slot)->id == before[slot].id;
        const ExCharacter *after =
            in_its_slot ? character(world, slot) : ex_place_find_character(place, before[slot].id, NULL);

        if (after)
            assert_moved_lawfully(world, &before[slot], after);
        else
            g_assert_true(has_reported(world, &ex_died_event, before[slot].id) ||
                          (has_reported(world, &ex_left_event, before[slot].id) &&
                           (before[slot].duty == EX_DUTY_GONE || !ex_character_holds_tile(&before[slot]))));
    }
    for (guint slot = 0; slot < place->characters->len; slot++) {
        g_assert_cmpint(ex_place_get_occupant(place, ex_character_get_tile(character(world, slot))) ==
                            character(world, slot),
                        ==, ex_character_holds_tile(character(world, slot)));
        g_assert_cmpint(character(world, slot)->health, >, 0);
        walking += character(world, slot)->activity == EX_WALKING;
    }
    g_assert_cmpuint(place->n_walking, ==, walking);
}

void run_for(ExWorld *world, guint ticks)
{
    for (guint done = 0; done < ticks; done++)
        tick(world);
}

void run_to_rest(ExWorld *world, guint most_ticks)
{
    for (guint done = 0; !ex_world_is_at_rest(world); done++) {
        g_assert_cmpuint(done, <, most_ticks);
        tick(world);
    }
}

void assert_at(const ExWorld *world, guint slot, int x, int y)
{
    g_assert_cmpint(character(world, slot)->x, ==, x);
    g_assert_cmpint(character(world, slot)->y, ==, y);
}

void assert_camped(const ExWorld *world, guint first, guint count, ExPoint goal, double radius)
{
    for (guint slot = first; slot < first + count; slot++)
        g_assert_cmpfloat(hypot(character(world, slot)->x - goal.x, character(world, slot)->y - goal.y), <=,
                          radius);
}

static double share_left(const ExWorld *world, const ExCharacter *walker)
{
    return walker->step_end > world->tick && walker->step_end > walker->step_start
               ? (double)(walker->step_end - world->tick) / (walker->step_end - walker->step_start)
               : 0;
}

double measure_gap(const ExWorld *world, guint first, guint second)
{
    const ExCharacter *a = character(world, first);
    const ExCharacter *b = character(world, second);
    const ExPoint a_step = ex_point_step((ExPoint){0}, a->step_way);
    const ExPoint b_step = ex_point_step((ExPoint){0}, b->step_way);

    return EX_TILE_PIXELS *
           hypot(a->x - a_step.x * share_left(world, a) - b->x + b_step.x * share_left(world, b),
                 a->y - a_step.y * share_left(world, a) - b->y + b_step.y * share_left(world, b));
}
