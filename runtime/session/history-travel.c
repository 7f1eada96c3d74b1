/* Moving the present: by a tick, or to any tick of the run. */
#include "script/silence.h"
#include "session/history-private.h"
#include "session/revision.h"
#include "sim/tracer.h"

enum {
    REPORT_US = 10000
};

static void redo_order(ExHistory *self, ExScriptPrint print)
{
    ExSession *session = self->session;
    ExOrder *order = ex_history_get_order(self, self->n_orders_done);

    session->print = self->n_orders_done < self->n_orders_reached ? ex_print_nothing : print;
    order->tick = session->world->tick;
    ex_session_obey(session, order, NULL);

    ExOrder *copy = g_ptr_array_index(session->orders, self->n_orders_done);
    order->has_failed = copy->has_failed;
    ex_record_free(&ex_order_record, copy);
    session->orders->pdata[self->n_orders_done++] = order;
    self->n_orders_reached = MAX(self->n_orders_reached, self->n_orders_done);
}

static void redo_revision(ExHistory *self)
{
    const ExHistoryRevision *revision = ex_history_get_revision(self, self->n_revisions_done++);

    self->session->print = ex_print_nothing;
    ex_session_revise(self->session, revision->campaign, NULL, NULL);
    self->n_events_noted = 0;
    ex_milestones_join(self->milestones, ex_history_get_story(self));
}

static bool is_revision_next(const ExHistory *self)
{
    const ExHistoryRevision *next = self->n_revisions_done < self->revisions->len
                                        ? ex_history_get_revision(self, self->n_revisions_done)
                                        : NULL;

    return next && next->tick == self->session->world->tick && next->n_orders == self->n_orders_done;
}

static bool is_order_next(const ExHistory *self)
{
    return self->n_orders_done < self->orders->len &&
           ex_history_get_order(self, self->n_orders_done)->tick <= self->session->world->tick;
}

static bool was_revised_at(const ExHistory *self, uint32_t tick)
{
    return self->n_revisions_done > 0 &&
           ex_history_get_revision(self, self->n_revisions_done - 1)->tick == tick;
}

static void note_new_tick(ExHistory *self)
{
    const ExWorld *world = self->session->world;

    self->reached = world->tick;
    self->end = MAX(self->end, world->tick);
    ex_transcript_hear(self->transcript, world, EX_TRANSCRIPT_LINES_A_RUN);
    ex_milestones_note(self->milestones, ex_history_get_story(self), self->n_events_noted);
    ex_history_shed_revisions(self);
    ex_history_share_budget(self);
    for (guint i = 0; i < self->watchers->len; i++) {
        const ExHistoryWatcher *watcher = &g_array_index(self->watchers, ExHistoryWatcher, i);

        if (watcher->observer->ticked)
            watcher->observer->ticked(watcher->data, world);
    }
}

/* What happens for the first time is printed with @print. Returns the time at which the tick was over. */
static gint64 play_tick(ExHistory *self, ExScriptPrint print)
{
    ExSession *session = self->session;
    const ExScriptPrint usual = session->print;
    const bool is_new = session->world->tick == self->reached;
    const gint64 began = g_get_monotonic_time();

    while (is_revision_next(self) || is_order_next(self)) {
        if (is_revision_next(self))
            redo_revision(self);
        else
            redo_order(self, print);
    }
    if (is_new)
        ex_transcript_hear(self->transcript, session->world, EX_TRANSCRIPT_LINES_A_RUN);
    session->print = is_new ? print : ex_print_nothing;
    ex_world_tick_timed(session->world, self->stopwatch);
    session->print = usual;

    const gint64 ended = g_get_monotonic_time();
    if (is_new)
        note_new_tick(self);
    else
        ex_milestones_join(self->milestones, ex_history_get_story(self));
    self->n_events_noted = 0;
    ex_snapshots_offer(self->snapshots, session->world, ended - began);
    /* Doing one again may chart a whole map. */
    if (was_revised_at(self, session->world->tick - 1))
        ex_snapshots_take(self->snapshots, session->world);
    return ended;
}

void ex_history_tick(ExHistory *history)
{
    ex_history_catch_up(history);
    play_tick(history, history->session->print);
}

/* Whether an order or a revision has come since the last tick. */
static bool has_moved_on(const ExHistory *self)
{
    const uint32_t tick = self->session->world->tick;

    return (self->n_orders_done > 0 && ex_history_get_order(self, self->n_orders_done - 1)->tick == tick) ||
           was_revised_at(self, tick);
}

void ex_history_take_snapshot(ExHistory *history)
{
    ex_history_catch_up(history);
    if (!has_moved_on(history))
        ex_snapshots_take(history->snapshots, history->session->world);
}

static void restore(ExHistory *self, uint32_t target)
{
    ExSession *session = self->session;
    const ExScriptPrint usual = session->print;
    guint n_orders = 0;
    guint n_revisions = 0;

    /* The handlers are read again, which runs their file. */
    session->print = ex_print_nothing;
    ex_snapshots_restore(self->snapshots, session, target);
    ex_tracer_jump(session->world);
    session->print = usual;
    ex_milestones_join(self->milestones, ex_history_get_story(self));

    const uint32_t tick = session->world->tick;
    g_ptr_array_set_size(session->orders, 0);
    for (; n_orders < self->n_orders_reached && ex_history_get_order(self, n_orders)->tick < tick; n_orders++)
        g_ptr_array_add(session->orders, ex_history_get_order(self, n_orders));
    while (n_revisions < self->revisions->len && ex_history_get_revision(self, n_revisions)->tick < tick)
        n_revisions++;
    self->n_orders_done = n_orders;
    self->n_revisions_done = n_revisions;
}

static void forget_events(ExHistory *self)
{
    ExWorld *world = self->session->world;

    g_array_set_size(world->events, 0);
    world->n_old_events = world->calls.n_delivered = self->n_events_noted = 0;
}

bool ex_history_approach(ExHistory *history, uint32_t tick, gint64 deadline)
{
    const ExWorld *world = history->session->world;
    const uint32_t end = ex_history_get_end(history);
    const uint32_t target = CLAMP(tick, history->start, end);

    if (target < world->tick || (target == world->tick && has_moved_on(history)) ||
        ex_snapshots_find(history->snapshots, target) > world->tick)
        restore(history, target);
    for (bool has_time = true; has_time && world->tick < target;)
        has_time = play_tick(history, ex_print_nothing) < deadline;
    forget_events(history);
    return world->tick >= target;
}

bool ex_history_seek(ExHistory *history, uint32_t tick, ExProgress *progress, GError **error)
{
    const ExWorld *world = history->session->world;
    const uint32_t target = MIN(tick, ex_history_get_end(history));
    const uint32_t nearest = ex_snapshots_find(history->snapshots, target);
    const uint32_t from = world->tick < target ? MAX(world->tick, nearest) : nearest;

    while (!ex_history_approach(history, target, g_get_monotonic_time() + REPORT_US)) {
        if (!ex_progress_report(progress, (double)(world->tick - from) / (target - from), error))
            return false;
    }
    return true;
}
