#include "sim/walking.h"

#include "sim/camping.h"
#include "sim/detour.h"
#include "sim/guidance.h"
#include "sim/margin.h"
#include "sim/movement.h"
#include "sim/pitching.h"
#include "sim/steering.h"
#include "sim/yielding.h"

enum {
    WAIT_TICKS = 4,
    /* A sleeper looks about it this often, though nobody has moved. */
    SLEEP_TICKS = 48,
    DOZE_TICKS = 6,
    BAULKS_BEFORE_SETTLING = 60,
    BAULKS_BEFORE_GIVING_UP = 30,
    WAITS_A_SEARCH = 8,
    EFFORT_FOR_IMPATIENCE = 4000,
    WARY_TICKS = 10 * EX_TICKS_A_SECOND,
    SMALL_RING = 8,
    LARGE_RING = 4096,
    MOST_SETBACKS = 96,
    SETBACKS_A_DETOUR = 3,
};

/* Who is in the ways forwards, as a bit for each way. */
typedef struct {
    guint camp;      /* companions who have arrived, or anyone who stands on the goal itself */
    guint idle;      /* other friends who could make way */
    guint traffic;   /* walkers who will move on, or give up */
    guint strangers; /* those of them who follow another field */
    guint crossing;  /* those of them who are crossing its camp */
} Blockers;

static inline void look_round(ExWalker *walker)
{
    guint held = 0;
    guint walking = 0;
    guint nearer = 0;

#pragma GCC unroll 8
    for (int way = 0; way < EX_WAYS; way++) {
        const ExPoint step = ex_point_step((ExPoint){0}, way);
        const ExTenancy tenancy = walker->tenancy[step.y * walker->passage->stride + step.x];

        held |= (guint)ex_tenancy_is_held(tenancy) << way;
        walking |= (guint)((tenancy & EX_TENANCY_WALKING) != 0) << way;
    }
    walker->held = held;
    walker->traffic = held & walking;
    if (walker->character->detour != 0)
        return;

#pragma GCC unroll 8
    for (int way = 0; way < EX_WAYS; way++)
        nearer |= (guint)(ex_flow_peek(walker->flow, ex_point_step(walker->at, way)) < walker->cost) << way;
    walker->forwards = nearer & walker->cell->ways;
    EX_FOREACH_WAY (way, walker->forwards)
        walker->prices[way] = ex_walker_price_in_field(walker, way);
    ex_pitching_update(walker);
}

/* The count stays high, and goes on changing. */
static void count_wait(ExCharacter *character)
{
    character->waits = character->waits < UINT8_MAX ? character->waits + 1 : UINT8_MAX / 2 + 1;
}

static void baulk(const ExWalker *walker)
{
    walker->character->baulks += walker->character->baulks < UINT8_MAX;
    ex_walker_wait(walker, WAIT_TICKS);
}

static void wait_a_little(const ExWalker *walker)
{
    count_wait(walker->character);
    ex_walker_wait(walker, WAIT_TICKS);
}

