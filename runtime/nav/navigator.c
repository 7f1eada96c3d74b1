#include "nav/navigator.h"

#include "base/limits.h"

enum {
    FLOW_BUDGET_MIB = 256
};

typedef struct {
    int64_t key;
    ExFlow *flow;
    size_t bytes; /* as last counted */
    GList link;
} Entry;

struct ExNavigator {
    const ExTerrain *terrain;
    guint64 revision;
    GHashTable *islands; /* by mobility */
    GHashTable *flows;   /* Entry, by key */
    GQueue recent;       /* Entry, the last used first */
    size_t bytes;
};

static void entry_free(gpointer data)
{
    ex_flow_free(((Entry *)data)->flow);
    g_free(data);
}

ExNavigator *ex_navigator_new(const ExTerrain *terrain)
{
    ExNavigator *navigator = g_new0(ExNavigator, 1);

    navigator->terrain = terrain;
    navigator->revision = terrain->revision;
    navigator->islands = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)ex_islands_free);
    navigator->flows = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, entry_free);
    return navigator;
}

void ex_navigator_free(ExNavigator *navigator)
{
    g_hash_table_unref(navigator->islands);
    g_hash_table_unref(navigator->flows);
    g_free(navigator);
}

static void forget_if_changed(ExNavigator *navigator)
{
    if (navigator->revision == navigator->terrain->revision)
        return;
    navigator->revision = navigator->terrain->revision;
    g_hash_table_remove_all(navigator->islands);
    g_hash_table_remove_all(navigator->flows);
    g_queue_init(&navigator->recent);
    navigator->bytes = 0;
}

static guint mobility_key(ExMobility mobility)
{
    return mobility.step * 2U + mobility.swims;
}

const ExIslands *ex_navigator_get_islands(ExNavigator *navigator, ExMobility mobility)
{
    gpointer key = GUINT_TO_POINTER(mobility_key(mobility));

    forget_if_changed(navigator);
    if (!g_hash_table_contains(navigator->islands, key))
        g_hash_table_insert(navigator->islands, key, ex_islands_new(navigator->terrain, mobility));
    return g_hash_table_lookup(navigator->islands, key);
}

/* Only the field that was handed out last can have grown. */
static void keep_to_budget(ExNavigator *navigator)
{
    Entry *last = g_queue_peek_head(&navigator->recent);

    if (last) {
        navigator->bytes += ex_flow_get_bytes(last->flow) - last->bytes;
        last->bytes = ex_flow_get_bytes(last->flow);
    }
    while (navigator->bytes > (size_t)FLOW_BUDGET_MIB * EX_MIB && navigator->recent.length > 1) {
        Entry *oldest = g_queue_pop_tail_link(&navigator->recent)->data;

        navigator->bytes -= oldest->bytes;
        g_hash_table_remove(navigator->flows, &oldest->key);
    }
}

ExFlow *ex_navigator_get_flow(ExNavigator *navigator, ExMobility mobility, ExPoint goal)
{
    const int64_t key =
        ((int64_t)mobility_key(mobility) * EX_MAP_MAX_SIZE + goal.y) * EX_MAP_MAX_SIZE + goal.x;

    forget_if_changed(navigator);
    keep_to_budget(navigator);

    Entry *entry = g_queue_peek_head(&navigator->recent);
    if (entry && entry->key == key)
        return entry->flow;

    entry = g_hash_table_lookup(navigator->flows, &key);
    if (entry) {
        g_queue_unlink(&navigator->recent, &entry->link);
    } else {
        entry = g_new0(Entry, 1);
        entry->key = key;
        entry->flow = ex_flow_new(navigator->terrain, mobility, goal);
        entry->link.data = entry;
        g_hash_table_insert(navigator->flows, &entry->key, entry);
    }
    g_queue_push_head_link(&navigator->recent, &entry->link);
    return entry->flow;
}
