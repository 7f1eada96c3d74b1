#include "modes/legs.h"

enum {
    LOOK_INTERVAL_MS = 15,
    /* So that a long routine appears bit by bit. */
    MOST_AT_ONCE = 256,
    MOST_KEPT = 4 * EX_MAX_ROUTINE_POINTS
};

/* All that a search reads, so that edits cannot reach it. */
typedef struct {
    ExCampaign campaign; /* it has only a manifest, for the rules */
    ExMap *map;
    ExTerrain *terrain;
    ExNavigator *navigator;
} Chart;

typedef struct {
    uint64_t key;
    ExCharacterType type; /* shallow; only its numbers are read */
    ExPoint from, to;
    ExTrip *trip;
} Leg;

struct ExLegs {
    ExEditor *editor;
    uint64_t made_for;  /* a hash of the ground's revisions, or 0 */
    GHashTable *by_key; /* Leg, planned or not */
    GPtrArray *wanted;  /* of those */
    guint timer;

    /* While there is a thread, these are its own. */
    GThread *thread;
    Chart *chart;
    GArray *batch; /* Leg */
    int is_done;
    int is_outdated; /* the chart is */
};

static Chart *chart_new(ExEditor *editor)
{
    Chart *chart = g_new0(Chart, 1);

    chart->campaign.manifest = ex_record_copy(&ex_manifest_record, editor->campaign->manifest);
    chart->map = ex_record_copy(&ex_map_record, editor->terrain->map);
    chart->terrain = ex_terrain_new_for_mission(editor->campaign, chart->map, ex_editor_get_mission(editor));
    chart->terrain->campaign = &chart->campaign;
    chart->navigator = ex_navigator_new(chart->terrain);
    return chart;
}

static void chart_free(Chart *chart)
{
    ex_navigator_free(chart->navigator);
    ex_terrain_free(chart->terrain);
    ex_record_free(&ex_map_record, chart->map);
    ex_record_free(&ex_manifest_record, chart->campaign.manifest);
    g_free(chart);
}

static void leg_clear(gpointer leg)
{
    g_clear_pointer(&((Leg *)leg)->trip, ex_trip_free);
}

static void leg_free(gpointer leg)
{
    leg_clear(leg);
    g_free(leg);
}

static gpointer plan_batch(gpointer data)
{
    ExLegs *legs = data;

    for (guint i = 0; i < legs->batch->len && !g_atomic_int_get(&legs->is_outdated); i++) {
        Leg *leg = &g_array_index(legs->batch, Leg, i);

        leg->trip = ex_trip_plan(legs->chart->navigator, &leg->type, leg->from, leg->to);
    }
    g_atomic_int_set(&legs->is_done, true);
    return NULL;
}

/* The latest are the ones that are being looked at. */
static void start_batch(ExLegs *legs)
{
    if (legs->is_outdated)
        g_clear_pointer(&legs->chart, chart_free);
    if (!legs->chart)
        legs->chart = chart_new(legs->editor);
    while (legs->wanted->len > 0 && legs->batch->len < MOST_AT_ONCE)
        g_array_append_vals(legs->batch, g_ptr_array_steal_index(legs->wanted, legs->wanted->len - 1), 1);
    legs->is_done = legs->is_outdated = false;
    legs->thread = g_thread_new("legs", plan_batch, legs);
}

static void collect_batch(ExLegs *legs)
{
    g_thread_join(g_steal_pointer(&legs->thread));
    for (guint i = 0; !legs->is_outdated && i < legs->batch->len; i++) {
        Leg *planned = &g_array_index(legs->batch, Leg, i);

        ((Leg *)g_hash_table_lookup(legs->by_key, &planned->key))->trip = g_steal_pointer(&planned->trip);
    }
    g_array_set_size(legs->batch, 0);
}

static gboolean look(gpointer data)
{
    ExLegs *legs = data;

    if (legs->thread && g_atomic_int_get(&legs->is_done)) {
        collect_batch(legs);
        if (g_hash_table_size(legs->by_key) > MOST_KEPT)
            ex_legs_forget(legs);
        ex_editor_announce(legs->editor, EX_CHANGED_POINTER);
    }
    if (!legs->thread && legs->wanted->len > 0 && legs->editor->view)
        start_batch(legs);
    if (!legs->thread)
        legs->timer = 0;
    return legs->thread != NULL;
}

ExLegs *ex_legs_new(ExEditor *editor)
{
    ExLegs *legs = g_new(ExLegs, 1);

    *legs = (ExLegs){editor, .by_key = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, leg_free),
                     .wanted = g_ptr_array_new(), .batch = g_array_new(FALSE, FALSE, sizeof(Leg))};
    g_array_set_clear_func(legs->batch, leg_clear);
    return legs;
}

void ex_legs_forget(ExLegs *legs)
{
    g_atomic_int_set(&legs->is_outdated, true);
    g_ptr_array_set_size(legs->wanted, 0);
    g_hash_table_remove_all(legs->by_key);
}

void ex_legs_free(ExLegs *legs)
{
    ex_legs_forget(legs);
    if (legs->thread)
        collect_batch(legs);
    g_clear_handle_id(&legs->timer, g_source_remove);
    g_clear_pointer(&legs->chart, chart_free);
    g_array_unref(legs->batch);
    g_ptr_array_unref(legs->wanted);
    g_hash_table_unref(legs->by_key);
    g_free(legs);
}

const ExTrip *ex_legs_get_trip(ExLegs *legs, const ExCharacterType *type, ExPoint from, ExPoint to)
{
    const ExEditor *editor = legs->editor;
    const uint64_t made_for =
        ex_hash_mix(editor->terrain->revision,
                    ex_campaign_find_file(editor->campaign, &ex_map_record, editor->map)->revision);
    const uint64_t key = ex_hash_bytes(ex_record_hash(&ex_character_type_record, type, 0),
                                       (ExPoint[]){from, to}, 2 * sizeof from);

    if (made_for != legs->made_for)
        ex_legs_forget(legs);
    legs->made_for = made_for;

    Leg *leg = g_hash_table_lookup(legs->by_key, &key);
    if (leg)
        return leg->trip;
    leg = g_memdup2(&(Leg){key, *type, from, to}, sizeof *leg);
    g_hash_table_insert(legs->by_key, &leg->key, leg);
    g_ptr_array_add(legs->wanted, leg);
    if (!legs->timer)
        legs->timer = g_timeout_add(LOOK_INTERVAL_MS, look, legs);
    return NULL;
}
