#include "session/snapshots.h"

#include "sim/backdrop.h"

enum {
    FIRST_SPACING_US = 8000,
    FIRST_SPACING_TICKS = 5 * EX_TICKS_A_SECOND, /* if they take less than that */
    MOST_BYTES = 256 << 20,
    BYTES_A_WORLD = 64 << 10, /* apart from its characters, about */
    COPIES_A_SPACING = 4      /* that could be made in the time between two, at least */
};

typedef struct {
    ExWorld *world; /* a bare copy */
    const ExCampaign *campaign;
    GArray *events; /* NULL except at a cut */
} Snapshot;

struct ExSnapshots {
    GArray *list;
    GHashTable *backdrops; /* by their places' ids, for those that the game is not in */
    size_t bytes;
    guint sparseness; /* the spacings are so many times the first */
    gint64 last_time;
};

static void clear_snapshot(gpointer data)
{
    Snapshot *snapshot = data;

    ex_world_free(snapshot->world);
    g_clear_pointer(&snapshot->events, g_array_unref);
}

ExSnapshots *ex_snapshots_new(void)
{
    ExSnapshots *self = g_new(ExSnapshots, 1);

    *self = (ExSnapshots){
        g_array_new(FALSE, FALSE, sizeof(Snapshot)),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)ex_backdrop_free),
        .sparseness = 1};
    g_array_set_clear_func(self->list, clear_snapshot);
    return self;
}

void ex_snapshots_free(ExSnapshots *snapshots)
{
    g_array_unref(snapshots->list);
    g_hash_table_unref(snapshots->backdrops);
    g_free(snapshots);
}

static Snapshot *get(const ExSnapshots *self, guint index)
{
    return &g_array_index(self->list, Snapshot, index);
}

static size_t weigh(const ExWorld *world)
{
    size_t bytes = BYTES_A_WORLD;

    for (guint i = 0; i < world->places->len; i++)
        bytes += ((const ExPlace *)world->places->pdata[i])->characters->len *
                 (sizeof(ExCharacter) + sizeof(ExConduct));
    return bytes;
}

static void clear_event(gpointer event)
{
    g_free((char *)((ExEvent *)event)->text);
}

static void copy_events(GArray *to, const GArray *from)
{
    for (guint i = 0; i < from->len; i++) {
        ExEvent event = g_array_index(from, ExEvent, i);

        event.text = g_strdup(event.text);
        g_array_append_val(to, event);
    }
}

/* Drops every other one, except at the cuts. */
static void thin_out(ExSnapshots *self)
{
    for (int i = (int)self->list->len - 2; i > 0; i -= 2) {
        if (!get(self, (guint)i)->events) {
            self->bytes -= weigh(get(self, (guint)i)->world);
            g_array_remove_index(self->list, (guint)i);
        }
    }
    self->sparseness = MIN(self->sparseness * 2, UINT16_MAX);
}

static bool is_due(const ExSnapshots *self, gint64 microseconds, uint32_t ticks)
{
    return microseconds >= (gint64)FIRST_SPACING_US * self->sparseness ||
           (microseconds >= 0 && ticks >= FIRST_SPACING_TICKS * self->sparseness);
}

void ex_snapshots_offer(ExSnapshots *snapshots, const ExWorld *world)
{
    const ExWorld *last = snapshots->list->len > 0 ? get(snapshots, snapshots->list->len - 1)->world : NULL;
    const bool is_cut = last && (last->tick == 0 || !g_str_equal(last->here, world->here));
    const gint64 now = g_get_monotonic_time();

    if (last && !is_cut && !is_due(snapshots, now - snapshots->last_time, world->tick - last->tick))
        return;

    Snapshot snapshot = {ex_record_copy(&ex_world_record, world), world->campaign};
    if (is_cut) {
        snapshot.events = g_array_new(FALSE, FALSE, sizeof(ExEvent));
        g_array_set_clear_func(snapshot.events, clear_event);
        copy_events(snapshot.events, world->events);
    }
    g_array_append_val(snapshots->list, snapshot);
    snapshots->bytes += weigh(world);
    if (snapshots->bytes > MOST_BYTES)
        thin_out(snapshots);
    /* A world that is slow to copy puts the next one off. */
    snapshots->last_time = now + (g_get_monotonic_time() - now) * COPIES_A_SPACING;
}

static const Snapshot *find(const ExSnapshots *self, uint32_t tick)
{
    guint low = 0;

    for (guint high = self->list->len; low + 1 < high;) {
        const guint middle = (low + high) / 2;

        if (get(self, middle)->world->tick <= tick)
            low = middle;
        else
            high = middle;
    }
    return get(self, low);
}

uint32_t ex_snapshots_find(const ExSnapshots *snapshots, uint32_t tick)
{
    return find(snapshots, tick)->world->tick;
}

bool ex_snapshots_cut_at(const ExSnapshots *snapshots, uint32_t tick)
{
    const Snapshot *snapshot = find(snapshots, tick);

    return snapshot->events && snapshot->world->tick == tick;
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

ExSession *ex_snapshots_restore(ExSnapshots *snapshots, ExSession *former, uint32_t tick)
{
    const Snapshot *snapshot = find(snapshots, tick);
    ExWorld *world = ex_record_copy(&ex_world_record, snapshot->world);
    g_autoptr(GError) error = NULL;

    shift_scenery(snapshots, former->world, world, snapshot->campaign);
    if (!ex_world_restore(world, snapshot->campaign, &error))
        g_error("a snapshot cannot be restored: %s", error->message);

    ExSession *session = ex_session_new(former->registry, world);
    session->print = former->print;
    session->print_data = former->print_data;
    ex_session_free(former);
    if (snapshot->events)
        copy_events(world->events, snapshot->events);
    world->n_old_events = world->calls.n_delivered = world->events->len;
    return session;
}

void ex_snapshots_restore_in_place(ExSnapshots *snapshots, ExSession *session, uint32_t tick)
{
    const Snapshot *snapshot = find(snapshots, tick);
    ExWorld *world = ex_record_copy(&ex_world_record, snapshot->world);
    g_autoptr(GError) error = NULL;

    shift_scenery(snapshots, session->world, world, snapshot->campaign);
    if (!ex_session_replace_world(session, world, snapshot->campaign, &error))
        g_error("a snapshot cannot be restored: %s", error->message);
}

ExSession *ex_snapshots_warm_up(ExSnapshots *snapshots, ExSession *former)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    g_hash_table_add(seen, get(snapshots, 0)->world->chapter);
    for (guint i = 0; i < snapshots->list->len; i++) {
        const ExWorld *world = get(snapshots, i)->world;

        if (g_hash_table_add(seen, world->here))
            former = ex_snapshots_restore(snapshots, former, world->tick);
    }
    return former;
}
