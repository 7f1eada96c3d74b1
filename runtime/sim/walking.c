#include "sim/walking.h"

enum {
    NO_WAY = -1,
    WAIT_TICKS = 4,
    WAITS_BEFORE_PUSHING_PAST = 8,
    WAITS_BEFORE_GIVING_UP = 60,
    MOST_SETBACKS = 16,
    LONGEST_SHOVE = 48,
    DETOUR_REACH = 12,
    DETOUR_SPAN = 2 * DETOUR_REACH + 1,
};

const ExEventType ex_halted_event = {"halted",
                                     N_("A character has reached its goal, or come as near as it can.")};

typedef struct {
    ExWorld *world;
    ExPlace *place;
    ExCharacter *character;
    ExPoint at;
    ExMobility mobility;
    ExFlow *flow;
    int ways[EX_WAYS]; /* those that lead nearer than it has been, the best first */
    int n_ways;
} Walker;

static const ExGoal *goal_of(const ExPlace *place, const ExCharacter *character)
{
    return &g_array_index(place->goals, ExGoal, character->goal - 1);
}

static ExFlow *flow_of(const ExPlace *place, const ExCharacter *character)
{
    const ExGoal *goal = goal_of(place, character);

    return ex_navigator_get_flow(place->navigator, (ExMobility){(uint8_t)goal->step, goal->swims},
                                 (ExPoint){goal->x, goal->y});
}

static bool is_mid_step(const ExWorld *world, const ExCharacter *character)
{
    return character->step_end > world->tick;
}

static bool can_step(const ExWorld *world, const ExCharacter *character, int way)
{
    const ExCharacterType *type = ex_world_get_type(world, character);

    return type->speed > 0 &&
           ex_open_ways(world->place->terrain, ex_mobility_of(type), ex_character_get_tile(character)) >>
                   way &
               1;
}

/* The character holds the new tile at once. It frees the old one unless another has just taken it. */
static void take_step(ExWorld *world, ExCharacter *character, int way)
{
    ExPlace *place = world->place;
    const ExCharacterType *type = ex_world_get_type(world, character);
    const ExPoint from = ex_character_get_tile(character);
    const ExPoint to = ex_point_step(from, way);
    const guint length =
        ex_step_cost(place->terrain, ex_mobility_of(type), from, way) * EX_TILE_PIXELS * EX_TICKS_A_SECOND;
    const guint pace = (guint)type->speed * EX_STRAIGHT_COST;

    if (ex_place_get_occupant(place, from) == character)
        ex_grid_set(place->occupants, from, 0);
    ex_grid_set(place->occupants, to, ex_place_get_slot(place, character) + 1);
    character->x = (int16_t)to.x;
    character->y = (int16_t)to.y;
    character->former_facing = character->facing;
    character->former_way = character->step_way;
    character->former_ticks = (uint8_t)MIN(character->step_end - character->step_start, UINT8_MAX);
    character->former_pause = (uint8_t)MIN(world->tick - character->step_end, UINT8_MAX);
    character->walked += ex_way_is_diagonal(way) ? 45 : EX_TILE_PIXELS;
    character->passing = false;
    character->step_way = (uint8_t)way;
    character->facing = (uint8_t)(way * EX_FACINGS / EX_WAYS);
    character->step_start = world->tick;
    character->step_end = world->tick + MAX((length + pace / 2) / pace, 1);
    place->last_step_end = MAX(place->last_step_end, character->step_end);
    if (character->activity == EX_WALKING)
        ex_place_schedule(place, character, character->step_end);
}

static void halt(Walker *walker)
{
    walker->character->activity = EX_STANDING;
    walker->place->n_walking--;
    ex_world_report(walker->world, &ex_halted_event, walker->character->id, NULL);
}

static void stand_by(Walker *walker)
{
    ex_place_schedule(walker->place, walker->character, walker->world->tick + WAIT_TICKS);
}

