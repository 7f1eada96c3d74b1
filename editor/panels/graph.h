/* What a graph view shows, and where. All is in the graph's own pixels, and needs no widget. */
#pragma once

#include "panels/graph-view.h"
#include "render/camera.h"

enum {
    EX_NODE_WIDTH = 170,
    EX_NODE_HEIGHT = 56, /* without gauges */
    EX_GAUGE_HEIGHT = 15,
    EX_GRAPH_REACH = 100000 /* no node is further from the origin either way */
};

typedef struct {
    ExGraphNode is;    /* it owns the picture and the gauges; the graph owns the texts */
    GPtrArray *joints; /* its ExEdge, both ways */
} ExVertex;

typedef struct {
    ExGraphEdge is;
    ExVertex *from, *to;
    double lane; /* how many places it is to the side of the straight way, or which loop it is */
} ExEdge;

typedef struct {
    GPtrArray *nodes, *edges;
    GHashTable *node_index, *edge_index; /* by id */
    GStringChunk *texts;
} ExGraph;

ExGraph *ex_graph_new(void);
void ex_graph_free(ExGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExGraph, ex_graph_free)

void ex_graph_add_node(ExGraph *graph, const ExGraphNode *node);
void ex_graph_add_edge(ExGraph *graph, const ExGraphEdge *edge);

/* Joins the edges to their nodes, once all are added. */
void ex_graph_join(ExGraph *graph);

/* Gives each node a position. @places has an ExPoint for each id that has been given one, and gains these. */
void ex_graph_lay_out(ExGraph *graph, GHashTable *places);

/* Where another node would cover none. */
ExPoint ex_graph_find_room(const ExGraph *graph, ExVector near);

/* NULL if there is none. @id may be NULL. */
ExVertex *ex_graph_find_node(const ExGraph *graph, const char *id);
ExEdge *ex_graph_find_edge(const ExGraph *graph, const char *id);

static inline ExVertex *ex_edge_get_other_end(const ExEdge *edge, const ExVertex *node)
{
    return edge->from == node ? edge->to : edge->from;
}

ExRect ex_vertex_get_box(const ExVertex *node);
ExVector ex_vertex_get_handle(const ExVertex *node);
ExRect ex_graph_get_bounds(const ExGraph *graph);

/* A cubic Bézier curve, from the rim of one node to that of another. */
typedef struct {
    ExVector points[4];
    ExVector label;
} ExCurve;

ExCurve ex_edge_get_curve(const ExEdge *edge);
ExVector ex_curve_get_point(const ExCurve *curve, double along);
double ex_curve_measure_distance(const ExCurve *curve, ExVector point);

/* It is cheaper than the curve, and holds it. */
ExRect ex_edge_get_bounds(const ExEdge *edge);

/* The topmost whose box, grown by @margin, has the point. */
ExVertex *ex_graph_pick_node(const ExGraph *graph, ExVector point, int margin);

/* The nearest that lies more or less in a direction. */
ExVertex *ex_graph_find_towards(const ExGraph *graph, const ExVertex *from, ExPoint way);
