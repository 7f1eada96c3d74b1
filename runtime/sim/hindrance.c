#include "sim/hindrance.h"

#include "sim/acting.h"
#include "sim/camping.h"
#include "sim/detour.h"
#include "sim/movement.h"
#include "sim/pitching.h"
#include "sim/yielding.h"

enum {
    WAIT_TICKS = 4,
    /* A sleeper looks about it this often, though nobody has moved. */
    SLEEP_TICKS = 48,
    BAULKS_BEFORE_SETTLING = 60,
    BAULKS_BEFORE_GIVING_UP = 30,
    WAITS_A_SEARCH = 8,
    /* What a tick may spend on ways out of queues, for so long after a detour of the same group. */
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

void ex_hindrance_pause(const ExWalker *walker)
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
        const bool is_friend = ex_world_are_friends(walker->world, self, other);

        if (other->activity == EX_WALKING) {
            const bool is_stranger = ex_character_get_guide(other) != ex_character_get_guide(self) ||
                                     other->detour != 0 || self->detour != 0 || other->pitch != self->pitch;

            blockers.crossing |= (guint)(other->goal == self->goal && other->pitch >= EX_PITCH_CROSSING)
                                 << way;
            blockers.traffic |= (guint)(is_friend || !is_stranger) << way;
            blockers.strangers |= (guint)(is_friend && is_stranger) << way;
        } else if (is_friend && self->duty >= EX_DUTY_MARCH &&
                   ex_world_get_conduct(walker->world, other)->stance == EX_STANCE_ATTACKING) {
            /* The rear ranks wait their turn. */
            blockers.traffic |= 1U << way;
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

/* Someone left well outside a camp's ground looks for the gap that must be elsewhere on its edge. */
static bool try_going_round_camp(const ExWalker *walker)
{
    const uint32_t members = ex_goals_get(walker->place->goals, walker->character->goal)->members;

    return walker->character->detour == 0 &&
           ex_flow_get_rank(walker->flow, walker->cost) > members + members / 8 &&
           walker->place->effort < EX_EFFORT_A_TICK / 4 && try_detour(walker, EX_DETOUR_OPEN);
}

static bool try_camping(const ExWalker *walker, const Blockers *blockers)
{
    const ExCamping camping = ex_camping_push_in(walker, blockers->camp);

    if (camping == EX_CAMP_ASTIR && walker->character->baulks < BAULKS_BEFORE_SETTLING)
        baulk(walker);
    else if (camping != EX_CAMP_ENTERED && blockers->traffic)
        return false;
    else if (camping != EX_CAMP_ENTERED && !try_going_round_camp(walker))
        ex_movement_give_up(walker->world, walker->character, EX_DECIDED_TO_CAMP);
    return true;
}

void ex_hindrance_sleep(const ExWalker *walker, guint ticks)
{
    count_wait(walker->character);
    ex_place_set_awaits(walker->place, walker->character, walker->forwards & walker->held);
    ex_walker_wait(walker, ticks);
}

static void sleep_in_queue(const ExWalker *walker)
{
    ex_hindrance_sleep(walker, SLEEP_TICKS + (guint)walker->character->id % (EX_WHEEL_TICKS - SLEEP_TICKS));
}

/* A queue may be stuck behind someone whom its edge could walk round. It looks ever less often. */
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

/* Friends who sit, sleep or pray in the only way through get up. */
static void disturb_friends(const ExWalker *walker)
{
    EX_FOREACH_WAY (way, walker->forwards & walker->held) {
        ExCharacter *other = ex_walker_get_neighbour(walker, way);

        if (other->activity == EX_ACTING && other->duty != EX_DUTY_HOLD &&
            ex_world_are_friends(walker->world, walker->character, other)) {
            ex_acting_interrupt(walker->world, other);
            return;
        }
    }
}

/* Nobody ahead will make way, though an enemy may be passing. */
void ex_hindrance_get_round(const ExWalker *walker)
{
    ExCharacter *character = walker->character;

    if (walker->place->effort >= EX_EFFORT_A_TICK) {
        ex_walker_wait(walker, WAIT_TICKS);
        return;
    }
    if (character->baulks % WAITS_A_SEARCH == 0 &&
        (try_detour(walker, EX_DETOUR_OPEN) || try_detour(walker, EX_DETOUR_PAST_FRIENDS))) {
        ex_goals_get(walker->place->goals, character->goal)->wary_until = walker->world->tick + WARY_TICKS;
        return;
    }
    disturb_friends(walker);
    if (character->baulks < BAULKS_BEFORE_GIVING_UP)
        baulk(walker);
    else
        ex_movement_give_up(walker->world, character, EX_DECIDED_WAY_IS_BLOCKED);
}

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

bool ex_hindrance_overcome(ExWalker *walker)
{
    /* Most waits end before it matters whom they are for. */
    if (!walker->has_overslept && walker->character->pitch != EX_PITCH_ENTERED && is_plain_queue(walker)) {
        sleep_in_queue(walker);
        return true;
    }

    const Blockers blockers = sort_blockers(walker);
    const bool is_crossing = walker->character->pitch >= EX_PITCH_CROSSING;

    if (try_rotating(walker, blockers.strangers, 2))
        return true;
    if ((blockers.camp || blockers.crossing) && ex_pitching_turn_aside(walker))
        return false;
    /* Those who are asked to make way do not go back, so they are left in peace if that is easy. */
    if (!is_crossing && blockers.idle && !blockers.camp && walker->character->detour == 0 &&
        try_detour(walker, EX_DETOUR_SHORT))
        return true;
    if (!is_crossing &&
        (try_idle_friends(walker, blockers.idle) || (blockers.camp && try_camping(walker, &blockers))))
        return true;

    if (blockers.traffic)
        queue_up(walker, &blockers);
    else if (is_crossing || walker->cost == 0)
        ex_movement_halt(walker->world, walker->character);
    else
        ex_hindrance_get_round(walker);
    return true;
}
