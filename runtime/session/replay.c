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
    return session ? ex_history_new(session, g_steal_pointer(&campaign)) : NULL;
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
    ExLapse *lapse = ex_session_obey_again(history->session, order, history->former_names);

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

    if (!history)
        return NULL;
    if (replay->names)
        history->former_names = g_hash_table_ref(replay->names);

    const int64_t delay = (int64_t)history->start - replay->origin->tick;
    const uint32_t end = (uint32_t)(replay->end + delay);
    g_autoptr(GPtrArray) orders = ex_orders_copy(replay->orders, delay);
    for (guint i = 0; i < orders->len; i++) {
        const ExOrder *order = g_ptr_array_index(orders, i);

        if (!play_to(history, order->tick, end, progress, error))
            return NULL;
        give_again(history, order, lapses);
    }
    return play_to(history, end, end, progress, error) ? g_steal_pointer(&history) : NULL;
}

GPtrArray *ex_history_recall_orders(ExHistory *history)
{
    const GPtrArray *given = ex_history_get_orders(history);
    g_autoptr(GPtrArray) orders = g_ptr_array_new();

    for (guint i = 0, n = 0; i < given->len || n < history->lapses->len;) {
        const ExHistoryLapse *lapse =
            n < history->lapses->len ? &g_array_index(history->lapses, ExHistoryLapse, n) : NULL;
        const bool is_next = lapse && lapse->n_orders <= i;

        g_ptr_array_add(orders, is_next ? lapse->order : given->pdata[i]);
        i += !is_next || lapse->has_remnant;
        n += is_next;
    }
    return ex_orders_copy(orders, 0);
}

static void add_name(gpointer id, gpointer name, gpointer names)
{
    g_hash_table_insert(names, g_memdup2(id, sizeof(int64_t)), g_strdup(name));
}

static void add_placed_names(GHashTable *names, const ExCampaign *campaign, const char *chapter)
{
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, chapter, NULL);

    for (guint i = 0; i < mission->characters->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(mission->characters, i);

        if (placement->name)
            add_name(&(int64_t){placement->id}, placement->name, names);
    }
}

GHashTable *ex_history_recall_names(const ExHistory *history)
{
    const char *chapter = history->session->world->chapter;
    GHashTable *names = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);

    if (history->former_names)
        g_hash_table_foreach(history->former_names, add_name, names);
    add_placed_names(names, history->campaign, chapter);
    for (guint i = 0; i < history->revisions->len; i++)
        add_placed_names(names, ex_history_get_revision(history, i)->campaign, chapter);
    return names;
}
