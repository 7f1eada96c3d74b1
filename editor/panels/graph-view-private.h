/* What the files of the graph view share. */
#pragma once

#include "panels/graph.h"

enum {
    EX_HANDLE_RADIUS = 9 /* in pixels of the widget */
};

typedef enum {
    EX_GRAPH_IDLE,
    EX_GRAPH_PANNING,
    EX_GRAPH_MOVING,
    EX_GRAPH_DRAWING,        /* an edge, to the pointer */
    EX_GRAPH_DRAWING_BY_KEYS /* an edge, to the selected node */
} ExGraphGesture;

struct _ExGraphView { /* NOLINT(bugprone-reserved-identifier) */
    GtkWidget parent_instance;
    const ExGraphCallbacks *callbacks;
    gpointer data;
    GtkWidget *buttons;
    ExGraph *graph;
    ExGraph *next;      /* between begin and end */
    GHashTable *places; /* see ex_graph_lay_out() */
    char *selected;
    char *hovered; /* a node */
    char *pivot;   /* the node whose edges the keys go through */

    ExVector centre;
    double zoom;
    bool is_fitted; /* it fits again as its size changes, until the user takes over */

    ExGraphGesture gesture;
    char *held;     /* the node that is moved, or drawn from */
    ExVector grip;  /* where that node or the centre was */
    ExVector press; /* this and the next are in the widget */
    ExVector pointer;
    bool has_moved;
    gint64 burst, last_key;
};

ExVector ex_graph_view_to_graph(ExGraphView *self, ExVector in_widget);
ExVector ex_graph_view_to_widget(ExGraphView *self, ExVector in_graph);

/* What is at @about in the widget stays there. */
void ex_graph_view_zoom_about(ExGraphView *self, double steps, ExVector about);
void ex_graph_view_zoom(ExGraphView *self, double steps);

/* Selects as the user has asked, and tells the owner. */
void ex_graph_view_choose(ExGraphView *self, const char *id);
void ex_graph_view_reveal(ExGraphView *self);

void ex_graph_view_hold(ExGraphView *self, ExGraphGesture gesture, const char *node);
/* Puts back a node that was being moved. */
void ex_graph_view_let_go(ExGraphView *self);
/* Ends the drawing of an edge, at @to or at nothing. */
void ex_graph_view_finish_edge(ExGraphView *self, const ExVertex *to);
/* Puts the held node where the pointer has dragged it. */
void ex_graph_view_drag_node(ExGraphView *self);

/* The edges that are drawn, which it borrows. Where there are too many to tell apart, they are only those of
 * the selection. */
GPtrArray *ex_graph_view_list_edges(ExGraphView *self, bool *are_all);

void ex_graph_view_draw(GtkWidget *widget, GtkSnapshot *snapshot);
void ex_graph_view_add_pointing(ExGraphView *self);
void ex_graph_view_add_keys(ExGraphView *self);
