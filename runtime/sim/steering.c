#include "sim/steering.h"

#include "sim/pitching.h"
#include "sim/spacing.h"

/* Prices, in the units of a step's cost. They come from a search for the greatest flow through corridors. */
enum {
    TURNING_ACROSS_SOMEONE = 160,
    BRUSHING_PAST_SOMEONE = 180,
    CUTTING_BETWEEN_TWO = 300,
    STOPPING = 100,
    WAITING_A_TICK = 40,
    WAITING_FOR_A_SLEEPER = 800,
    PROHIBITIVE = UINT16_MAX,
};

enum {
    /* A price has this many parts, so that the whim of the most experienced can break a tie and no more. */
    PARTS = 16,
    MOST_OVERSHOOTS = 48,
    MOST_PATIENT_WAITS = 4,
};

/* How much a walker is inclined against a way. Between ways that are as good, it holds its course, and
 * takes as many diagonals as keep it on a straight line to its goal. */
typedef struct {
    uint32_t draw;
    bool wants_diagonal;
    guint strength;
} Whim;

static inline Whim make_whim(const ExWalker *walker)
{
    const uint32_t draw = ex_walker_get_whim(walker);
    const int across = ABS(walker->flow->goal.x - walker->at.x);
    const int down = ABS(walker->flow->goal.y - walker->at.y);

    return (Whim){draw >> 8, (int)(draw & UINT8_MAX) * MAX(across, down) < 256 * MIN(across, down),
                  1 + (guint)ex_character_get_straying(walker->character, walker->world)};
}

static inline guint weigh_whim(Whim whim, int way, int heading)
{
    return ((whim.draw >> 2 * way & 3) + 4 * (way != heading) +
            8 * (ex_way_is_diagonal(way) != whim.wants_diagonal)) *
           whim.strength;
}

/* Who is round a walker. */
typedef struct {
    guint traffic; /* twice over, so that it can be read from any way on */
    guint left;    /* the price of turning that way */
    guint right;
} Press;

static inline guint count_three(guint bits)
{
    return (bits & 1) + (bits >> 1 & 1) + (bits >> 2 & 1);
}

static inline Press feel_press(const ExWalker *walker, int heading)
{
    const guint twice = walker->traffic | walker->traffic << EX_WAYS;
    /* Until its first step, it has no course to keep to. */
    const guint price = walker->character->steps > 0 ? TURNING_ACROSS_SOMEONE : 0;

    return (Press){twice, count_three(twice >> ex_way_turn(heading, -3)) * price,
                   count_three(twice >> ex_way_turn(heading, 1)) * price};
}

static inline guint weigh_press(Press press, int way, int heading)
{
    const int turn = ex_way_measure_turn(heading, way);
    const guint flanks = (press.traffic >> (way + EX_WAYS - 1) & 1) + (press.traffic >> (way + 1) & 1);

    return (turn < 0) * press.left + (turn > 0) * press.right +
           ex_way_is_diagonal(way) * (flanks * BRUSHING_PAST_SOMEONE + flanks / 2 * CUTTING_BETWEEN_TWO);
}

/* The price of waiting for whoever holds a tile that lies in @way. */
static inline guint weigh_waiting(ExTenancy tenancy, int way, uint32_t tick)
{
    if (tenancy & EX_TENANCY_ASLEEP)
        return WAITING_FOR_A_SLEEPER;
    if (!(tenancy & EX_TENANCY_WALKING) || ABS(ex_way_measure_turn(way, ex_tenancy_get_way(tenancy))) > 1)
        return PROHIBITIVE;
    return STOPPING + WAITING_A_TICK * ex_tenancy_guess_ticks_left(tenancy, tick);
}

/* A price with its way in the lowest bits, so that the least of several says which it is. */
typedef uint32_t Bid;

#define NO_BID UINT32_MAX

static inline Bid make_bid(uint32_t price, int way)
{
    return price * EX_WAYS + (guint)way;
}

static inline int way_of(Bid bid)
{
    return bid == NO_BID ? EX_NO_WAY : (int)(bid % EX_WAYS);
}

static inline Bid find_least(const Bid *bids, guint ways)
{
    Bid least = NO_BID;

    EX_FOREACH_WAY (way, ways)
        least = MIN(least, bids[way]);
    return least;
}

/* In a crowd, a walker may carry straight on past a turn, so that the files round it side by side. Near
 * the camp that would only be going round in circles. */
static inline bool may_overshoot(const ExWalker *walker, int heading)
{
    const ExCharacter *character = walker->character;

    return ((walker->cell->ways & ~walker->held & ~walker->forwards) >> heading & 1) &&
           walker->traffic != 0 && character->steps > 0 &&
           (walker->forwards & walker->held & ~walker->traffic) == 0 && character->detour == 0 &&
           character->pitch == EX_PITCH_OUTSIDE && character->setbacks < MOST_OVERSHOOTS &&
           ABS(ex_way_measure_turn(walker->best_way, heading)) <= 2 &&
           ex_flow_get_rank(walker->flow, walker->cost) / 2 >
               ex_goals_get(walker->place->goals, character->goal)->members &&
           ex_flow_get_cost(walker->flow, ex_point_step(walker->at, heading)) != EX_UNREACHABLE;
}

int ex_steering_choose(ExWalker *walker)
{
    const int heading = walker->character->step_way;
    const Whim whim = make_whim(walker);
    const Press press = feel_press(walker, heading);
    guint open = walker->forwards & ~walker->held;
    Bid bids[EX_WAYS];
    Bid alone = NO_BID;
    Bid best = NO_BID;
    Bid best_held = NO_BID;

    EX_FOREACH_WAY (way, walker->forwards) {
        const Bid bid = make_bid(walker->prices[way] * PARTS + weigh_whim(whim, way, heading), way);
        const Bid if_held = -(Bid)(walker->held >> way & 1);

        bids[way] = bid + make_bid(weigh_press(press, way, heading) * PARTS, 0);
        alone = MIN(alone, bid);
        best = MIN(best, bids[way] | if_held);
        best_held = MIN(best_held, bids[way] | ~if_held);
    }
    walker->best_way = way_of(alone);
    if (may_overshoot(walker, heading)) {
        open |= 1U << heading;
        bids[heading] = make_bid(
            (ex_walker_price_in_field(walker, heading) + weigh_press(press, heading, heading)) * PARTS,
            heading);
        best = MIN(best, bids[heading]);
    }
    while (best != NO_BID && !ex_spacing_allows(walker, way_of(best))) {
        open &= ~(1U << way_of(best));
        best = find_least(bids, open);
    }

    if (best != NO_BID && best_held < best && walker->character->waits < MOST_PATIENT_WAITS) {
        const ExTenancy ahead = walker->tenancy[walker->passage->offsets[way_of(best_held)]];

        best =
            MIN(best, best_held +
                          make_bid(weigh_waiting(ahead, way_of(best_held), walker->world->tick) * PARTS, 0));
    }
    return way_of(best);
}
