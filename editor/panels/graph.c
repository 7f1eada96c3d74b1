#include "panels/graph.h"

#include <math.h>

enum {
    LANE_WIDTH = 26,
    LOOP_HEIGHT = 44,
    GAP = 3, /* between an edge and its node */
    HALVINGS = 10,
    CHORDS = 32
};

static void free_node(gpointer data)
{
    ExVertex *node = data;

    g_clear_object(&node->is.picture);
    g_free((gpointer)node->is.gauges);
    g_ptr_array_unref(node->joints);
    g_free(node);
}

ExGraph *ex_graph_new(void)
{
    ExGraph *graph = g_new(ExGraph, 1);

    *graph = (ExGraph){g_ptr_array_new_with_free_func(free_node), g_ptr_array_new_with_free_func(g_free),
                       g_hash_table_new(g_str_hash, g_str_equal), g_hash_table_new(g_str_hash, g_str_equal),
                       g_string_chunk_new(BUFSIZ)};
    return graph;
}

void ex_graph_free(ExGraph *graph)
{
    g_ptr_array_unref(graph->nodes);
    g_ptr_array_unref(graph->edges);
    g_hash_table_unref(graph->node_index);
    g_hash_table_unref(graph->edge_index);
    g_string_chunk_free(graph->texts);
    g_free(graph);
}

static const char *keep(ExGraph *graph, const char *text)
{
    return text && *text ? g_string_chunk_insert(graph->texts, text) : NULL;
}

void ex_graph_add_node(ExGraph *graph, const ExGraphNode *node)
{
    if (!node->id || !*node->id || ex_graph_find_node(graph, node->id))
        return;

    ExVertex *copy = g_new(ExVertex, 1);
    ExGraphGauge *gauges = g_memdup2(node->gauges, node->n_gauges * sizeof *gauges);

    *copy = (ExVertex){*node, g_ptr_array_new()};
    copy->is.id = keep(graph, node->id);
    copy->is.title = keep(graph, node->title && *node->title ? node->title : node->id);
    copy->is.detail = keep(graph, node->detail);
    copy->is.picture = node->picture ? g_object_ref(node->picture) : NULL;
    copy->is.position = ex_rect_clamp(ex_rect_grow((ExRect){0}, EX_GRAPH_REACH), node->position);
    copy->is.gauges = gauges;
    for (guint i = 0; i < node->n_gauges; i++)
        gauges[i].label = keep(graph, gauges[i].label);
    g_ptr_array_add(graph->nodes, copy);
    g_hash_table_insert(graph->node_index, (gpointer)copy->is.id, copy);
}

void ex_graph_add_edge(ExGraph *graph, const ExGraphEdge *edge)
{
    ExEdge *copy = g_new(ExEdge, 1);

    *copy = (ExEdge){{keep(graph, edge->id), keep(graph, edge->from), keep(graph, edge->to),
                      keep(graph, edge->label), edge->color, edge->is_dashed}};
    g_ptr_array_add(graph->edges, copy);
}

ExVertex *ex_graph_find_node(const ExGraph *graph, const char *id)
{
    return id ? g_hash_table_lookup(graph->node_index, id) : NULL;
}

ExEdge *ex_graph_find_edge(const ExGraph *graph, const char *id)
{
    return id ? g_hash_table_lookup(graph->edge_index, id) : NULL;
}

/* Those that go the same way are side by side, and keep to the right of those that come back. */
static void choose_lane(ExEdge *edge)
{
    const GPtrArray *joints =
        edge->from->joints->len < edge->to->joints->len ? edge->from->joints : edge->to->joints;
    int along = 0;
    int against = 0;
    int rank = 0;

    for (guint i = 0; i < joints->len; i++) {
        const ExEdge *other = g_ptr_array_index(joints, i);

        rank = other == edge ? along : rank;
        along += other->from == edge->from && other->to == edge->to;
        against += other->from == edge->to && other->to == edge->from;
    }
    edge->lane = edge->from == edge->to ? rank : against + rank - (along + against - 1) / 2.0;
}

void ex_graph_join(ExGraph *graph)
{
    g_autoptr(GPtrArray) given = g_steal_pointer(&graph->edges);

    graph->edges = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < given->len; i++) {
        ExEdge *edge = g_ptr_array_index(given, i);

        edge->from = ex_graph_find_node(graph, edge->is.from);
        edge->to = ex_graph_find_node(graph, edge->is.to);
        if (!edge->from || !edge->to || !edge->is.id || ex_graph_find_edge(graph, edge->is.id))
            continue;
        g_ptr_array_add(graph->edges, g_steal_pointer(&g_ptr_array_index(given, i)));
        g_hash_table_insert(graph->edge_index, (gpointer)edge->is.id, edge);
        g_ptr_array_add(edge->from->joints, edge);
        if (edge->to != edge->from)
            g_ptr_array_add(edge->to->joints, edge);
    }
    for (guint i = 0; i < graph->edges->len; i++)
        choose_lane(g_ptr_array_index(graph->edges, i));
}

ExRect ex_vertex_get_box(const ExVertex *node)
{
    const int height = EX_NODE_HEIGHT + (int)node->is.n_gauges * EX_GAUGE_HEIGHT;

    return (ExRect){node->is.position.x - EX_NODE_WIDTH / 2, node->is.position.y - height / 2, EX_NODE_WIDTH,
                    height};
}

ExVector ex_vertex_get_handle(const ExVertex *node)
{
    const ExRect box = ex_vertex_get_box(node);

    return (ExVector){box.x + box.width, box.y + EX_NODE_HEIGHT / 2.0};
}

