/* Giving a playthrough's recorded orders in a game whose story may run early or late.
 *
 * An order is due at its tick plus a delay, which is that of any head start for as long as nothing has
 * changed. The delay is set anew by whatever an order has had to wait for, and by each answer, phase and
 * cutscene. */
#include "content/objective.h"
#include "playthroughs/bids.h"
#include "playthroughs/tryout.h"
#include "session/player-orders.h"
#include "sim/speech.h"

enum {
    /* For so many ticks in which nobody speaks, an order waits for its question or for someone to be spawned.
     */
    PATIENCE = 60 * EX_TICKS_A_SECOND
};

typedef struct {
    ExTryout *tryout;
    const GPtrArray *bids;
    const GPtrArray *milestones;
    guint next;
    guint next_answer; /* every answer before this has been given, even past the next order */
    int64_t delay;
    guint n_waited;
    bool *have_come; /* beside the milestones */
    guint n_passings;
    uint32_t free_since; /* the last tick at which no cutscene was playing */
} Follower;

static const ExBid *get_bid(const Follower *self, guint index)
{
    return index < self->bids->len ? g_ptr_array_index(self->bids, index) : NULL;
}

static const ExStoryMilestone *get_milestone(const Follower *self, guint index)
{
    return g_ptr_array_index(self->milestones, index);
}

static bool has_phase(const ExWorld *world, const char *id)
{
    const GPtrArray *phases = ex_world_get_mission(world)->phases;

    for (guint i = 0; i < phases->len; i++) {
        if (ex_record_has_key(&ex_phase_record, g_ptr_array_index(phases, i), id))
            return true;
    }
    return false;
}

/* Whether the game has yet to reach a phase in which the order was given, or has left the last of them. */
static bool is_out_of_phase(const Follower *self, const ExBid *bid, bool is_behind)
{
    for (guint i = 0; i < self->milestones->len; i++) {
        const ExStoryMilestone *milestone = get_milestone(self, i);

        if (milestone->phase && (milestone->tick <= bid->tick) == is_behind &&
            self->have_come[i] != is_behind && has_phase(self->tryout->world, milestone->phase))
            return true;
    }
    return false;
}

static bool is_held_back(const Follower *self, const ExBid *bid)
{
    const ExWorld *world = self->tryout->world;

    if (world->tick < bid->tick + self->delay || is_out_of_phase(self, bid, true))
        return true;
    if (bid->order == EX_BID_PLUGIN)
        return !ex_player_order_is_ready(world, bid->function);
    if (bid->order == EX_BID_CONTINUE)
        return !world->plot.may_continue && !is_out_of_phase(self, bid, false);
    return ex_bid_is_for_characters(bid->order) && ex_plot_locks_input(&world->plot);
}

/* Returns false if it is worth trying again. */
static bool give(Follower *self, const ExBid *bid)
{
    ExTryout *tryout = self->tryout;
    g_autoptr(GError) error = NULL;
    ExOrder *order = ex_bid_to_order(bid, tryout->session, tryout->roll, &error);
    const bool is_early = order ? bid->order == EX_BID_ANSWER && !ex_speech_get_question(tryout->world)
                                : error->code == EX_ERROR_NOT_FOUND;
    const bool waits = is_early && self->n_waited < PATIENCE;

    if (waits)
        self->n_waited += tryout->world->speech->len == 0 && !ex_plot_locks_input(&tryout->world->plot);
    else if (order)
        ex_tryout_give(tryout, order, bid->node.line, NULL);
    else
        ex_tryout_note_lapse(tryout, bid->node.line, ex_bid_choices[bid->order].name, error->message);
    ex_record_free(&ex_order_record, order);
    return !waits;
}

static void give_due(Follower *self)
{
    for (const ExBid *bid; !self->tryout->error && (bid = get_bid(self, self->next)); self->next++) {
        if (bid->order == EX_BID_ANSWER && self->next < self->next_answer)
            continue;
        if (is_held_back(self, bid) || !give(self, bid))
            return;
        self->delay = MAX(self->delay, (int64_t)self->tryout->world->tick - bid->tick);
        self->n_waited = 0;
    }
}

/* A question that comes early holds the game up, so its answer cannot wait its turn. */
static void answer_early(Follower *self)
{
    guint index = MAX(self->next, self->next_answer);

    while (get_bid(self, index) && get_bid(self, index)->order != EX_BID_ANSWER)
        index++;
    if (!get_bid(self, index))
        return;
    give(self, get_bid(self, index));
    self->next_answer = index + 1;
    if (index == self->next)
        self->delay = (int64_t)self->tryout->world->tick - get_bid(self, index)->tick;
}

static void follow_passing(Follower *self, const ExPassing *passing)
{
    const ExStoryMilestone *came = passing->milestone;
    const ExBid *next = get_bid(self, self->next);

    for (guint i = 0; i < self->milestones->len; i++) {
        const ExStoryMilestone *recorded = get_milestone(self, i);

        if (self->have_come[i] || !ex_milestones_match(self->tryout, recorded, passing))
            continue;
        self->have_come[i] = true;
        if ((came->phase || came->cutscene) && next && next->tick >= recorded->tick)
            self->delay = (int64_t)came->tick - recorded->tick;
        return;
    }
    /* Orders that were written without milestones have allowed for the cutscenes themselves. */
    if (came->cutscene && self->milestones->len > 0)
        self->delay += came->tick - self->free_since;
    if (came->cutscene)
        self->free_since = came->tick;
}

void ex_tryout_follow_orders(ExTryout *tryout)
{
    const ExPlaythrough *playthrough = tryout->playthrough;
    g_autofree bool *have_come = g_new0(bool, playthrough->milestones->len + 1);
    Follower self = {tryout,
                     playthrough->orders,
                     playthrough->milestones,
                     .delay = ex_tryout_get_start(tryout),
                     .have_come = have_come,
                     .free_since = ex_tryout_get_start(tryout)};

    while (ex_tryout_is_going(tryout)) {
        give_due(&self);
        if (ex_speech_get_question(tryout->world)) {
            answer_early(&self);
            give_due(&self);
        }
        if (!ex_plot_is_performing(&tryout->world->plot))
            self.free_since = tryout->world->tick;
        ex_tryout_tick(tryout);
        for (; self.n_passings < tryout->passings->len; self.n_passings++)
            follow_passing(&self, &g_array_index(tryout->passings, ExPassing, self.n_passings));
    }
}
