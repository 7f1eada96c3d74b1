#include "session/history.h"

#include "session/snapshots.h"

struct ExHistory {
    ExSession *session;
    ExCampaign *campaign;
    ExOrigin *origin;
    ExSnapshots *snapshots;
    GPtrArray *orders; /* of the whole run; the session has the first n_done */
    guint n_done;
    GArray *milestones;
    uint32_t start, end;
};

static void order_free(gpointer order)
{
    ex_record_free(&ex_order_record, order);
}

ExHistory *ex_history_new(ExSession *session, ExCampaign *campaign, ExOrigin *origin)
{
    ExHistory *self = g_new(ExHistory, 1);

    *self = (ExHistory){session,
                        campaign,
                        origin,
                        ex_snapshots_new(),
                        g_ptr_array_new_with_free_func(order_free),
                        .milestones = g_array_new(FALSE, FALSE, sizeof(ExMilestone)),
                        .start = session->world->tick,
                        .end = session->world->tick};
    g_ptr_array_set_size(session->orders, 0);
    ex_snapshots_offer(self->snapshots, session->world);
    return self;
}

void ex_history_free(ExHistory *history)
{
    ex_snapshots_free(history->snapshots);
    ex_session_free(history->session);
    ex_campaign_free(history->campaign);
    ex_origin_free(history->origin);
    g_ptr_array_unref(history->orders);
    g_array_unref(history->milestones);
    g_free(history);
}

/* Branches, if the session has been given an order of its own. */
static void catch_up(ExHistory *self)
{
    const GPtrArray *given = self->session->orders;

    if (given->len == self->n_done)
        return;
    g_ptr_array_set_size(self->orders, (int)self->n_done);
    for (; self->n_done < given->len; self->n_done++)
        g_ptr_array_add(self->orders, ex_record_copy(&ex_order_record, given->pdata[self->n_done]));
    self->end = self->session->world->tick;
}

ExSession *ex_history_get_session(const ExHistory *history)
{
    return history->session;
}

const ExOrigin *ex_history_get_origin(const ExHistory *history)
{
    return history->origin;
}

uint32_t ex_history_get_start(const ExHistory *history)
{
    return history->start;
}

uint32_t ex_history_get_end(ExHistory *history)
{
    catch_up(history);
    return history->end;
}

bool ex_history_has_future(ExHistory *history)
{
    return ex_history_get_end(history) > history->session->world->tick ||
           history->n_done < history->orders->len;
}

const GPtrArray *ex_history_get_orders(ExHistory *history)
{
    catch_up(history);
    return history->orders;
}

const GArray *ex_history_get_milestones(ExHistory *history)
{
    catch_up(history);
    return history->milestones;
}

void ex_history_set_future(ExHistory *history, const GPtrArray *orders, uint32_t end)
{
    catch_up(history);
    g_ptr_array_set_size(history->orders, (int)history->n_done);
    for (guint i = 0; i < orders->len; i++)
        g_ptr_array_add(history->orders, ex_record_copy(&ex_order_record, g_ptr_array_index(orders, i)));
    history->end = end;
}

void ex_history_tick(ExHistory *history)
{
    ExWorld *world = history->session->world;

    catch_up(history);
    for (; history->n_done < history->orders->len; history->n_done++) {
        const ExOrder *order = g_ptr_array_index(history->orders, history->n_done);

        if (order->tick > world->tick)
            break;
        ex_session_obey(history->session, order, NULL);
    }
    ex_world_tick(world);
    history->end = MAX(history->end, world->tick);
}

bool ex_history_seek(ExHistory *history, uint32_t tick, ExProgress *progress, GError **error)
{
    ExSession *session = history->session;
    ExWorld *world = session->world;

    catch_up(history);
    if (tick <= world->tick) {
        ex_snapshots_restore_in_place(history->snapshots, session, history->start);
        g_ptr_array_set_size(session->orders, 0);
        history->n_done = 0;
    }
    while (world->tick < MIN(tick, history->end) &&
           ex_progress_report(progress, 1.0 * world->tick / tick, error))
        ex_history_tick(history);
    g_array_set_size(world->events, 0);
    world->n_old_events = world->calls.n_delivered = 0;
    return world->tick >= MIN(tick, history->end);
}