static void rank_ways(Walker *walker)
{
    const ExGoal *goal = goal_of(walker->place, walker->character);
    const guint open = ex_open_ways(walker->place->terrain, walker->mobility, walker->at);
    uint64_t scores[EX_WAYS];

    for (int way = 0; way < EX_WAYS; way++) {
        const ExPoint next = ex_point_step(walker->at, way);
        const uint32_t cost = open >> way & 1 ? ex_flow_get_cost(walker->flow, next) : EX_UNREACHABLE;

        if (cost >= walker->character->nearest)
            continue;

        /* Between routes that are as quick, the one that heads straighter for the goal. */
        const uint64_t total =
            (uint64_t)cost + ex_step_cost(walker->place->terrain, walker->mobility, walker->at, way);
        const uint64_t score =
            total << 26 | (uint64_t)ex_point_distance_squared(next, (ExPoint){goal->x, goal->y});
        int rank = walker->n_ways++;
        for (; rank > 0 && scores[rank - 1] > score; rank--) {
            scores[rank] = scores[rank - 1];
            walker->ways[rank] = walker->ways[rank - 1];
        }
        scores[rank] = score;
        walker->ways[rank] = way;
    }
}

static ExCharacter *blocker_at(const Walker *walker, int rank)
{
    return ex_place_get_occupant(walker->place, ex_point_step(walker->at, walker->ways[rank]));
}

static bool is_companion(const Walker *walker, const ExCharacter *other)
{
    return other->goal == walker->character->goal;
}

static bool try_free_step(Walker *walker)
{
    for (int rank = 0; rank < walker->n_ways; rank++) {
        if (!blocker_at(walker, rank)) {
            walker->character->waits = 0;
            take_step(walker->world, walker->character, walker->ways[rank]);
            return true;
        }
    }
    return false;
}

/* Whoever is ahead on the same route, or making room in the camp, will soon be out of the way. */
static bool try_queueing(Walker *walker)
{
    for (int rank = 0; rank < walker->n_ways; rank++) {
        const ExCharacter *blocker = blocker_at(walker, rank);

        if (is_companion(walker, blocker) &&
            (blocker->activity == EX_WALKING || is_mid_step(walker->world, blocker))) {
            stand_by(walker);
            return true;
        }
    }
    return false;
}

/* How many settled companions stand in a row from @start, up to a free tile well nearer the goal
 * than the walker; 0 if the row ends otherwise. Each shove thus draws the camp in, and they end. */
static int measure_row(const Walker *walker, ExPoint start, int way, bool *busy)
{
    ExPoint at = start;

    for (int length = 0; length < LONGEST_SHOVE; length++, at = ex_point_step(at, way)) {
        const ExCharacter *occupant = ex_place_get_occupant(walker->place, at);

        if (!occupant)
            return (uint64_t)ex_flow_get_cost(walker->flow, at) + EX_STRAIGHT_COST <=
                           walker->character->nearest
                       ? length
                       : 0;
        if (!is_companion(walker, occupant) || occupant->activity != EX_STANDING ||
            !ex_character_is_friend(walker->character, occupant) || !can_step(walker->world, occupant, way))
            return 0;
        *busy |= is_mid_step(walker->world, occupant);
    }
    return 0;
}

static bool try_shoving(Walker *walker)
{
    bool worth_waiting = false;

    for (int rank = 0; rank < walker->n_ways; rank++) {
        static const int turns[] = {0, 1, EX_WAYS - 1};
        const ExPoint start = ex_point_step(walker->at, walker->ways[rank]);

        for (size_t turn = 0; turn < G_N_ELEMENTS(turns); turn++) {
            const int way = (walker->ways[rank] + turns[turn]) % EX_WAYS;
            const ExPoint stride = ex_point_step((ExPoint){0}, way);
            bool busy = false;
            const int length = measure_row(walker, start, way, &busy);

            worth_waiting |= length > 0;
            if (length == 0 || busy)
                continue;
            for (int i = length - 1; i >= 0; i--)
                take_step(walker->world,
                          ex_place_get_occupant(walker->place,
                                                (ExPoint){start.x + stride.x * i, start.y + stride.y * i}),
                          way);
            take_step(walker->world, walker->character, walker->ways[rank]);
            return true;
        }
    }
    if (worth_waiting)
        stand_by(walker);
    return worth_waiting;
}

static bool meets_head_on(Walker *walker, const ExCharacter *other)
{
    ExFlow *flow = flow_of(walker->place, other);
    const bool head_on =
        ex_flow_get_cost(flow, walker->at) < ex_flow_get_cost(flow, ex_character_get_tile(other));

    walker->flow = flow_of(walker->place, walker->character);
    return head_on;
}