static Blockers sort_blockers(const ExWalker *walker)
{
    const ExCharacter *self = walker->character;
    const ExGoal *goal = ex_goals_get(walker->place->goals, self->goal);
    const bool is_camping =
        self->duty != EX_DUTY_LEAVE || !ex_point_equal(ex_goal_get_tile(goal), ex_goal_get_target(goal));
    Blockers blockers = {0};

    EX_FOREACH_WAY (way, walker->forwards) {
        const ExCharacter *other = ex_walker_get_neighbour(walker, way);
        const bool is_friend = ex_character_is_friend(self, other);

        if (other->activity == EX_WALKING) {
            const bool is_stranger = ex_character_get_guide(other) != ex_character_get_guide(self) ||
                                     other->detour != 0 || self->detour != 0 || other->pitch != self->pitch;

            blockers.crossing |= (guint)(other->goal == self->goal && other->pitch >= EX_PITCH_CROSSING)
                                 << way;
            blockers.traffic |= (guint)(is_friend || !is_stranger) << way;
            blockers.strangers |= (guint)(is_friend && is_stranger) << way;
        } else if (is_camping && (other->camp == self->camp ||
                                  ex_point_equal(ex_character_get_tile(other), ex_goal_get_tile(goal)))) {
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

    if (camping == EX_CAMP_ASTIR && walker->character->baulks < BAULKS_BEFORE_SETTLING)
        baulk(walker);
    else if (camping != EX_CAMP_ENTERED && blockers->traffic)
        return false;
    else if (camping != EX_CAMP_ENTERED)
        ex_movement_halt(walker->world, walker->character);
    return true;
}

/* Until someone in a way forwards moves, or for @ticks. */
static void fall_asleep(const ExWalker *walker, guint ticks)
{
    count_wait(walker->character);
    ex_place_set_awaits(walker->place, walker->character, walker->forwards & walker->held);
    ex_walker_wait(walker, ticks);
}

static void sleep_in_queue(const ExWalker *walker)
{
    fall_asleep(walker, SLEEP_TICKS + (guint)walker->character->id % (EX_WHEEL_TICKS - SLEEP_TICKS));
}

static bool try_detour(const ExWalker *walker, ExDetourKind kind)
{
    ExCharacter *character = walker->character;
    const uint32_t detour = character->setbacks < MOST_SETBACKS ? ex_detour_find(walker, kind) : 0;

    if (detour == 0)
        return false;
    character->detour = detour;
    character->setbacks += SETBACKS_A_DETOUR;
    ex_walker_wait(walker, 1);
    return true;
}

/* A queue may be stuck behind something that its edge could walk round. */
static bool try_leaving_queue(const ExWalker *walker)
{
    const ExCharacter *character = walker->character;

    return walker->has_overslept &&
           walker->world->tick < ex_goals_get(walker->place->goals, character->goal)->wary_until &&
           (character->waits & (character->waits - 1)) == 0 && character->detour == 0 &&
           character->pitch == EX_PITCH_OUTSIDE && (walker->cell->ways & ~walker->held) != 0 &&
           walker->place->effort < EFFORT_FOR_IMPATIENCE && try_detour(walker, EX_DETOUR_OPEN);
}

static void queue_up(const ExWalker *walker, const Blockers *blockers)
{
    ExCharacter *character = walker->character;
    const bool has_waited_long = character->waits % WAITS_A_SEARCH == WAITS_A_SEARCH - 1;

    if (!try_rotating(walker, blockers->strangers, has_waited_long ? LARGE_RING : SMALL_RING) &&
        !try_leaving_queue(walker))
        sleep_in_queue(walker);
}

/* Nobody ahead will make way, though an enemy may be passing. */
static void get_round(const ExWalker *walker)
{
    ExCharacter *character = walker->character;

    if (character->baulks % WAITS_A_SEARCH == 0 &&
        (try_detour(walker, EX_DETOUR_OPEN) || try_detour(walker, EX_DETOUR_PAST_FRIENDS))) {
        ex_goals_get(walker->place->goals, character->goal)->wary_until = walker->world->tick + WARY_TICKS;
        return;
    }
    if (character->baulks < BAULKS_BEFORE_GIVING_UP)
        baulk(walker);
    else
        ex_movement_halt(walker->world, character);
}

static void go_forwards(ExWalker *walker);

/* Whether all ahead are walkers, and none of them waits for this one. */
static bool is_plain_queue(const ExWalker *walker)
{
    bool is_plain = walker->forwards != 0;

    EX_FOREACH_WAY (way, walker->forwards) {
        const ExTenancy tenancy = walker->tenancy[walker->passage->offsets[way]];

        is_plain &= (tenancy & EX_TENANCY_WALKING) && !ex_tenancy_awaits(tenancy, ex_way_opposite(way));
    }
    return is_plain;
}

static void deal_with_blockers(ExWalker *walker)
{
    /* Most waits end before it matters whom they are for. */
    if (!walker->has_overslept && walker->character->pitch != EX_PITCH_ENTERED && is_plain_queue(walker)) {
        sleep_in_queue(walker);
        return;
    }

    const Blockers blockers = sort_blockers(walker);
    const bool is_crossing = walker->character->pitch >= EX_PITCH_CROSSING;

    if (try_rotating(walker, blockers.strangers, 2))
        return;
    if ((blockers.camp || blockers.crossing) && ex_pitching_turn_aside(walker))
        go_forwards(walker);
    else if (!is_crossing &&
             (try_idle_friends(walker, blockers.idle) || (blockers.camp && try_camping(walker, &blockers))))
        return;
    else if (blockers.traffic)
        queue_up(walker, &blockers);
    else if (is_crossing || walker->cost == 0)
        ex_movement_halt(walker->world, walker->character);
    else
        get_round(walker);
}

static void go_forwards(ExWalker *walker)
{
    ExCharacter *character = walker->character;
    const int way = ex_steering_choose(walker);

    if (way == EX_NO_WAY && (walker->forwards & ~walker->held)) {
        wait_a_little(walker);
    } else if (way == EX_NO_WAY) {
        deal_with_blockers(walker);
    } else if (walker->held >> way & 1) {
        fall_asleep(walker, DOZE_TICKS);
    } else {
        character->setbacks += !(walker->forwards >> way & 1);
        ex_walker_step(walker, way);
    }
}

/* On a detour, the one way forwards is its next step. */
static void follow_detour(ExWalker *walker)
{
    const int way = ex_detour_get_way(walker->character->detour);

    if (walker->character->detour == EX_DETOUR_SPENT || !ex_nav_cell_is_open(walker->cell, way)) {
        get_round(walker);
        return;
    }
    walker->forwards = 1U << way;
    go_forwards(walker);
}

/* Returns whether the walker has a field to follow. */
static bool find_guidance(ExWorld *world, ExCharacter *character)
{
    const ExGuidance guidance = ex_guidance_update(world, character);
    const uint32_t members = ex_goal_count_walkers(ex_goals_get(world->place->goals, character->goal));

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
    const bool has_overslept = character->awaits != 0;

    if (has_overslept)
        ex_place_set_awaits(place, character, 0);
    if (!ex_rect_contains(ex_rect_grow(place->occupancy.extent, -EX_MAP_MARGIN), at)) {
        ex_margin_decide(world, character);
        return;
    }
    if (character->detour == 0 && !ex_guidance_holds(place, character) && !find_guidance(world, character))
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
                       ex_flow_get_cost(flow, at),
                       .has_overslept = has_overslept};

    if (walker.cost < character->nearest) {
        character->nearest = walker.cost;
        character->setbacks = 0;
        character->detour = 0;
    }
    if (character->duty == EX_DUTY_LEAVE && ex_margin_try_leaving(&walker))
        return;
    look_round(&walker);
    if (character->detour != 0)
        follow_detour(&walker);
    else
        go_forwards(&walker);
}
