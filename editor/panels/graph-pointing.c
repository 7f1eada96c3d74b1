#include "panels/graph-view-private.h"

#include <math.h>

enum {
    /* These are in pixels of the widget. A press that moves less than the first only selects. */
    LEAST_DRAG = 4,
    EDGE_REACH = 7,
    HANDLE_REACH = EX_HANDLE_RADIUS + 3,
    /* Of the part of a label that selects its edge. */
    LABEL_HALF_WIDTH = 30,
    LABEL_HALF_HEIGHT = 10
};

static ExVertex *pick_node(ExGraphView *self, ExVector at)
{
    return ex_graph_pick_node(self->graph, ex_graph_view_to_graph(self, at), 0);
}

/* Far out, a handle would cover all of its node. */
static ExVertex *pick_handle(ExGraphView *self, ExVector at)
{
    if (!self->callbacks->connect || self->zoom * EX_NODE_WIDTH < 3 * HANDLE_REACH)
        return NULL;
    for (guint i = self->graph->nodes->len; i-- > 0;) {
        ExVertex *node = g_ptr_array_index(self->graph->nodes, i);
        const ExVector handle = ex_graph_view_to_widget(self, ex_vertex_get_handle(node));

        if (hypot(at.x - handle.x, at.y - handle.y) <= HANDLE_REACH)
            return node;
    }
    return NULL;
}

static const char *pick_edge(ExGraphView *self, ExVector at)
{
    const ExVector point = ex_graph_view_to_graph(self, at);
    g_autoptr(GPtrArray) edges = ex_graph_view_list_edges(self, NULL);
    double least = EDGE_REACH / self->zoom;
    const char *nearest = NULL;

    for (guint i = 0; i < edges->len; i++) {
        const ExEdge *edge = g_ptr_array_index(edges, i);
        const ExCurve curve = ex_edge_get_curve(edge);
        double distance = ex_curve_measure_distance(&curve, point);

        if (edge->is.label && fabs(point.x - curve.label.x) < LABEL_HALF_WIDTH &&
            fabs(point.y - curve.label.y) < LABEL_HALF_HEIGHT)
            distance = MIN(distance, 1);
        if (distance <= least) {
            least = distance;
            nearest = edge->is.id;
        }
    }
    return nearest;
}

void ex_graph_view_drag_node(ExGraphView *self)
{
    ExVertex *node = ex_graph_find_node(self->graph, self->held);
    const ExPoint position = {(int)lround(self->grip.x + (self->pointer.x - self->press.x) / self->zoom),
                              (int)lround(self->grip.y + (self->pointer.y - self->press.y) / self->zoom)};

    if (node && self->gesture == EX_GRAPH_MOVING && self->has_moved)
        node->is.position = ex_rect_clamp(ex_rect_grow((ExRect){0}, EX_GRAPH_REACH), position);
}

static bool is_on_buttons(ExGraphView *self, double x, double y)
{
    return gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT) != GTK_WIDGET(self);
}

static void on_drag_begin(GtkGestureSingle *drag, double x, double y, ExGraphView *self)
{
    const bool is_primary = gtk_gesture_single_get_current_button(drag) == GDK_BUTTON_PRIMARY;

    ex_graph_view_let_go(self);
    if (is_on_buttons(self, x, y))
        return;
    /* This may end some typing, and so replace the graph. */
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->press = self->pointer = (ExVector){x, y};
    self->has_moved = !is_primary;
    self->is_fitted = false;

    const ExVertex *handle = is_primary ? pick_handle(self, self->press) : NULL;
    const ExVertex *node = is_primary ? pick_node(self, self->press) : NULL;
    if (handle) {
        ex_graph_view_hold(self, EX_GRAPH_DRAWING, handle->is.id);
    } else if (node && self->callbacks->move) {
        self->grip = (ExVector){node->is.position.x, node->is.position.y};
        ex_graph_view_hold(self, EX_GRAPH_MOVING, node->is.id);
        ex_graph_view_choose(self, node->is.id);
    } else {
        self->grip = self->centre;
        ex_graph_view_hold(self, EX_GRAPH_PANNING, node ? node->is.id : NULL);
    }
}

static void on_drag_update(ExGraphView *self, double across, double down)
{
    self->pointer = (ExVector){self->press.x + across, self->press.y + down};
    self->has_moved |= hypot(across, down) >= LEAST_DRAG;
    if (self->gesture == EX_GRAPH_PANNING && self->has_moved)
        self->centre = (ExVector){self->grip.x - across / self->zoom, self->grip.y - down / self->zoom};
    ex_graph_view_drag_node(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_end(ExGraphView *self, double across, double down)
{
    on_drag_update(self, across, down);

    const ExGraphGesture gesture = self->gesture;
    g_autofree char *held = g_strdup(self->held);
    ExPoint position = {0};

    if (gesture == EX_GRAPH_DRAWING && self->has_moved) {
        ex_graph_view_finish_edge(self, pick_node(self, self->pointer));
        return;
    }
    ex_graph_view_get_position(self, held, &position);
    ex_graph_view_let_go(self);
    if (gesture == EX_GRAPH_MOVING && self->has_moved)
        self->callbacks->move(self->data, held, position, 0);
    else if (gesture != EX_GRAPH_IDLE && !self->has_moved)
        ex_graph_view_choose(self, held ? held : pick_edge(self, self->press));
}

static void on_pressed(ExGraphView *self, int presses, double x, double y)
{
    if (presses != 2 || is_on_buttons(self, x, y))
        return;

    const ExVertex *node = pick_node(self, (ExVector){x, y});
    g_autofree char *id = g_strdup(node ? node->is.id : pick_edge(self, (ExVector){x, y}));
    const ExVector point = ex_graph_view_to_graph(self, (ExVector){x, y});

    ex_graph_view_let_go(self);
    if (id && self->callbacks->open)
        self->callbacks->open(self->data, id);
    else if (!id && self->callbacks->add)
        self->callbacks->add(self->data, (ExPoint){(int)point.x, (int)point.y});
}

static void hover(ExGraphView *self, const ExVertex *node)
{
    const char *id = node ? node->is.id : NULL;

    if (g_strcmp0(id, self->hovered) == 0)
        return;
    g_free(self->hovered);
    self->hovered = g_strdup(id);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_motion(ExGraphView *self, double x, double y)
{
    const ExVertex *handle = pick_handle(self, (ExVector){x, y});

    self->pointer = (ExVector){x, y};
    hover(self, handle ? handle : pick_node(self, self->pointer));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                    handle || self->gesture == EX_GRAPH_DRAWING ? "crosshair" : NULL);
}

static void on_leave(ExGraphView *self)
{
    hover(self, NULL);
}

static gboolean on_scroll(ExGraphView *self, double across, double down)
{
    if (self->gesture != EX_GRAPH_PANNING && self->gesture != EX_GRAPH_MOVING)
        ex_graph_view_zoom_about(self, -CLAMP(down, -1, 1), self->pointer);
    return TRUE;
}

void ex_graph_view_add_pointing(ExGraphView *self)
{
    GtkEventController *drag = g_object_new(GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
    GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, NULL);
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(ex_graph_view_let_go), self);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    /* The last that is added runs first, and a double click must end the drag that it has begun. */
    gtk_widget_add_controller(GTK_WIDGET(self), click);
    gtk_widget_add_controller(GTK_WIDGET(self), drag);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    gtk_widget_add_controller(GTK_WIDGET(self), scroll);
}
