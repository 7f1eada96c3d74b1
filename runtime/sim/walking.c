#include "sim/walking.h"

#include "sim/camping.h"
#include "sim/detour.h"
#include "sim/guidance.h"
#include "sim/margin.h"
#include "sim/movement.h"
#include "sim/spacing.h"
#include "sim/yielding.h"

enum {
    WAIT_TICKS = 4,
    /* A sleeper looks about it this often, though nobody has moved. */
    SLEEP_TICKS = 48,
    WAITS_BEFORE_SQUEEZING = 8,
    WAITS_BEFORE_SETTLING = 60,
    WAITS_BEFORE_GIVING_UP = 30,
    WAITS_A_SEARCH = 8,
    SMALL_RING = 8,
    LARGE_RING = 4096,
    MOST_SETBACKS = 48,
    SETBACKS_A_DETOUR = 3,
};

/* Who is in the ways forwards, as a bit for each way. */
typedef struct {
    guint camp;      /* companions who have arrived, or anyone who stands on the goal itself */
    guint idle;      /* other friends who could make way */
    guint traffic;   /* walkers who will move on, or give up */
    guint strangers; /* those of them who follow another field */
} Blockers;

/* How much a walker is inclined against a way, in sixteenths of a cost. Between ways that are as good,
 * it holds its course, and takes as many diagonals as keep it on a straight line to its goal. */
static inline guint weigh_whim(const ExWalker *walker, int way, uint32_t whim, bool wants_diagonal)
{
    return (whim >> (8 + 2 * way) & 3) + (way != walker->character->step_way ? 4 : 0) +
           (ex_way_is_diagonal(way) != wants_diagonal ? 8 : 0);
}

/* Finds the ways forwards and the best of them. Returns the best of @allowed among them, or EX_NO_WAY. */
static inline int choose_way(ExWalker *walker, guint allowed)
{
    const uint32_t whim = ex_walker_get_whim(walker);
    const int across = ABS(walker->flow->goal.x - walker->at.x);
    const int down = ABS(walker->flow->goal.y - walker->at.y);
    const bool wants_diagonal = (int)(whim & UINT8_MAX) * MAX(across, down) < 256 * MIN(across, down);
    const guint straying = 1 + (guint)ex_character_get_straying(walker->character, walker->world);
    uint64_t best = UINT64_MAX;
    uint64_t best_allowed = UINT64_MAX;

    EX_FOREACH_WAY (way, walker->forwards) {
        const uint64_t cost = (uint64_t)ex_flow_peek(walker->flow, ex_point_step(walker->at, way)) +
                              ex_passage_get_cost(walker->passage, walker->cell, way);
        const uint64_t score =
            (cost * 16 + weigh_whim(walker, way, whim, wants_diagonal) * straying) * EX_WAYS + (guint)way;

        best = MIN(best, score);
        best_allowed = MIN(best_allowed, allowed >> way & 1 ? score : UINT64_MAX);
    }
    walker->best_way = (int)(best % EX_WAYS);
    return best_allowed == UINT64_MAX ? EX_NO_WAY : (int)(best_allowed % EX_WAYS);
}

static inline guint find_forwards(const ExFlow *flow, const ExNavCell *cell, ExPoint at, uint32_t cost)
{
    guint forwards = 0;

#pragma GCC unroll 8
    for (int way = 0; way < EX_WAYS; way++)
        forwards |= (guint)(ex_flow_peek(flow, ex_point_step(at, way)) < cost) << way;
    return forwards & cell->ways;
}

static inline guint find_free(const ExWalker *walker, const ExTenancy *tenancy)
{
    guint held = 0;

#pragma GCC unroll 8
    for (int way = 0; way < EX_WAYS; way++) {
        const ExPoint step = ex_point_step((ExPoint){0}, way);

        held |= (guint)ex_tenancy_is_held(tenancy[step.y * walker->passage->stride + step.x]) << way;
    }
    return ~held & UINT8_MAX;
}

static bool may_take(const ExWalker *walker, int way)
{
    return walker->character->waits >= WAITS_BEFORE_SQUEEZING || ex_spacing_allows(walker, way);
}

static void wait_a_little(const ExWalker *walker)
{
    walker->character->waits += walker->character->waits < UINT16_MAX;
    ex_walker_wait(walker, WAIT_TICKS);
}

