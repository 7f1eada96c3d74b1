#include "sim/yielding.h"

#include "base/grid.h"

enum {
    LONGEST_ROW = 12,
    LARGEST_SQUEEZE = 50000, /* in tiles searched */
};

static bool can_give_way(const ExWalker *walker, const ExCharacter *other, int way)
{
    const ExWorld *world = walker->world;

    return other->activity == EX_STANDING && ex_world_are_friends(walker->world, walker->character, other) &&
           ex_stride_is_movable(world, other) && !ex_character_is_mid_step(other, world->tick) &&
           ex_nav_cell_is_open(
               ex_passage_at(ex_stride_get_passage(world, other), ex_character_get_tile(other)), way);
}

/* How many idle friends stand in a row from @start, up to a free tile; 0 if it ends otherwise. */
static int measure_row(const ExWalker *walker, ExPoint start, int way, int most)
{
    ExPoint at = start;

    for (int length = 0; length <= most; length++, at = ex_point_step(at, way)) {
        const ExCharacter *other = ex_place_get_occupant(walker->place, at);

        if (!other)
            return length;
        if (!can_give_way(walker, other, way))
            break;
    }
    return 0;
}

/* The side to which a friend would rather step: that of its own camp, if it has one. */
static int choose_side(const ExWalker *walker, const ExCharacter *other, int way)
{
    const int right = ex_way_turn(way, 2);
    const int left = ex_way_turn(way, -2);
    const ExPoint at = ex_character_get_tile(other);
    const ExPoint home = other->goal ? ex_goal_get_tile(ex_goals_get(walker->place->goals, other->goal)) : at;
    const int64_t gain = ex_point_distance_squared(ex_point_step(at, left), home) -
                         ex_point_distance_squared(ex_point_step(at, right), home);

    return gain > 0 || (gain == 0 && ex_walker_get_whim(walker) % 2) ? right : left;
}

static bool part_sideways(const ExWalker *walker, int way)
{
    const ExPoint start = ex_point_step(walker->at, way);
    const int rather = choose_side(walker, ex_walker_get_neighbour(walker, way), way);
    const int first = measure_row(walker, start, rather, LONGEST_ROW);
    const int second =
        measure_row(walker, start, ex_way_opposite(rather), first > 0 ? first / 2 : LONGEST_ROW);
    const int side = second > 0 ? ex_way_opposite(rather) : rather;
    const ExPoint stride = ex_point_step((ExPoint){0}, side);

    for (int i = (second > 0 ? second : first) - 1; i >= 0; i--) {
        ExCharacter *other =
            ex_place_get_occupant(walker->place, (ExPoint){start.x + stride.x * i, start.y + stride.y * i});

        ex_stride_take(walker->world, other, ex_stride_get_passage(walker->world, other), side);
    }
    return first > 0 || second > 0;
}

/* @arrivals has 1 + the way by which each tile from @start to @end is reached. */
static void shift_along(const ExWalker *walker, const ExGrid *arrivals, ExPoint start, ExPoint end)
{
    for (ExPoint at = end; !ex_point_equal(at, start);) {
        const int way = (int)ex_grid_get(arrivals, at) - 1;

        at = ex_point_step(at, ex_way_opposite(way));

        ExCharacter *other = ex_place_get_occupant(walker->place, at);
        ex_stride_take(walker->world, other, ex_stride_get_passage(walker->world, other), way);
    }
}

bool ex_yielding_squeeze_in(const ExWalker *walker, int way)
{
    const ExPoint start = ex_point_step(walker->at, way);
    g_autoptr(ExGrid) arrivals = ex_grid_new(walker->place->occupancy.extent);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(ExPoint));

    ex_grid_set(arrivals, start, 1);
    g_array_append_val(queue, start);
    for (guint head = 0; head < MIN(queue->len, LARGEST_SQUEEZE); head++) {
        const ExPoint at = g_array_index(queue, ExPoint, head);
        const ExCharacter *other = ex_place_get_occupant(walker->place, at);

        if (!other) {
            shift_along(walker, arrivals, start, at);
            ex_walker_step(walker, way);
            return true;
        }
        for (int push = 0; push < EX_WAYS; push += 2) {
            const ExPoint next = ex_point_step(at, push);

            if (can_give_way(walker, other, push) && ex_grid_get(arrivals, next) == 0) {
                ex_grid_set(arrivals, next, 1 + (uint32_t)push);
                g_array_append_val(queue, next);
            }
        }
    }
    return false;
}

bool ex_yielding_ask(const ExWalker *walker, int way)
{
    ExCharacter *other = ex_walker_get_neighbour(walker, way);

    if (part_sideways(walker, way))
        ex_walker_step(walker, way);
    else if (can_give_way(walker, other, ex_way_opposite(way)))
        ex_stride_rotate(walker->world, (ExMove[]){{walker->character, way}, {other, ex_way_opposite(way)}},
                         2);
    else
        return false;
    return true;
}

/* The way to whom a sleeper waits for: the walker if it can be, or else the first sleeping friend. */
static int find_link(const ExWalker *walker, const ExCharacter *sleeper)
{
    int link = EX_NO_WAY;

    EX_FOREACH_WAY (way, sleeper->awaits) {
        const ExCharacter *next =
            ex_place_get_occupant(walker->place, ex_point_step(ex_character_get_tile(sleeper), way));

        if (!next || !ex_world_are_friends(walker->world, sleeper, next))
            continue;
        if (next == walker->character)
            return way;
        if (link == EX_NO_WAY && next->awaits != 0)
            link = way;
    }
    return link;
}

/* Follows the waiting from the walker, and notes it in @moves if that is given. Returns the size of the
 * ring, or 0. */
static guint trace_ring(const ExWalker *walker, int way, guint most, ExMove *moves)
{
    ExCharacter *character = walker->character;

    for (guint count = 1; count <= most && way != EX_NO_WAY; count++) {
        if (moves)
            moves[count - 1] = (ExMove){character, way};
        character =
            ex_place_get_occupant(walker->place, ex_point_step(ex_character_get_tile(character), way));
        if (character == walker->character)
            return count;
        way = find_link(walker, character);
    }
    return 0;
}

bool ex_yielding_rotate(const ExWalker *walker, int way, guint most)
{
    const guint count = trace_ring(walker, way, most, NULL);

    if (count == 0)
        return false;

    g_autofree ExMove *moves = g_new(ExMove, count);
    trace_ring(walker, way, count, moves);
    ex_stride_rotate(walker->world, moves, count);
    return true;
}
