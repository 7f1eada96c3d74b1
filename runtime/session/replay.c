#include "session/replay.h"

#include "content/translation.h"
#include "session/history-private.h"

GPtrArray *ex_lapses_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)ex_lapse_free);
}

static ExHistory *start(ExReplay *replay, const ExCampaign *content, GError **error)
{
    g_autoptr(ExCampaign) campaign = ex_campaign_snapshot(content, content);

    ex_campaign_share_language(campaign, content);

    ExSession *session = ex_origin_start(replay->origin, replay->registry, campaign, &replay->witness, error);
    return session ? ex_history_new(session, g_steal_pointer(&campaign),
                                    ex_record_copy(&ex_origin_record, replay->origin))
                   : NULL;
}

static bool play_to(ExHistory *history, uint32_t tick, uint32_t end, ExProgress *progress, GError **error)
{
    const ExWorld *world = ex_history_get_session(history)->world;

    while (world->tick < tick && world->outcome == EX_OUTCOME_RUNNING && !world->calls.failure) {
        if (!ex_progress_report(progress, (double)world->tick / MAX(end, tick), error))
            return false;
        ex_history_tick(history);
    }
    return true;
}

static void give_again(ExHistory *history, const ExOrder *order, GPtrArray *lapses)
{
    const guint n_before = ex_history_get_orders(history)->len;
    ExLapse *lapse = ex_session_obey_again(history->session, order);

    if (!lapse)
        return;

    const ExHistoryLapse kept = {ex_record_copy(&ex_order_record, order), n_before,
                                 ex_history_get_orders(history)->len > n_before};
    g_array_append_val(history->lapses, kept);
    g_ptr_array_add(lapses, lapse);
}

ExHistory *ex_replay_run(ExReplay *replay, const ExCampaign *campaign, GPtrArray *lapses,
                         ExProgress *progress, GError **error)
{
    g_autoptr(ExHistory) history = start(replay, campaign, error);

    for (guint i = 0; history && i < replay->orders->len; i++) {
        const ExOrder *order = g_ptr_array_index(replay->orders, i);

        if (!play_to(history, order->tick, replay->end, progress, error))
            return NULL;
        give_again(history, order, lapses);
    }
    return history && play_to(history, replay->end, replay->end, progress, error) ? g_steal_pointer(&history)
                                                                                  : NULL;
}

static void order_free(gpointer order)
{
    ex_record_free(&ex_order_record, order);
}

GPtrArray *ex_history_recall_orders(ExHistory *history)
{
    const GPtrArray *given = ex_history_get_orders(history);
    GPtrArray *orders = g_ptr_array_new_with_free_func(order_free);

    for (guint i = 0, n = 0; i < given->len || n < history->lapses->len;) {
        const ExHistoryLapse *lapse =
            n < history->lapses->len ? &g_array_index(history->lapses, ExHistoryLapse, n) : NULL;
        const bool is_next = lapse && lapse->n_orders <= i;

        g_ptr_array_add(orders, ex_record_copy(&ex_order_record, is_next ? lapse->order : given->pdata[i]));
        i += !is_next || lapse->has_remnant;
        n += is_next;
    }
    return orders;
}
