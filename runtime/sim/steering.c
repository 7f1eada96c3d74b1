#include "sim/steering.h"

#include "sim/pitching.h"
#include "sim/spacing.h"

/* Prices, in the units of a step's cost. They come from a search for the greatest flow through corridors,
 * but for that of a sharp turn, which costs a little of it and looks calmer. */
enum {
    TURNING_ACROSS_SOMEONE = 400,
    TURNING_SHARPLY = 500,
    BRUSHING_PAST_SOMEONE = 180,
    NOT_MAKING_ROOM = 400,
    SIDESTEPPING = 300,
    STOPPING = 200,
    WAITING_A_TICK = 40,
    WAITING_FOR_A_SLEEPER = 800,
    PROHIBITIVE = UINT16_MAX,
};

enum {
    /* A price has this many parts, so that the whim of the most experienced can break a tie and no more. */
    PARTS = 16,
    /* Carrying straight on past a turn counts for only this share of what it loses. */
    OVERSHOOT_SHARE = 4,
    HOLDING_COURSE = 4, /* in parts, for each percent of straying */
    STEPS_A_THOUGHT = 8,
    MOST_SETBACKS = 48,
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
    return ((whim.draw >> 2 * way & 3) + HOLDING_COURSE * (way != heading) +
            8 * (ex_way_is_diagonal(way) != whim.wants_diagonal)) *
           whim.strength;
}

/* What those round a walker add to the price of each way. */
typedef struct {
    int heading;
    guint traffic;  /* twice over, so that it can be read from any way on */
    guint turns[3]; /* of turning left, of not turning, and of turning right */
    guint sharp;    /* more, for a right angle or worse */
} Press;

/* How many of @ways are to the left of @heading if @side is -1, or to its right if that is 1. */
static inline int count_beside(guint ways, int heading, int side)
{
    const guint bits = (ways | ways << EX_WAYS) >> ex_way_turn(heading, 2 * side - 1);

    return (int)((bits & 1) + (bits >> 1 & 1) + (bits >> 2 & 1));
}

static inline Press feel_press(const ExWalker *walker)
{
    const int heading = walker->character->step_way;
    Press press = {heading, walker->traffic | walker->traffic << EX_WAYS};

    /* Until its first step, it has no course to keep to. */
    if (walker->character->steps == 0)
        return press;
    press.sharp = walker->traffic ? TURNING_SHARPLY : 0;
    press.turns[0] = count_beside(walker->traffic, heading, -1) * TURNING_ACROSS_SOMEONE;
    press.turns[2] = count_beside(walker->traffic, heading, 1) * TURNING_ACROSS_SOMEONE;

    const int urge = walker->urged
                         ? count_beside(walker->urged, heading, 1) - count_beside(walker->urged, heading, -1)
                         : 0;
    if (urge != 0) {
        press.turns[1] += NOT_MAKING_ROOM;
        press.turns[urge > 0 ? 2 : 0] += 2 * NOT_MAKING_ROOM;
    }
    return press;
}

static inline guint weigh_press(const Press *press, int way)
{
    const int turn = ex_way_measure_turn(press->heading, way);
    const guint flanks = (press->traffic >> (way + EX_WAYS - 1) & 1) + (press->traffic >> (way + 1) & 1);

    return (ABS(turn) >= 2) * press->sharp + press->turns[1 + (turn > 0) - (turn < 0)] +
           ex_way_is_diagonal(way) * flanks * BRUSHING_PAST_SOMEONE;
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
    return price * PARTS * EX_WAYS + (guint)way;
}

static inline int way_of(Bid bid)
{
    return bid == NO_BID ? EX_NO_WAY : (int)(bid % EX_WAYS);
}

/* The free ways that a walker might take. */
typedef struct {
    Bid bids[EX_WAYS];
    guint ways;
    Bid best;
} Auction;

static void withdraw_best(Auction *auction)
{
    auction->ways &= ~(1U << way_of(auction->best));
    auction->best = NO_BID;
    EX_FOREACH_WAY (way, auction->ways)
        auction->best = MIN(auction->best, auction->bids[way]);
}

/* Only a walker in a crowd may take a step that leads no nearer. Near its camp, that would be going round
 * in circles. */
static bool may_stray(const ExWalker *walker)
{
    const ExCharacter *character = walker->character;

    return character->steps > 0 && character->detour == 0 && character->pitch == EX_PITCH_OUTSIDE &&
           character->setbacks < MOST_SETBACKS && (walker->forwards & walker->held & ~walker->traffic) == 0 &&
           ex_flow_get_rank(walker->flow, walker->cost) / 2 >
               ex_goals_get(walker->place->goals, character->goal)->members;
}

