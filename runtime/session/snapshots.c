#include "session/snapshots.h"

#include "schema/packing.h"
#include "schema/weight.h"
#include "sim/backdrop.h"

enum {
    /* One is due after so much playing, or after so many ticks if they take less... */
    SPACING_US = 8000,
    SPACING_TICKS = 5 * EX_TICKS_A_SECOND,
    /* ...but each microsecond of playing pays for no more bytes than this. They are copied some thirty times
     * as fast. */
    BYTES_A_MICROSECOND = 40,
    COMPARISONS_A_COPY = 5, /* that take as long */
    /* One at the present is worth so many far from it, and about half as many at this distance. */
    WORTH_AT_PRESENT = 4,
    NEAR_TICKS = 20 * EX_TICKS_A_SECOND
};

typedef struct {
    uint32_t tick;
    gint64 lead_us; /* that it takes to play here from the one before */
    size_t weight;  /* apart from its world */
    ExPack *world;
    const ExCampaign *campaign;
    GError *failure; /* these two are as in ExCalls */
    const void *culprit;
    GArray *events; /* NULL unless it is pinned */
} Snapshot;

struct ExSnapshots {
    GPtrArray *list;
    GHashTable *backdrops; /* by their places' ids, for those that the game is not in */
    size_t weight, budget;
    size_t cost;    /* of the last that was due, as bytes to copy */
    gint64 lead_us; /* of the present */
    /* The lead and the tick at which one was last due. */
    gint64 due_us;
    uint32_t due_tick;
};

static void discard(ExSnapshots *self, Snapshot *snapshot)
{
    self->weight -= snapshot->weight + ex_pack_weigh_own(snapshot->world);
    ex_pack_free(snapshot->world);
    g_clear_error(&snapshot->failure);
    g_clear_pointer(&snapshot->events, g_array_unref);
    g_free(snapshot);
}

ExSnapshots *ex_snapshots_new(void)
{
    ExSnapshots *self = g_new(ExSnapshots, 1);

    *self = (ExSnapshots){
        g_ptr_array_new(),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)ex_backdrop_free),
        .budget = EX_USUAL_SNAPSHOT_BUDGET};
    return self;
}

void ex_snapshots_free(ExSnapshots *snapshots)
{
    for (guint i = 0; i < snapshots->list->len; i++)
        discard(snapshots, g_ptr_array_index(snapshots->list, i));
    g_ptr_array_unref(snapshots->list);
    g_hash_table_unref(snapshots->backdrops);
    g_free(snapshots);
}

size_t ex_snapshots_weigh(const ExSnapshots *snapshots)
{
    return snapshots->weight;
}

/* NULL past the last. */
static Snapshot *get(const ExSnapshots *self, guint index)
{
    return index < self->list->len ? g_ptr_array_index(self->list, index) : NULL;
}

