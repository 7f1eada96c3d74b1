#include "session/history.h"

#include "session/revision.h"
#include "session/snapshots.h"

typedef struct {
    uint32_t tick;
    guint n_orders; /* before it */
    ExCampaign *campaign;
} Revision;

struct ExHistory {
    ExSession *session;
    ExCampaign *campaign;
    ExOrigin *origin;
    ExSnapshots *snapshots;
    GPtrArray *orders; /* of the whole run; the session has the first n_done */
    guint n_done;
    GArray *revisions; /* of the whole run; the session has had the first n_revised */
    guint n_revised;
    GArray *milestones;
    uint32_t start, end;
};

static void order_free(gpointer order)
{
    ex_record_free(&ex_order_record, order);
}

static void clear_revision(gpointer revision)
{
    ex_campaign_free(((Revision *)revision)->campaign);
}

ExHistory *ex_history_new(ExSession *session, ExCampaign *campaign, ExOrigin *origin)
{
    ExHistory *self = g_new(ExHistory, 1);

    *self = (ExHistory){session,
                        campaign,
                        origin,
                        ex_snapshots_new(),
                        g_ptr_array_new_with_free_func(order_free),
                        .revisions = g_array_new(FALSE, FALSE, sizeof(Revision)),
                        .milestones = g_array_new(FALSE, FALSE, sizeof(ExMilestone)),
                        .start = session->world->tick,
                        .end = session->world->tick};
    g_array_set_clear_func(self->revisions, clear_revision);
    g_ptr_array_set_size(session->orders, 0);
    ex_snapshots_offer(self->snapshots, session->world);
    return self;
}

void ex_history_free(ExHistory *history)
{
    ex_snapshots_free(history->snapshots);
    ex_session_free(history->session);
    g_array_unref(history->revisions);
    ex_campaign_free(history->campaign);
    ex_origin_free(history->origin);
    g_ptr_array_unref(history->orders);
    g_array_unref(history->milestones);
    g_free(history);
}

static void drop_future(ExHistory *self)
{
    g_ptr_array_set_size(self->orders, (int)self->n_done);
    g_array_set_size(self->revisions, self->n_revised);
    g_array_set_size(self->milestones, self->n_revised);
    self->end = self->session->world->tick;
}

/* Branches, if the session has been given an order of its own. */
static void catch_up(ExHistory *self)
{
    const GPtrArray *given = self->session->orders;

    if (given->len == self->n_done)
        return;
    drop_future(self);
    for (; self->n_done < given->len; self->n_done++)
        g_ptr_array_add(self->orders, ex_record_copy(&ex_order_record, given->pdata[self->n_done]));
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
           history->n_done < history->orders->len || history->n_revised < history->revisions->len;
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
    drop_future(history);
    for (guint i = 0; i < orders->len; i++)
        g_ptr_array_add(history->orders, ex_record_copy(&ex_order_record, g_ptr_array_index(orders, i)));
    history->end = end;
}

bool ex_history_revise(ExHistory *history, ExCampaign *campaign, GPtrArray *notes, GError **error)
{
    const ExWorld *world = history->session->world;
    g_autoptr(ExCampaign) taken = campaign;

    catch_up(history);
    if (!ex_revision_is_needed(world->campaign, campaign))
        return true;
    if (!ex_session_revise(history->session, campaign, notes, error))
        return false;
    drop_future(history);
    g_array_append_vals(history->revisions,
                        &(Revision){world->tick, history->n_done, g_steal_pointer(&taken)}, 1);
    g_array_append_vals(history->milestones, &(ExMilestone){world->tick, EX_MILESTONE_REVISION, 1}, 1);
    history->n_revised++;
    return true;
}

/* Does the revisions that come before the next order. */
static void revise_again(ExHistory *self)
{
    for (; self->n_revised < self->revisions->len; self->n_revised++) {
        const Revision *revision = &g_array_index(self->revisions, Revision, self->n_revised);

        if (revision->tick > self->session->world->tick || revision->n_orders > self->n_done)
            break;
        ex_session_revise(self->session, revision->campaign, NULL, NULL);
    }
}

void ex_history_tick(ExHistory *history)
{
    ExWorld *world = history->session->world;

    catch_up(history);
    for (; history->n_done < history->orders->len; history->n_done++) {
        const ExOrder *order = g_ptr_array_index(history->orders, history->n_done);

        if (order->tick > world->tick)
            break;
        revise_again(history);
        ex_session_obey(history->session, order, NULL);
    }
    revise_again(history);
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
        history->n_done = history->n_revised = 0;
    }
    while (world->tick < MIN(tick, history->end) &&
           ex_progress_report(progress, 1.0 * world->tick / tick, error))
        ex_history_tick(history);
    g_array_set_size(world->events, 0);
    world->n_old_events = world->calls.n_delivered = 0;
    return world->tick >= MIN(tick, history->end);
}