static Blockers sort_blockers(const ExWalker *walker)
{
    const ExCharacter *self = walker->character;
    Blockers blockers = {0};

    EX_FOREACH_WAY (way, walker->forwards) {
        const ExCharacter *other = ex_walker_get_neighbour(walker, way);
        const bool is_friend = ex_character_is_friend(self, other);

        if (other->activity == EX_WALKING) {
            const bool is_stranger = ex_character_get_guide(other) != ex_character_get_guide(self) ||
                                     other->detour != 0 || self->detour != 0;

            blockers.traffic |= (guint)(is_friend || !is_stranger) << way;
            blockers.strangers |= (guint)(is_friend && is_stranger) << way;
        } else if (other->camp == self->camp ||
                   ex_point_equal(ex_character_get_tile(other),
                                  ex_goal_get_tile(ex_goals_get(walker->place->goals, self->goal)))) {
            blockers.camp |= 1U << way;
        } else if (is_friend && ex_stride_is_movable(walker->world, other)) {
            blockers.idle |= 1U << way;
        }
    }
    return blockers;
}

static bool try_rotating(const ExWalker *walker, guint ways, guint most)
{
    EX_FOREACH_WAY (way, ways) {
        if (ex_yielding_rotate(walker, way, most))
            return true;
    }
    return false;
}

/* Returns whether the walker has stepped, or is waiting for the friend to finish a step. */
static bool try_idle_friends(const ExWalker *walker, guint ways)
{
    bool astir = false;

    for (int i = 0; i < EX_WAYS; i++) {
        const int way = ex_way_turn(walker->best_way, i % 2 ? -(i + 1) / 2 : i / 2);

        if (!(ways >> way & 1))
            continue;
        if (ex_character_is_mid_step(ex_walker_get_neighbour(walker, way), walker->world->tick))
            astir = true;
        else if (ex_yielding_ask(walker, way))
            return true;
    }
    if (astir)
        ex_walker_wait(walker, WAIT_TICKS);
    return astir;
}

static bool try_camping(const ExWalker *walker, const Blockers *blockers)
{
    const ExCamping camping = ex_camping_push_in(walker, blockers->camp);

    if (camping == EX_CAMP_ASTIR && walker->character->waits < WAITS_BEFORE_SETTLING)
        wait_a_little(walker);
    else if (camping != EX_CAMP_ENTERED && blockers->traffic)
        return false;
    else if (camping != EX_CAMP_ENTERED)
        ex_movement_halt(walker->world, walker->character);
    return true;
}

/* Flow fields lead everyone to the same corner. Those who cannot get at it carry straight on, or step to
 * the side where there is room ahead, so that a crowd rounds it on a wide front. */
static bool try_sidestep(const ExWalker *walker, guint free)
{
    ExCharacter *character = walker->character;
    const int lean = ex_walker_get_whim(walker) % 2 ? 2 : -2;
    const int ways[] = {character->step_way, ex_way_turn(walker->best_way, lean),
                        ex_way_turn(walker->best_way, -lean)};

    if (character->setbacks >= MOST_SETBACKS || character->detour != 0)
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        const int way = ways[i];
        const int offset = walker->passage->offsets[way];

        if (!((free & walker->cell->ways) >> way & 1) ||
            ABS(ex_way_measure_turn(walker->best_way, way)) > 2 ||
            ABS(ex_way_measure_turn(character->step_way, way)) > 2)
            continue;

        const ExPoint next = ex_point_step(walker->at, way);
        const uint32_t cost = ex_flow_get_cost(walker->flow, next);
        if (cost == EX_UNREACHABLE)
            continue;

        const guint onwards = find_forwards(walker->flow, walker->cell + offset, next, cost) &
                              find_free(walker, walker->tenancy + offset);
        if ((onwards != 0 || i == 0) && ex_spacing_allows(walker, way)) {
            character->setbacks++;
            ex_walker_step(walker, way);
            return true;
        }
    }
    return false;
}

static void queue_up(const ExWalker *walker, const Blockers *blockers)
{
    ExCharacter *character = walker->character;
    const bool has_waited_long = character->waits % WAITS_A_SEARCH == WAITS_A_SEARCH - 1;

    if (try_rotating(walker, blockers->strangers, has_waited_long ? LARGE_RING : SMALL_RING))
        return;
    character->waits++;
    ex_place_set_awaits(walker->place, character, walker->forwards);
    ex_walker_wait(walker, SLEEP_TICKS + (guint)character->id % 16);
}

