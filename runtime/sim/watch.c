#include "sim/watch.h"

#include "sim/world.h"

enum {
    SQUARE = 16
};

typedef struct {
    const ExEventType *type;
    int64_t id;
    const ExMark *mark;
    ExPoint at;
    int region;
} Crossing;

const ExEventType ex_entered_event = {
    "entered", N_("A character has come into a mark, or has appeared in it. The text is its id."),
    N_("{character} enters the mark {text}"), EX_TOPIC_MOVING, &ex_mark_record};
const ExEventType ex_exited_event = {
    "exited", N_("A character has gone out of a mark alive. The text is its id."),
    N_("{character} leaves the mark {text}"), EX_TOPIC_MOVING, &ex_mark_record};
const ExEventType ex_entered_region_event = {"entered_region",
                                             N_("A character has come into a region, or has appeared in it. "
                                                "The amount is its number, and the text its "
                                                "name."),
                                             N_("{character} enters the region {amount}"), EX_TOPIC_MOVING,
                                             &ex_region_record};
const ExEventType ex_exited_region_event = {
    "exited_region", N_("A character has gone out of a region alive, likewise."),
    N_("{character} leaves the region {amount}"), EX_TOPIC_MOVING, &ex_region_record};

ExWatch *ex_watch_new(ExRect extent)
{
    return g_memdup2(&(ExWatch){extent, NULL, g_ptr_array_new(),
                                g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref),
                                .crossings = g_array_new(FALSE, FALSE, sizeof(Crossing))},
                     sizeof(ExWatch));
}

void ex_watch_free(ExWatch *watch)
{
    g_array_unref(watch->crossings);
    g_hash_table_unref(watch->squares);
    g_ptr_array_unref(watch->marks);
    g_free(watch->edges);
    g_free(watch);
}

static gpointer get_square(const ExWatch *watch, ExPoint at)
{
    return GINT_TO_POINTER((at.y - watch->extent.y) / SQUARE * watch->extent.width +
                           (at.x - watch->extent.x) / SQUARE);
}

static void add_edge(ExWatch *watch, const ExMark *mark, ExRect edge)
{
    const ExRect tiles = ex_rect_intersect(edge, watch->extent);

    EX_FOREACH_TILE (at, tiles) {
        const size_t bit = ex_watch_get_bit(watch, at);
        GPtrArray *marks = g_hash_table_lookup(watch->squares, get_square(watch, at));

        watch->edges[bit / 8] |= (uint8_t)(1U << bit % 8);
        if (!marks) {
            marks = g_ptr_array_new();
            g_hash_table_insert(watch->squares, get_square(watch, at), marks);
        }
        if (marks->len == 0 || g_ptr_array_index(marks, marks->len - 1) != mark)
            g_ptr_array_add(marks, (gpointer)mark);
    }
}

/* A step in or out ends on the mark's outermost tiles, or on those just round it. */
void ex_watch_add_mark(ExWatch *watch, const ExMark *mark)
{
    const ExRect outer = ex_rect_grow(mark->area, 1);

    if (!watch->edges)
        watch->edges = g_malloc0((size_t)watch->extent.width * (size_t)watch->extent.height / 8 + 1);
    g_ptr_array_add(watch->marks, (gpointer)mark);
    add_edge(watch, mark, (ExRect){outer.x, outer.y, outer.width, 2});
    add_edge(watch, mark, (ExRect){outer.x, outer.y + outer.height - 2, outer.width, 2});
    add_edge(watch, mark, (ExRect){outer.x, outer.y, 2, outer.height});
    add_edge(watch, mark, (ExRect){outer.x + outer.width - 2, outer.y, 2, outer.height});
}

static void note_marks(ExWatch *watch, const GPtrArray *marks, int64_t id, ExPoint from, ExPoint to)
{
    for (guint i = 0; i < marks->len; i++) {
        const ExMark *mark = g_ptr_array_index(marks, i);
        const bool is_in = ex_rect_contains(mark->area, to);

        if (is_in != ex_rect_contains(mark->area, from))
            g_array_append_vals(watch->crossings,
                                &(Crossing){is_in ? &ex_entered_event : &ex_exited_event, id, mark, to}, 1);
    }
}

void ex_watch_note_jump(ExWatch *watch, int64_t id, ExPoint from, ExPoint to)
{
    note_marks(watch, watch->marks, id, from, to);
}

void ex_watch_note_edge(ExWatch *watch, int64_t id, ExPoint from, ExPoint to)
{
    note_marks(watch, g_hash_table_lookup(watch->squares, get_square(watch, to)), id, from, to);
}

void ex_watch_note_regions(ExWatch *watch, int64_t id, ExPoint at, int from, int to)
{
    if (from != to && from != EX_NO_REGION && watch->regions[from])
        g_array_append_vals(watch->crossings, &(Crossing){&ex_exited_region_event, id, NULL, at, from}, 1);
    if (from != to && watch->regions[to])
        g_array_append_vals(watch->crossings, &(Crossing){&ex_entered_region_event, id, NULL, at, to}, 1);
}

void ex_watch_report(ExWorld *world)
{
    ExWatch *watch = world->place->watch;

    if (!watch || watch->crossings->len == 0)
        return;
    for (guint i = 0; i < watch->crossings->len; i++) {
        const Crossing *crossing = &g_array_index(watch->crossings, Crossing, i);
        const ExRegion *region =
            crossing->mark ? NULL : ex_map_find_region(world->place->terrain->map, crossing->region);
        const char *text = crossing->mark ? crossing->mark->id : region ? region->name : NULL;

        ex_world_report(world, (ExEvent){crossing->type, crossing->id, text, .at = crossing->at,
                                         .amount = crossing->region});
    }
    g_array_set_size(watch->crossings, 0);
}

void ex_watch_register(ExRegistry *registry)
{
    ex_registry_add_event(registry, &ex_entered_event);
    ex_registry_add_event(registry, &ex_exited_event);
    ex_registry_add_event(registry, &ex_entered_region_event);
    ex_registry_add_event(registry, &ex_exited_region_event);
}