/* It may carry straight on past a turn, so that the files round it side by side, or step aside for one
 * who waits to come in. */
static void offer_straying(const ExWalker *walker, const Press *press, guint ways, Auction *auction)
{
    EX_FOREACH_WAY (way, may_stray(walker) ? ways : 0) {
        if (ABS(ex_way_measure_turn(walker->best_way, way)) > 2 ||
            ABS(ex_way_measure_turn(press->heading, way)) > 2 ||
            ex_flow_get_cost(walker->flow, ex_point_step(walker->at, way)) == EX_UNREACHABLE)
            continue;

        const uint32_t loss = ex_walker_price_in_field(walker, way);
        auction->bids[way] = make_bid((way == press->heading ? loss / OVERSHOOT_SHARE : loss + SIDESTEPPING) +
                                          weigh_press(press, way),
                                      way);
        auction->ways |= 1U << way;
        auction->best = MIN(auction->best, auction->bids[way]);
    }
}

static inline guint find_strays(const ExWalker *walker, int heading)
{
    const guint sides = 1U << ex_way_turn(walker->best_way, 2) | 1U << ex_way_turn(walker->best_way, -2);
    const guint wanted = (walker->traffic ? 1U << heading : 0) | (walker->urged ? sides : 0);

    return wanted & walker->cell->ways & ~walker->held & ~walker->forwards;
}

bool ex_steering_may_carry_on(const ExWalker *walker)
{
    const ExCharacter *character = walker->character;
    const int heading = character->step_way;
    const int *offsets = walker->passage->offsets;
    const ExTenancy flanks = walker->tenancy[offsets[ex_way_turn(heading, -1)]] |
                             walker->tenancy[offsets[ex_way_turn(heading, 1)]];

    if (character->steps % STEPS_A_THOUGHT == 0 || (character->detour | character->pitch) != 0 ||
        !ex_nav_cell_is_open(walker->cell, heading) ||
        ex_tenancy_is_held(walker->tenancy[offsets[heading]] | (ex_way_is_diagonal(heading) ? flanks : 0)))
        return false;

    const uint32_t ahead = ex_flow_peek(walker->flow, ex_point_step(walker->at, heading));
    const guint slack = (guint)ex_character_get_straying(character, walker->world) * HOLDING_COURSE / PARTS;

    return ahead < walker->cost && ex_walker_price_in_field(walker, heading) <= slack &&
           !(ex_occupancy_gather(&walker->place->occupancy, walker->tenancy) & EX_TENANCY_ASLEEP) &&
           ex_flow_get_rank(walker->flow, walker->cost) >=
               ex_goals_get(walker->place->goals, character->goal)->members &&
           ex_spacing_allows(walker, heading);
}

int ex_steering_choose(ExWalker *walker)
{
    const Whim whim = make_whim(walker);
    const Press press = feel_press(walker);
    Auction auction;
    Bid alone = NO_BID;
    Bid best_held = NO_BID;

    auction.ways = walker->forwards & ~walker->held;
    auction.best = NO_BID;
    EX_FOREACH_WAY (way, walker->forwards) {
        const Bid bid = make_bid(walker->prices[way], way) + weigh_whim(whim, way, press.heading) * EX_WAYS;
        const Bid if_held = -(Bid)(walker->held >> way & 1);

        auction.bids[way] = bid + make_bid(weigh_press(&press, way), 0);
        alone = MIN(alone, bid);
        auction.best = MIN(auction.best, auction.bids[way] | if_held);
        best_held = MIN(best_held, auction.bids[way] | ~if_held);
    }
    if (alone == NO_BID)
        return EX_NO_WAY;
    walker->best_way = way_of(alone);

    const guint strays = find_strays(walker, press.heading);
    if (strays != 0)
        offer_straying(walker, &press, strays, &auction);
    while (auction.best != NO_BID && !ex_spacing_allows(walker, way_of(auction.best)))
        withdraw_best(&auction);
    if (auction.best == NO_BID || auction.best < best_held || walker->character->waits >= MOST_PATIENT_WAITS)
        return way_of(auction.best);

    const int way = way_of(best_held);
    const guint waiting =
        weigh_waiting(walker->tenancy[walker->passage->offsets[way]], way, walker->world->tick);
    return way_of(MIN(auction.best, best_held + make_bid(waiting, 0)));
}