static guint count_until(const ExSnapshots *self, uint32_t tick)
{
    guint low = 0;

    for (guint high = self->list->len; low < high;) {
        const guint middle = (low + high) / 2;

        if (get(self, middle)->tick <= tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const Snapshot *find(const ExSnapshots *self, uint32_t tick)
{
    return g_ptr_array_index(self->list, MAX(count_until(self, tick), 1) - 1);
}

/* The gap that there would be without one that has a lead and is followed by @next, or by as much again. */
static double appraise(gint64 lead_us, const Snapshot *next, uint32_t distance)
{
    return (double)(lead_us + (next ? next->lead_us : lead_us)) *
           (1 + (WORTH_AT_PRESENT - 1.0) * NEAR_TICKS / (NEAR_TICKS + (double)distance));
}

/* The index of the one that is worth least, if that is less than @worth; or 0. */
static guint find_cheapest(const ExSnapshots *self, double worth)
{
    guint cheapest = 0;

    for (guint i = 1; i < self->list->len; i++) {
        const Snapshot *snapshot = get(self, i);
        const uint32_t distance = MAX(snapshot->tick, self->due_tick) - MIN(snapshot->tick, self->due_tick);
        const double its_worth = appraise(snapshot->lead_us, get(self, i + 1), distance);

        if (!snapshot->events && its_worth < worth) {
            cheapest = i;
            worth = its_worth;
        }
    }
    return cheapest;
}

static void drop(ExSnapshots *self, guint index)
{
    const Snapshot *snapshot = get(self, index);

    if (get(self, index + 1))
        get(self, index + 1)->lead_us += snapshot->lead_us;
    if (snapshot == find(self, self->due_tick)) {
        self->lead_us += snapshot->lead_us;
        self->due_us += snapshot->lead_us;
    }
    discard(self, g_ptr_array_steal_index(self->list, index));
}

/* Drops only those that are worth less than @worth. */
static bool make_room(ExSnapshots *self, double worth)
{
    while (self->weight > self->budget) {
        const guint cheapest = find_cheapest(self, worth);

        if (cheapest == 0)
            return false;
        drop(self, cheapest);
    }
    return true;
}

void ex_snapshots_set_budget(ExSnapshots *snapshots, size_t bytes)
{
    snapshots->budget = bytes;
    make_room(snapshots, G_MAXDOUBLE);
}

static void clear_event(gpointer event)
{
    g_free((char *)((ExEvent *)event)->text);
}

/* Returns what they weigh. */
static size_t copy_events(GArray *to, const GArray *from)
{
    size_t weight = ex_weigh_array(from->len * sizeof(ExEvent));

    for (guint i = 0; i < from->len; i++) {
        ExEvent event = g_array_index(from, ExEvent, i);

        event.text = g_strdup(event.text);
        weight += ex_weigh_text(event.text);
        g_array_append_val(to, event);
    }
    return weight;
}

static void pass(ExSnapshots *self, uint32_t tick)
{
    self->lead_us = self->due_us = 0;
    self->due_tick = tick;
}

/* From here on it counts towards the weight, though its world has yet to be copied. */
static Snapshot *begin(ExSnapshots *self, const ExWorld *world)
{
    Snapshot *snapshot = g_new(Snapshot, 1);
    ExPack *pack =
        ex_pack_begin(&ex_world_record, world, self->list->len > 0 ? find(self, world->tick)->world : NULL);
    const size_t own = ex_pack_weigh_own(pack);

    *snapshot = (Snapshot){world->tick, .weight = ex_weigh_block(sizeof *snapshot) + 2 * sizeof(gpointer),
                           .world = pack, .campaign = world->campaign, .culprit = world->calls.culprit};
    ex_world_check_handlers(world, &snapshot->failure);
    self->weight += snapshot->weight + own;
    self->cost = own + (ex_pack_weigh(pack) - own) / COMPARISONS_A_COPY;
    self->due_us = self->lead_us;
    self->due_tick = world->tick;
    return snapshot;
}

static void finish(ExSnapshots *self, Snapshot *snapshot, const ExWorld *world)
{
    const guint index = count_until(self, world->tick);
    Snapshot *next = get(self, index);

    ex_pack_finish(snapshot->world, world);
    snapshot->lead_us = self->lead_us;
    if (next)
        next->lead_us = MAX(next->lead_us - self->lead_us, 0);
    g_ptr_array_insert(self->list, (int)index, snapshot);
    pass(self, world->tick);
}

void ex_snapshots_pin(ExSnapshots *snapshots, const ExWorld *world)
{
    Snapshot *snapshot = begin(snapshots, world);

    snapshot->events = g_array_new(FALSE, FALSE, sizeof(ExEvent));
    g_array_set_clear_func(snapshot->events, clear_event);

    const size_t weight = copy_events(snapshot->events, world->events);
    snapshot->weight += weight;
    snapshots->weight += weight;
    make_room(snapshots, G_MAXDOUBLE);
    finish(snapshots, snapshot, world);
}

static void take_if_worth(ExSnapshots *self, const ExWorld *world, double worth)
{
    Snapshot *snapshot = begin(self, world);
    const bool could_fit =
        ex_pack_weigh(get(self, 0)->world) + ex_pack_weigh_own(snapshot->world) <= self->budget;

    if (could_fit && make_room(self, worth))
        finish(self, snapshot, world);
    else
        discard(self, snapshot);
}

void ex_snapshots_take(ExSnapshots *snapshots, const ExWorld *world)
{
    if (ex_snapshots_find(snapshots, world->tick) != world->tick)
        take_if_worth(snapshots, world, G_MAXDOUBLE);
}

static bool is_due(const ExSnapshots *self, uint32_t tick)
{
    const gint64 played_us = self->lead_us - self->due_us;

    return (size_t)played_us * BYTES_A_MICROSECOND >= self->cost &&
           (played_us >= SPACING_US || tick - self->due_tick >= SPACING_TICKS);
}

void ex_snapshots_offer(ExSnapshots *snapshots, const ExWorld *world, gint64 microseconds)
{
    const Snapshot *last = get(snapshots, snapshots->list->len - 1);

    snapshots->lead_us += microseconds;
    if (world->tick <= last->tick && ex_snapshots_find(snapshots, world->tick) == world->tick) {
        pass(snapshots, world->tick);
    } else if (is_due(snapshots, world->tick)) {
        const Snapshot *next = get(snapshots, count_until(snapshots, world->tick));

        /* The lead of the next one has that of the present in it. */
        take_if_worth(snapshots, world, appraise(next ? 0 : snapshots->lead_us, next, 0));
    }
}

void ex_snapshots_cut(ExSnapshots *snapshots, uint32_t tick)
{
    for (const guint count = count_until(snapshots, tick); snapshots->list->len > count;)
        drop(snapshots, snapshots->list->len - 1);
}

uint32_t ex_snapshots_forget(ExSnapshots *snapshots, uint32_t tick)
{
    while (get(snapshots, 0)->tick <= tick)
        drop(snapshots, 0);
    /* They may be of a campaign that goes with those. */
    g_hash_table_remove_all(snapshots->backdrops);
    return get(snapshots, 0)->tick;
}

uint32_t ex_snapshots_find(const ExSnapshots *snapshots, uint32_t tick)
{
    return find(snapshots, tick)->tick;
}

bool ex_snapshots_is_pinned(const ExSnapshots *snapshots, uint32_t tick)
{
    const Snapshot *snapshot = find(snapshots, tick);

    return snapshot->events && snapshot->tick == tick;
}

static void shift_scenery(ExSnapshots *self, const ExWorld *from, const ExWorld *to,
                          const ExCampaign *campaign)
{
    for (guint i = 0; i < from->places->len; i++) {
        ExPlace *place = g_ptr_array_index(from->places, i);

        if (place->terrain)
            g_hash_table_insert(self->backdrops, g_strdup(place->id), ex_backdrop_strike(place));
    }
    for (guint i = 0; i < to->places->len; i++) {
        ExPlace *place = g_ptr_array_index(to->places, i);
        g_autofree gpointer id = NULL;
        gpointer backdrop = NULL;

        if (g_hash_table_steal_extended(self->backdrops, place->id, &id, &backdrop))
            ex_backdrop_hang(backdrop, place, campaign);
    }
    /* The campaign of those that are left may be dropped with the future. */
    if (campaign != from->campaign)
        g_hash_table_remove_all(self->backdrops);
}

ExWorld *ex_snapshots_copy(const ExSnapshots *snapshots, uint32_t tick)
{
    return ex_pack_unpack(find(snapshots, tick)->world);
}

void ex_snapshots_restore(ExSnapshots *snapshots, ExSession *session, uint32_t tick)
{
    const Snapshot *snapshot = find(snapshots, tick);
    ExWorld *copy = ex_pack_unpack(snapshot->world);
    ExWorld *world = session->world;
    g_autoptr(GError) error = NULL;

    shift_scenery(snapshots, world, copy, snapshot->campaign);
    if (!ex_session_replace_world(session, copy, snapshot->campaign, &error))
        g_error("a snapshot cannot be restored: %s", error->message);
    g_clear_error(&world->calls.failure);
    world->calls.failure = snapshot->failure ? g_error_copy(snapshot->failure) : NULL;
    world->calls.culprit = snapshot->culprit;
    if (snapshot->events)
        copy_events(world->events, snapshot->events);
    world->n_old_events = world->calls.n_delivered = world->events->len;
    pass(snapshots, world->tick);
}