ExRect ex_graph_get_bounds(const ExGraph *graph)
{
    ExRect bounds = {0};

    for (guint i = 0; i < graph->nodes->len; i++)
        bounds = ex_rect_union(bounds, ex_vertex_get_box(g_ptr_array_index(graph->nodes, i)));
    return bounds;
}

static ExVector mix(ExVector a, ExVector b, double along)
{
    return (ExVector){a.x + (b.x - a.x) * along, a.y + (b.y - a.y) * along};
}

/* Of a quadratic curve: a point on it if @s is @t, else the control point of the piece between the two. */
static ExVector blossom(const ExVector *arc, double s, double t)
{
    return mix(mix(arc[0], arc[1], s), mix(arc[1], arc[2], s), t);
}

static bool is_within(const ExVertex *node, ExVector point, int margin)
{
    return ex_rect_contains(ex_rect_grow(ex_vertex_get_box(node), margin),
                            (ExPoint){(int)floor(point.x), (int)floor(point.y)});
}

static double find_rim(const ExVector *arc, const ExVertex *node, double inside, double outside)
{
    for (int i = 0; i < HALVINGS; i++) {
        const double middle = (inside + outside) / 2;

        *(is_within(node, blossom(arc, middle, middle), GAP) ? &inside : &outside) = middle;
    }
    return outside;
}

static ExCurve get_loop(const ExEdge *edge)
{
    const double x = edge->from->is.position.x;
    const double y = ex_vertex_get_box(edge->from).y - GAP;
    const double height = LOOP_HEIGHT + edge->lane * LANE_WIDTH * 4 / 3;
    const double half = LOOP_HEIGHT / 2.0 + MIN(edge->lane, 4) * LANE_WIDTH / 2;
    ExCurve curve = {{{x - half, y}, {x - 2 * half, y - height}, {x + 2 * half, y - height}, {x + half, y}}};

    curve.label = ex_curve_get_point(&curve, 0.5);
    return curve;
}

ExCurve ex_edge_get_curve(const ExEdge *edge)
{
    if (edge->from == edge->to)
        return get_loop(edge);

    const ExVector from = {edge->from->is.position.x, edge->from->is.position.y};
    const ExVector to = {edge->to->is.position.x, edge->to->is.position.y};
    const double length = MAX(hypot(to.x - from.x, to.y - from.y), 1);
    const ExVector way = {(to.x - from.x) / length, (to.y - from.y) / length};
    const ExVector middle = mix(from, to, 0.5);
    const double bulge = 2 * LANE_WIDTH * edge->lane;
    const ExVector arc[] = {from, {middle.x - way.y * bulge, middle.y + way.x * bulge}, to};
    const double start = find_rim(arc, edge->from, 0, 0.5);
    const double end = find_rim(arc, edge->to, 1, 0.5);
    const ExVector first = blossom(arc, start, start);
    const ExVector control = blossom(arc, start, end);
    const ExVector last = blossom(arc, end, end);
    ExCurve curve = {{first, mix(first, control, 2.0 / 3), mix(last, control, 2.0 / 3), last}};
    /* Labels are wider than lanes, so those of steep edges are at different heights. They move along
     * the edge in the direction that adds to what the lane gives them. */
    const double steepness = way.x == 0 ? 1 : way.x > 0 ? way.y : -way.y;
    const double margin = 0.15 * (end - start);
    const double along =
        CLAMP(0.5 + steepness * edge->lane * LANE_WIDTH / length, start + margin, end - margin);

    curve.label = blossom(arc, along, along);
    return curve;
}

ExVector ex_curve_get_point(const ExCurve *curve, double along)
{
    return mix(blossom(curve->points, along, along), blossom(curve->points + 1, along, along), along);
}

double ex_curve_measure_distance(const ExCurve *curve, ExVector point)
{
    ExVector a = curve->points[0];
    double least = G_MAXDOUBLE;

    for (int i = 1; i <= CHORDS; i++) {
        const ExVector b = ex_curve_get_point(curve, (double)i / CHORDS);
        const double square = MAX((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y), 1);
        const double along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / square;
        const ExVector nearest = mix(a, b, CLAMP(along, 0, 1));

        least = fmin(least, hypot(point.x - nearest.x, point.y - nearest.y));
        a = b;
    }
    return least;
}

ExRect ex_edge_get_bounds(const ExEdge *edge)
{
    return ex_rect_grow(ex_rect_union(ex_vertex_get_box(edge->from), ex_vertex_get_box(edge->to)),
                        LOOP_HEIGHT + (int)(fabs(edge->lane) * LANE_WIDTH));
}

ExVertex *ex_graph_pick_node(const ExGraph *graph, ExVector point, int margin)
{
    for (guint i = graph->nodes->len; i-- > 0;) {
        if (is_within(g_ptr_array_index(graph->nodes, i), point, margin))
            return g_ptr_array_index(graph->nodes, i);
    }
    return NULL;
}

ExVertex *ex_graph_find_towards(const ExGraph *graph, const ExVertex *from, ExPoint way)
{
    ExVertex *best = NULL;
    int least = G_MAXINT;

    for (guint i = 0; i < graph->nodes->len; i++) {
        ExVertex *node = g_ptr_array_index(graph->nodes, i);
        const ExPoint by = {node->is.position.x - from->is.position.x,
                            node->is.position.y - from->is.position.y};
        const int ahead = by.x * way.x + by.y * way.y;
        const int cost = ahead + 2 * ABS(by.x * way.y - by.y * way.x);

        if (ahead > 0 && cost < least) {
            least = cost;
            best = node;
        }
    }
    return best;
}