static bool try_swapping(Walker *walker)
{
    for (int rank = 0; rank < walker->n_ways; rank++) {
        ExCharacter *other = blocker_at(walker, rank);
        const int back = ex_way_opposite(walker->ways[rank]);

        if (is_companion(walker, other) || !ex_character_is_friend(walker->character, other) ||
            is_mid_step(walker->world, other) || !can_step(walker->world, other, back))
            continue;
        /* Nobody is turned off the goal itself: whoever was sent there is content beside them. */
        if (other->activity == EX_STANDING &&
            ex_flow_get_cost(walker->flow, ex_character_get_tile(other)) == 0)
            continue;
        if (other->activity == EX_WALKING && meets_head_on(walker, other)) {
            other->waits = 0;
        } else if (other->activity == EX_WALKING) {
            if (walker->character->waits < WAITS_BEFORE_PUSHING_PAST || other->setbacks >= MOST_SETBACKS)
                continue;
            other->setbacks++;
            other->nearest = EX_UNREACHABLE;
        }

        walker->character->waits = 0;
        take_step(walker->world, other, back);
        take_step(walker->world, walker->character, walker->ways[rank]);
        other->passing = walker->character->passing = true;
        return true;
    }
    return false;
}

/* The first step of the shortest walk round everyone nearby to somewhere nearer than it has been. */
static int find_detour(const Walker *walker)
{
    const ExRect window = ex_rect_grow(ex_rect_of_point(walker->at), DETOUR_REACH);
    bool seen[DETOUR_SPAN][DETOUR_SPAN] = {{false}};
    struct {
        ExPoint at;
        int first_way;
    } queue[DETOUR_SPAN * DETOUR_SPAN] = {{walker->at, NO_WAY}};

    for (int head = 0, tail = 1; head < tail; head++) {
        const guint open = ex_open_ways(walker->place->terrain, walker->mobility, queue[head].at);

        for (int way = 0; way < EX_WAYS; way++) {
            const ExPoint next = ex_point_step(queue[head].at, way);

            if (!(open >> way & 1) || !ex_rect_contains(window, next) ||
                ex_place_get_occupant(walker->place, next) || seen[next.y - window.y][next.x - window.x])
                continue;
            seen[next.y - window.y][next.x - window.x] = true;
            queue[tail].at = next;
            queue[tail].first_way = head == 0 ? way : queue[head].first_way;
            if (ex_flow_get_cost(walker->flow, next) < walker->character->nearest)
                return queue[tail].first_way;
            tail++;
        }
    }
    return NO_WAY;
}

static bool has_reached_camp(const Walker *walker)
{
    for (int rank = 0; rank < walker->n_ways; rank++) {
        const ExCharacter *blocker = blocker_at(walker, rank);

        if (blocker->activity == EX_STANDING &&
            (is_companion(walker, blocker) ||
             ex_flow_get_cost(walker->flow, ex_character_get_tile(blocker)) == 0))
            return true;
    }
    return false;
}

/* Friends who are passing, or waiting their turn, are no reason to give up until nobody moves at all. */
static bool try_giving_way(Walker *walker)
{
    const bool astir =
        walker->world->tick <= walker->place->last_step_end + WAITS_BEFORE_PUSHING_PAST * WAIT_TICKS;

    for (int rank = 0; rank < walker->n_ways; rank++) {
        const ExCharacter *blocker = blocker_at(walker, rank);

        if (ex_character_is_friend(walker->character, blocker) &&
            (is_mid_step(walker->world, blocker) || (astir && blocker->activity == EX_WALKING))) {
            walker->character->waits += walker->character->waits < WAITS_BEFORE_PUSHING_PAST;
            stand_by(walker);
            return true;
        }
    }
    return false;
}

static void get_round(Walker *walker)
{
    const int way = find_detour(walker);

    if (way == NO_WAY)
        stand_by(walker);
    else
        take_step(walker->world, walker->character, way);
}

void ex_walking_decide(ExWorld *world, ExCharacter *character)
{
    const ExCharacterType *type = ex_world_get_type(world, character);
    Walker walker = {world,
                     world->place,
                     character,
                     ex_character_get_tile(character),
                     ex_mobility_of(type),
                     flow_of(world->place, character)};
    const uint32_t cost = ex_flow_get_cost(walker.flow, walker.at);

    if (cost == 0 || cost == EX_UNREACHABLE || type->speed == 0) {
        halt(&walker);
        return;
    }
    character->nearest = MIN(character->nearest, cost);
    rank_ways(&walker);
    if (try_free_step(&walker) || try_swapping(&walker) || try_queueing(&walker) || try_shoving(&walker) ||
        try_giving_way(&walker))
        return;
    if (has_reached_camp(&walker) || ++character->waits > WAITS_BEFORE_GIVING_UP)
        halt(&walker);
    else
        get_round(&walker);
}
