/* What a history holds, and how it branches. */
#include "schema/weight.h"
#include "session/history-private.h"

static void clear_lapse(gpointer lapse)
{
    ex_record_free(&ex_order_record, ((ExHistoryLapse *)lapse)->order);
}

ExHistory *ex_history_new(ExSession *session, ExCampaign *campaign)
{
    ExHistory *self = g_new(ExHistory, 1);
    const ExWorld *world = session->world;

    *self = (ExHistory){
        .session = session,
        .campaign = campaign,
        .snapshots = ex_snapshots_new(),
        .milestones = ex_milestones_new(),
        .transcript = ex_transcript_new(),
        .watchers = g_array_new(FALSE, FALSE, sizeof(ExHistoryWatcher)),
        .orders = g_ptr_array_new(),
        .revisions = g_array_new(FALSE, FALSE, sizeof(ExHistoryRevision)),
        .lapses = g_array_new(FALSE, FALSE, sizeof(ExHistoryLapse)),
        .start = world->tick,
        .end = world->tick,
        .reached = world->tick,
        .n_events_noted = world->events->len - world->n_old_events,
        .budget = EX_USUAL_SNAPSHOT_BUDGET,
    };
    g_array_set_clear_func(self->lapses, clear_lapse);
    g_ptr_array_set_size(session->orders, 0);
    g_ptr_array_set_free_func(session->orders, NULL);
    if (!session->origin)
        ex_milestones_join(self->milestones, ex_history_get_story(self));
    ex_milestones_note(self->milestones, ex_history_get_story(self), world->n_old_events);
    ex_transcript_hear(self->transcript, world, EX_TRANSCRIPT_LINES_A_RUN);
    ex_snapshots_pin(self->snapshots, world);
    ex_history_start_gauges(self);
    return self;
}

static void add_order(ExHistory *self, ExOrder *order)
{
    g_ptr_array_add(self->orders, order);
    self->orders_weight += ex_weigh_record(&ex_order_record, order);
}

static void cut_orders(ExHistory *self, guint count)
{
    while (self->orders->len > count) {
        ExOrder *order = g_ptr_array_steal_index(self->orders, self->orders->len - 1);

        self->orders_weight -= ex_weigh_record(&ex_order_record, order);
        ex_record_free(&ex_order_record, order);
    }
}

void ex_history_free(ExHistory *history)
{
    g_array_set_size(history->watchers, 0);
    ex_history_catch_up(history);
    ex_session_free(history->session);
    cut_orders(history, 0);
    ex_history_cut_revisions(history, 0);
    ex_snapshots_free(history->snapshots);
    ex_milestones_free(history->milestones);
    ex_campaign_free(history->campaign);
    g_ptr_array_unref(history->orders);
    g_array_unref(history->revisions);
    g_array_unref(history->lapses);
    g_clear_pointer(&history->former_names, g_hash_table_unref);
    g_array_unref(history->transcript);
    g_array_unref(history->watchers);
    ex_heat_free(history->heat);
    g_free(history);
}

static void cut_lapses(ExHistory *self, uint32_t tick)
{
    while (self->lapses->len > 0) {
        const ExHistoryLapse *last = &g_array_index(self->lapses, ExHistoryLapse, self->lapses->len - 1);

        if (last->order->tick <= tick && last->n_orders + last->has_remnant <= self->n_orders_done)
            return;
        g_array_set_size(self->lapses, self->lapses->len - 1);
    }
}

