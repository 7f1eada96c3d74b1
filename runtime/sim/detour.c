#include "sim/detour.h"

#include "sim/margin.h"

enum {
    SHORT_REACH = 4,
    REACH = 32,
    SPAN = 2 * REACH + 1,
    MOST_STEPS = 10,
};

typedef struct {
    ExRect window;
    uint8_t arrivals[SPAN * SPAN]; /* 1 + the way in which a tile was reached, or 0 */
    uint16_t queue[SPAN * SPAN];
} Search;

static int index_of(const Search *search, ExPoint at)
{
    return (at.y - search->window.y) * SPAN + at.x - search->window.x;
}

static bool is_passable(const ExWalker *walker, ExDetourKind kind, ExPoint at)
{
    const ExCharacter *other =
        ex_place_get_tenant(walker->place, *ex_occupancy_at(&walker->place->occupancy, at));

    if (!other || kind != EX_DETOUR_PAST_FRIENDS)
        return !other;
    return ex_world_are_friends(walker->world, walker->character, other) &&
           ex_stride_is_movable(walker->world, other) &&
           (other->activity == EX_WALKING ||
            (other->camp != walker->character->camp && ex_flow_get_cost(walker->flow, at) != 0));
}

static uint32_t pack_steps(const Search *search, ExPoint start, ExPoint end)
{
    uint32_t steps = 0;
    guint count = 0;

    for (ExPoint at = end; !ex_point_equal(at, start); count++) {
        const int way = search->arrivals[index_of(search, at)] - 1;

        steps = steps << EX_DETOUR_BITS | (uint32_t)way;
        at = ex_point_step(at, ex_way_opposite(way));
    }

    const uint32_t mark = UINT32_C(1) << MIN(count, MOST_STEPS) * EX_DETOUR_BITS;
    return mark | (steps & (mark - 1));
}

uint32_t ex_detour_find(const ExWalker *walker, ExDetourKind kind)
{
    Search search = {
        ex_rect_grow(ex_rect_of_point(walker->at), kind == EX_DETOUR_SHORT ? SHORT_REACH : REACH)};
    /* Where two ways round are as short, the walker's whim picks one. */
    const int turn = ex_walker_get_whim(walker) % 2 ? 1 : -1;
    guint tail = 0;

    search.queue[tail++] = (uint16_t)index_of(&search, walker->at);
    search.arrivals[search.queue[0]] = 1;
    for (guint head = 0; head < tail; head++) {
        const ExPoint at = {search.window.x + search.queue[head] % SPAN,
                            search.window.y + search.queue[head] / SPAN};
        const ExNavCell *cell = ex_passage_at(walker->passage, at);

        walker->place->effort++;
        /* Straight steps come first, being shorter. */
        for (int i = 0; i < EX_WAYS; i++) {
            const int way = ex_way_turn(EX_NORTH, turn * (2 * i + i / (EX_WAYS / 2)));
            const ExPoint next = ex_point_step(at, way);

            if (!ex_nav_cell_is_open(cell, way) || !ex_rect_contains(search.window, next) ||
                search.arrivals[index_of(&search, next)] || !is_passable(walker, kind, next))
                continue;
            search.arrivals[index_of(&search, next)] = (uint8_t)(1 + way);
            if (ex_flow_get_cost(walker->flow, next) < walker->character->nearest ||
                ex_margin_is_exit(walker, next))
                return pack_steps(&search, walker->at, next);
            search.queue[tail++] = (uint16_t)index_of(&search, next);
        }
    }
    return 0;
}