/* Nobody ahead will make way, though an enemy may be passing. */
static void get_round(const ExWalker *walker)
{
    ExCharacter *character = walker->character;

    if (character->waits >= WAITS_BEFORE_GIVING_UP || character->setbacks >= 2 * MOST_SETBACKS) {
        ex_movement_halt(walker->world, character);
        return;
    }

    const uint32_t detour = character->waits % WAITS_A_SEARCH == 0 ? ex_detour_find(walker) : 0;
    if (detour == 0) {
        wait_a_little(walker);
        return;
    }
    character->detour = detour;
    character->setbacks += SETBACKS_A_DETOUR;
    ex_walker_wait(walker, 1);
}

static void deal_with_blockers(const ExWalker *walker, guint free)
{
    const Blockers blockers = sort_blockers(walker);

    if (try_rotating(walker, blockers.strangers, 2) || try_idle_friends(walker, blockers.idle) ||
        (blockers.camp && try_camping(walker, &blockers)))
        return;
    if (!blockers.traffic)
        get_round(walker);
    else if (!try_sidestep(walker, free))
        queue_up(walker, &blockers);
}

static void go_forwards(ExWalker *walker)
{
    const guint free = find_free(walker, walker->tenancy);
    guint untried = free & walker->forwards;

    for (int way; (way = choose_way(walker, untried)) != EX_NO_WAY; untried &= ~(1U << way)) {
        if (may_take(walker, way)) {
            ex_walker_step(walker, way);
            return;
        }
    }
    if (free & walker->forwards)
        wait_a_little(walker);
    else
        deal_with_blockers(walker, free);
}

/* On a detour, the one way forwards is its next step. */
static void follow_detour(ExWalker *walker)
{
    ExCharacter *character = walker->character;
    const int way = ex_detour_get_way(character->detour);

    if (character->detour == EX_DETOUR_SPENT || !ex_nav_cell_is_open(walker->cell, way)) {
        get_round(walker);
        return;
    }
    walker->forwards = 1U << way;
    walker->best_way = way;
    if (ex_walker_get_neighbour(walker, way))
        deal_with_blockers(walker, 0);
    else if (may_take(walker, way))
        ex_walker_step(walker, way);
    else
        wait_a_little(walker);
}

/* Returns whether the walker has a field to follow. */
static bool find_guidance(ExWorld *world, ExCharacter *character)
{
    const ExGuidance guidance = ex_guidance_update(world, character);
    const uint32_t members = ex_goals_get(world->place->goals, character->goal)->members;

    if (guidance == EX_NO_ROUTE)
        ex_movement_halt(world, character);
    else if (guidance == EX_GUIDANCE_PENDING)
        ex_place_schedule(world->place, character, world->tick + 1 + (guint)character->id % MIN(members, 12));
    return guidance == EX_GUIDED;
}

void ex_walking_decide(ExWorld *world, ExCharacter *character)
{
    ExPlace *place = world->place;
    const ExPoint at = ex_character_get_tile(character);

    if (character->awaits != 0)
        ex_place_set_awaits(place, character, 0);
    if (!ex_rect_contains(ex_rect_grow(place->occupancy.extent, -EX_MAP_MARGIN), at)) {
        ex_margin_decide(world, character);
        return;
    }
    if (character->detour == 0 && !find_guidance(world, character))
        return;

    const ExFlow *flow = ex_goals_get_flow(place->goals, ex_character_get_guide(character));
    ExWalker walker = {world,
                       place,
                       character,
                       flow->passage,
                       flow,
                       at,
                       ex_passage_at(flow->passage, at),
                       ex_occupancy_at(&place->occupancy, at),
                       ex_flow_get_cost(flow, at)};

    if (walker.cost < character->nearest) {
        character->nearest = walker.cost;
        character->setbacks = 0;
        character->detour = 0;
    }
    if (character->duty == EX_DUTY_LEAVE && ex_margin_try_leaving(&walker))
        return;
    if (character->detour != 0) {
        follow_detour(&walker);
    } else if (walker.cost == 0) {
        ex_movement_halt(world, character);
    } else {
        walker.forwards = find_forwards(flow, walker.cell, at, walker.cost);
        go_forwards(&walker);
    }
}