void ex_history_branch(ExHistory *self)
{
    const uint32_t tick = self->session->world->tick;
    const bool had_gone_further = self->reached > tick;

    /* The orders that an early end has cut off outlast the edit that is to bring them back. */
    if (self->end > tick || self->orders->len != self->n_orders_done ||
        self->session->orders->len != self->n_orders_done)
        cut_lapses(self, tick);
    cut_orders(self, self->n_orders_done);
    ex_snapshots_cut(self->snapshots, tick);
    ex_history_cut_revisions(self, self->n_revisions_done);
    ex_milestones_cut(self->milestones, tick, self->n_revisions_done);
    ex_transcript_cut(self->transcript, self->session->world);
    self->end = self->reached = tick;
    self->n_orders_reached = self->n_orders_done;
    for (guint i = 0; had_gone_further && i < self->watchers->len; i++) {
        const ExHistoryWatcher *watcher = &g_array_index(self->watchers, ExHistoryWatcher, i);

        if (watcher->observer->cut)
            watcher->observer->cut(watcher->data, tick);
    }
}

void ex_history_catch_up(ExHistory *self)
{
    const GPtrArray *given = self->session->orders;

    if (given->len == self->n_orders_done)
        return;
    ex_history_branch(self);
    for (; self->n_orders_done < given->len; self->n_orders_done++)
        add_order(self, g_ptr_array_index(given, self->n_orders_done));
    self->n_orders_reached = self->n_orders_done;
    ex_history_share_budget(self);
}

ExSession *ex_history_get_session(const ExHistory *history)
{
    return history->session;
}

const ExOrigin *ex_history_get_origin(const ExHistory *history)
{
    return history->session->origin;
}

ExWorld *ex_history_copy_opening(const ExHistory *history)
{
    return ex_snapshots_copy(history->snapshots, history->start);
}

uint32_t ex_history_get_start(const ExHistory *history)
{
    return history->start;
}

uint32_t ex_history_get_end(ExHistory *history)
{
    ex_history_catch_up(history);
    return history->end;
}

bool ex_history_has_future(ExHistory *history)
{
    return ex_history_get_end(history) > history->session->world->tick ||
           history->n_orders_done < history->orders->len ||
           history->n_revisions_done < history->revisions->len;
}

const GPtrArray *ex_history_get_orders(ExHistory *history)
{
    ex_history_catch_up(history);
    return history->orders;
}

const GArray *ex_history_get_milestones(ExHistory *history)
{
    ex_history_catch_up(history);
    return ex_milestones_get(history->milestones);
}

const GArray *ex_history_get_transcript(ExHistory *history)
{
    ex_history_catch_up(history);
    return history->transcript;
}

void ex_history_set_future(ExHistory *history, const GPtrArray *orders, uint32_t end)
{
    ex_history_catch_up(history);
    ex_history_branch(history);
    for (guint i = 0; i < orders->len; i++)
        add_order(history, ex_record_copy(&ex_order_record, g_ptr_array_index(orders, i)));
    history->end = MAX(history->end, end);
    ex_history_share_budget(history);
}

void ex_history_add_observer(ExHistory *history, const ExHistoryObserver *observer, gpointer data)
{
    const ExHistoryWatcher watcher = {observer, data};

    ex_history_catch_up(history);
    g_array_append_val(history->watchers, watcher);
}

void ex_history_remove_observer(ExHistory *history, gconstpointer data)
{
    for (guint i = history->watchers->len; i-- > 0;) {
        if (g_array_index(history->watchers, ExHistoryWatcher, i).data == data)
            g_array_remove_index(history->watchers, i);
    }
}

/* The session has a second array of the orders. */
static size_t weigh_indispensables(const ExHistory *self)
{
    return self->orders_weight + self->revisions_weight +
           2 * ex_weigh_array(self->orders->len * sizeof(gpointer)) + ex_milestones_weigh(self->milestones);
}

void ex_history_share_budget(ExHistory *self)
{
    ex_snapshots_set_budget(self->snapshots, self->budget - MIN(weigh_indispensables(self), self->budget));
}

void ex_history_set_budget(ExHistory *history, size_t bytes)
{
    history->budget = bytes;
    ex_history_catch_up(history);
    ex_history_share_budget(history);
}

size_t ex_history_weigh(ExHistory *history)
{
    ex_history_catch_up(history);
    return weigh_indispensables(history) + ex_snapshots_weigh(history->snapshots);
}
