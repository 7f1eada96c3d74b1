/* A graph that can be drawn and dragged: nodes with a title and a picture, and one-way edges between them.
 *
 * The view edits nothing. It tells its owner what the user asks for, and the owner shows it the whole graph
 * again once that is done, or undone. Nodes and edges are known by ids, so the selection outlasts that.
 *
 * | To                | Pointer                              | Keys                                       |
 * | Select a node     | Click                                | Arrows; Page Up and Page Down              |
 * | Select an edge    | Click                                | E, which goes through those of the node    |
 * | Move a node       | Drag                                 | Shift and arrows                           |
 * | Draw an edge      | Drag from a node's handle to another | L, choose the other node, and Enter        |
 * | Open, add, delete | Double click on it, or on nothing    | Enter, Insert, Delete                      |
 * | Pan, zoom, fit    | Drag the background; the wheel       | Ctrl and arrows; plus and minus; Home or 0 |
 */
#pragma once

#include "base/geometry.h"

#include <gtk/gtk.h>

/* A level that is shown as a bar under a node. */
typedef struct {
    const char *label;
    double fraction; /* from 0 to 1 */
    uint32_t color;  /* 0xRRGGBB */
} ExGraphGauge;

typedef struct {
    const char *id;
    const char *title;
    const char *detail;    /* a second, fainter line, or NULL */
    GdkPaintable *picture; /* or NULL */
    bool has_position;     /* else the view finds it a place, which it keeps for as long as it lives */
    ExPoint position;      /* of its middle, in pixels at a zoom of 1; a node is about 170 by 60 */
    bool is_round;         /* which sets one kind of node apart from another */
    bool is_marked;        /* it is tinted: the first, say, or the current one */
    const ExGraphGauge *gauges;
    guint n_gauges;
} ExGraphNode;

/* One whose ends are not both nodes is left out. They may be the same node. */
typedef struct {
    const char *id; /* unlike that of any node or other edge */
    const char *from, *to;
    const char *label; /* or NULL */
    uint32_t color;    /* 0xRRGGBB, or 0 for that of text */
    bool is_dashed;
} ExGraphEdge;

/* Each may be NULL, and the user then cannot ask for it. The ids last until the call returns. */
typedef struct {
    /* The user has selected a node or an edge, or nothing if @id is NULL. */
    void (*select)(gpointer data, const char *id);
    void (*open)(gpointer data, const char *id);
    /* Once, as a drag ends. A run of keys has one @burst, for ex_document_begin_merging(); a drag has 0. */
    void (*move)(gpointer data, const char *node, ExPoint position, guint64 burst);
    /* The two are never the same. */
    void (*connect)(gpointer data, const char *from, const char *to);
    void (*add)(gpointer data, ExPoint position);
    void (*remove)(gpointer data, const char *id);
} ExGraphCallbacks;

#define EX_TYPE_GRAPH_VIEW (ex_graph_view_get_type())
G_DECLARE_FINAL_TYPE(ExGraphView, ex_graph_view, EX, GRAPH_VIEW, GtkWidget)

/* @name is its accessible name. It borrows @callbacks and @data. It has its own buttons to zoom and fit. */
ExGraphView *ex_graph_view_new(const char *name, const ExGraphCallbacks *callbacks, gpointer data);

/* The graph is replaced by what is added between these two, in any order. All of it is copied. The first
 * graph that has a node is fitted to the view. A selection that has gone is dropped, without a callback. */
void ex_graph_view_begin(ExGraphView *self);
void ex_graph_view_add_node(ExGraphView *self, const ExGraphNode *node);
void ex_graph_view_add_edge(ExGraphView *self, const ExGraphEdge *edge);
void ex_graph_view_end(ExGraphView *self);

/* Brings it into view too, without a callback. An @id that is NULL or unknown selects nothing. */
void ex_graph_view_select(ExGraphView *self, const char *id);
const char *ex_graph_view_get_selected(ExGraphView *self);

void ex_graph_view_fit(ExGraphView *self);

/* Where a node is shown, be that its own position or one that the view has found. */
bool ex_graph_view_get_position(ExGraphView *self, const char *node, ExPoint *position);

/* Where in the widget a click selects a node or an edge; and where a node's handle is. */
bool ex_graph_view_locate(ExGraphView *self, const char *id, graphene_point_t *point);
bool ex_graph_view_locate_handle(ExGraphView *self, const char *node, graphene_point_t *point);
