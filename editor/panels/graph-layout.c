/* A few nodes go round a ring, where no edge passes under a node. More go into the cells of a honeycomb, each
 * as near as it can be to those that it is joined to. */
#include "panels/graph.h"

#include <math.h>

enum {
    MOST_IN_A_RING = 14,
    LEAST_RADIUS = 150,
    RADIUS_A_NODE = 30,
    CELL_WIDTH = 300,
    CELL_HEIGHT = 170,
    CLEARANCE = 40
};

#define RING_WIDENING 1.35

/* Whoever is joined to a node comes soon after it. */
static GPtrArray *list_unplaced(const ExGraph *graph)
{
    GPtrArray *order = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) stack = g_ptr_array_new();

    for (guint i = graph->nodes->len; i-- > 0;)
        g_ptr_array_add(stack, g_ptr_array_index(graph->nodes, i));
    while (stack->len > 0) {
        ExVertex *node = g_ptr_array_steal_index(stack, stack->len - 1);

        if (node->is.has_position || !g_hash_table_add(seen, node))
            continue;
        g_ptr_array_add(order, node);
        for (guint i = node->joints->len; i-- > 0;)
            g_ptr_array_add(stack, ex_edge_get_other_end(g_ptr_array_index(node->joints, i), node));
    }
    return order;
}

static ExPoint find_on_ring(guint index, guint count)
{
    const double radius = MAX(LEAST_RADIUS, RADIUS_A_NODE * count);
    const double angle = 2 * G_PI * index / count;

    return (ExPoint){(int)lround(-cos(angle) * radius * RING_WIDENING), (int)lround(-sin(angle) * radius)};
}

static ExPoint get_middle(ExPoint cell)
{
    return (ExPoint){cell.x * CELL_WIDTH + (cell.y & 1) * CELL_WIDTH / 2, cell.y * CELL_HEIGHT};
}

static ExPoint get_cell(ExPoint point)
{
    const int row = ex_floor_divide(point.y + CELL_HEIGHT / 2, CELL_HEIGHT);

    return (ExPoint){ex_floor_divide(point.x + (1 - (row & 1)) * CELL_WIDTH / 2, CELL_WIDTH), row};
}

static gpointer get_key(ExPoint cell)
{
    return GUINT_TO_POINTER((guint)cell.x << 16 | ((guint)cell.y & G_MAXUINT16));
}

static void occupy(GHashTable *taken, const ExVertex *node)
{
    const ExRect near = ex_rect_grow(ex_rect_of_point(get_cell(node->is.position)), 1);

    for (int y = near.y; y < near.y + near.height; y++) {
        for (int x = near.x; x < near.x + near.width; x++) {
            const ExPoint middle = get_middle((ExPoint){x, y});

            if (ABS(middle.x - node->is.position.x) < EX_NODE_WIDTH + CLEARANCE &&
                ABS(middle.y - node->is.position.y) < EX_NODE_HEIGHT + CLEARANCE)
                g_hash_table_add(taken, get_key((ExPoint){x, y}));
        }
    }
}

static bool is_free(ExPoint cell, gpointer taken)
{
    return !g_hash_table_contains(taken, get_key(cell));
}

static ExPoint find_free(ExPoint near, GHashTable *taken)
{
    ExPoint cell = get_cell(near);

    ex_rect_find_nearest(ex_rect_grow((ExRect){0}, EX_GRAPH_REACH / CELL_WIDTH), cell, is_free, taken, &cell);
    return get_middle(cell);
}

/* Among the nodes that it is joined to, or else by @home. */
static ExPoint find_in_comb(const ExVertex *node, ExPoint home, GHashTable *taken)
{
    double x = 0;
    double y = 0;
    int count = 0;

    for (guint i = 0; i < node->joints->len; i++) {
        const ExVertex *other = ex_edge_get_other_end(g_ptr_array_index(node->joints, i), node);

        if (other->is.has_position) {
            x += other->is.position.x;
            y += other->is.position.y;
            count++;
        }
    }
    return find_free(count > 0 ? (ExPoint){(int)(x / count), (int)(y / count)} : home, taken);
}

void ex_graph_lay_out(ExGraph *graph, GHashTable *places)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    ExPoint home = {0};

    for (guint i = graph->nodes->len; i-- > 0;) {
        ExVertex *node = g_ptr_array_index(graph->nodes, i);
        const ExPoint *kept = node->is.has_position ? NULL : g_hash_table_lookup(places, node->is.id);

        if (kept) {
            node->is.position = *kept;
            node->is.has_position = true;
        }
        if (node->is.has_position) {
            occupy(taken, node);
            home = node->is.position;
        }
    }

    g_autoptr(GPtrArray) unplaced = list_unplaced(graph);
    const bool is_ring = unplaced->len == graph->nodes->len && unplaced->len <= MOST_IN_A_RING;

    for (guint i = 0; i < unplaced->len; i++) {
        ExVertex *node = g_ptr_array_index(unplaced, i);

        node->is.position = is_ring ? find_on_ring(i, unplaced->len) : find_in_comb(node, home, taken);
        node->is.has_position = true;
        occupy(taken, node);
        g_hash_table_insert(places, g_strdup(node->is.id), g_memdup2(&node->is.position, sizeof(ExPoint)));
    }
}

ExPoint ex_graph_find_room(const ExGraph *graph, ExVector near)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < graph->nodes->len; i++)
        occupy(taken, g_ptr_array_index(graph->nodes, i));
    return find_free((ExPoint){(int)near.x, (int)near.y}, taken);
}
