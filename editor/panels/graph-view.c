#include "panels/graph-view-private.h"

#include "panels/board.h"

#include <math.h>

enum {
    MARGIN = 36,
    BUTTON_MARGIN = 8,
    LEAST_SIZE = 200
};

#define ZOOM_STEP 1.25
#define LEAST_ZOOM 0.02
#define MOST_ZOOM 2.5

G_DEFINE_FINAL_TYPE(ExGraphView, ex_graph_view, GTK_TYPE_WIDGET)

static void set_id(char **member, const char *id)
{
    char *copy = g_strdup(id);

    g_free(*member);
    *member = copy;
}

static ExVector get_middle(ExGraphView *self)
{
    return (ExVector){gtk_widget_get_width(GTK_WIDGET(self)) / 2.0,
                      gtk_widget_get_height(GTK_WIDGET(self)) / 2.0};
}

ExVector ex_graph_view_to_graph(ExGraphView *self, ExVector in_widget)
{
    const ExVector middle = get_middle(self);

    return (ExVector){self->centre.x + (in_widget.x - middle.x) / self->zoom,
                      self->centre.y + (in_widget.y - middle.y) / self->zoom};
}

ExVector ex_graph_view_to_widget(ExGraphView *self, ExVector in_graph)
{
    const ExVector middle = get_middle(self);

    return (ExVector){middle.x + (in_graph.x - self->centre.x) * self->zoom,
                      middle.y + (in_graph.y - self->centre.y) * self->zoom};
}

void ex_graph_view_zoom_about(ExGraphView *self, double steps, ExVector about)
{
    const ExVector before = ex_graph_view_to_graph(self, about);

    self->zoom = CLAMP(self->zoom * pow(ZOOM_STEP, steps), LEAST_ZOOM, MOST_ZOOM);

    const ExVector after = ex_graph_view_to_graph(self, about);
    self->centre = (ExVector){self->centre.x + before.x - after.x, self->centre.y + before.y - after.y};
    self->is_fitted = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ex_graph_view_zoom(ExGraphView *self, double steps)
{
    ex_graph_view_zoom_about(self, steps, get_middle(self));
}

void ex_graph_view_fit(ExGraphView *self)
{
    const ExRect bounds = ex_graph_get_bounds(self->graph);
    const ExVector middle = get_middle(self);
    const double zoom = MIN(2 * (middle.x - MARGIN) / MAX(bounds.width, 1),
                            2 * (middle.y - MIN(2 * MARGIN, middle.y / 4)) / MAX(bounds.height, 1));

    self->centre = (ExVector){bounds.x + bounds.width / 2.0, bounds.y + bounds.height / 2.0};
    self->zoom = CLAMP(zoom, LEAST_ZOOM, 1);
    self->is_fitted = true;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static bool find_point(ExGraphView *self, const char *id, ExVector *point)
{
    const ExVertex *node = ex_graph_find_node(self->graph, id);
    const ExEdge *edge = ex_graph_find_edge(self->graph, id);

    if (node)
        *point = (ExVector){node->is.position.x, node->is.position.y};
    else if (edge)
        *point = ex_edge_get_curve(edge).label;
    return node || edge;
}

void ex_graph_view_reveal(ExGraphView *self)
{
    const ExVector middle = get_middle(self);
    const double across = MAX(middle.x / self->zoom - EX_NODE_WIDTH / 2.0, 0);
    const double down = MAX(middle.y / self->zoom - EX_NODE_HEIGHT, 0);
    ExVector point;

    if (self->is_fitted || !find_point(self, self->selected, &point))
        return;
    self->centre = (ExVector){CLAMP(self->centre.x, point.x - across, point.x + across),
                              CLAMP(self->centre.y, point.y - down, point.y + down)};
}

static char *describe_selection(const ExGraphView *self)
{
    const ExVertex *node = ex_graph_find_node(self->graph, self->selected);
    const ExEdge *edge = ex_graph_find_edge(self->graph, self->selected);

    if (node)
        return g_strdup(node->is.title);
    if (!edge)
        return g_strdup(_("The arrow keys select. E goes through the arrows, and L draws one."));
    /* TRANSLATORS: an arrow of a graph, for a screen reader: two names, and what the arrow says. */
    return g_strdup_printf(_("From %s to %s: %s"), edge->from->is.title, edge->to->is.title,
                           edge->is.label ? edge->is.label : "");
}

static void set_selection(ExGraphView *self, const char *id)
{
    const ExEdge *edge = ex_graph_find_edge(self->graph, id);
    const ExVertex *node = ex_graph_find_node(self->graph, id);
    const ExVertex *pivot = ex_graph_find_node(self->graph, self->pivot);

    if (edge && edge->to != pivot)
        pivot = edge->from;
    set_id(&self->pivot, node ? node->is.id : edge ? pivot->is.id : NULL);
    set_id(&self->selected, node || edge ? id : NULL);

    g_autofree char *description = describe_selection(self);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description,
                                   -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ex_graph_view_select(ExGraphView *self, const char *id)
{
    const bool is_another = g_strcmp0(id, self->selected) != 0;

    set_selection(self, id);
    if (is_another)
        ex_graph_view_reveal(self);
}

void ex_graph_view_choose(ExGraphView *self, const char *id)
{
    g_autofree char *copy = g_strdup(id);

    if (g_strcmp0(id, self->selected) == 0)
        return;
    set_selection(self, copy);
    if (self->callbacks->select)
        self->callbacks->select(self->data, copy);
}

const char *ex_graph_view_get_selected(ExGraphView *self)
{
    return self->selected;
}

void ex_graph_view_hold(ExGraphView *self, ExGraphGesture gesture, const char *node)
{
    self->gesture = gesture;
    set_id(&self->held, node);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ex_graph_view_let_go(ExGraphView *self)
{
    ExVertex *node = ex_graph_find_node(self->graph, self->held);

    if (node && self->gesture == EX_GRAPH_MOVING && self->has_moved)
        node->is.position = (ExPoint){(int)self->grip.x, (int)self->grip.y};
    ex_graph_view_hold(self, EX_GRAPH_IDLE, NULL);
}

void ex_graph_view_finish_edge(ExGraphView *self, const ExVertex *to)
{
    g_autofree char *from = g_strdup(self->held);
    g_autofree char *target = to ? g_strdup(to->is.id) : NULL;

    ex_graph_view_let_go(self);
    if (target && !g_str_equal(from, target))
        self->callbacks->connect(self->data, from, target);
}

void ex_graph_view_begin(ExGraphView *self)
{
    g_return_if_fail(!self->next);
    self->next = ex_graph_new();
}

void ex_graph_view_add_node(ExGraphView *self, const ExGraphNode *node)
{
    ex_graph_add_node(self->next, node);
}

void ex_graph_view_add_edge(ExGraphView *self, const ExGraphEdge *edge)
{
    ex_graph_add_edge(self->next, edge);
}

/* A picture may be loaded only after it has first been drawn. */
static void follow_pictures(ExGraphView *self, bool follows)
{
    for (guint i = 0; i < self->graph->nodes->len; i++) {
        GdkPaintable *picture = ((const ExVertex *)g_ptr_array_index(self->graph->nodes, i))->is.picture;

        if (picture)
            g_signal_handlers_disconnect_by_data(picture, self);
        if (picture && follows)
            g_signal_connect_swapped(picture, "invalidate-contents", G_CALLBACK(gtk_widget_queue_draw), self);
    }
}

void ex_graph_view_end(ExGraphView *self)
{
    follow_pictures(self, false);

    g_autoptr(ExGraph) former = g_steal_pointer(&self->graph);
    self->graph = g_steal_pointer(&self->next);
    follow_pictures(self, true);
    ex_graph_join(self->graph);
    ex_graph_lay_out(self->graph, self->places);
    if (self->held && !ex_graph_find_node(self->graph, self->held))
        ex_graph_view_let_go(self);
    ex_graph_view_drag_node(self);
    set_selection(self, self->selected);
    if (self->is_fitted || former->nodes->len == 0)
        ex_graph_view_fit(self);
}

bool ex_graph_view_get_position(ExGraphView *self, const char *node, ExPoint *position)
{
    const ExVertex *found = ex_graph_find_node(self->graph, node);

    if (found)
        *position = found->is.position;
    return found != NULL;
}

static graphene_point_t project(ExGraphView *self, ExVector in_graph)
{
    const ExVector point = ex_graph_view_to_widget(self, in_graph);

    return GRAPHENE_POINT_INIT((float)point.x, (float)point.y);
}

bool ex_graph_view_locate(ExGraphView *self, const char *id, graphene_point_t *point)
{
    ExVector found;

    if (!find_point(self, id, &found))
        return false;
    *point = project(self, found);
    return true;
}

bool ex_graph_view_locate_handle(ExGraphView *self, const char *node, graphene_point_t *point)
{
    const ExVertex *found = ex_graph_find_node(self->graph, node);

    if (found)
        *point = project(self, ex_vertex_get_handle(found));
    return found != NULL;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    ExGraphView *self = EX_GRAPH_VIEW(widget);
    GtkRequisition size;

    gtk_widget_get_preferred_size(self->buttons, NULL, &size);
    gtk_widget_size_allocate(self->buttons,
                             &(GtkAllocation){width - size.width - BUTTON_MARGIN,
                                              height - size.height - BUTTON_MARGIN, size.width, size.height},
                             -1);
    if (self->is_fitted)
        ex_graph_view_fit(self);
}

static void ex_graph_view_dispose(GObject *object)
{
    g_clear_pointer(&EX_GRAPH_VIEW(object)->buttons, gtk_widget_unparent);
    follow_pictures(EX_GRAPH_VIEW(object), false);
    G_OBJECT_CLASS(ex_graph_view_parent_class)->dispose(object);
}

static void ex_graph_view_finalize(GObject *object)
{
    ExGraphView *self = EX_GRAPH_VIEW(object);

    ex_graph_free(self->graph);
    g_hash_table_unref(self->places);
    g_free(self->selected);
    g_free(self->hovered);
    g_free(self->pivot);
    g_free(self->held);
    G_OBJECT_CLASS(ex_graph_view_parent_class)->finalize(object);
}

static void ex_graph_view_class_init(ExGraphViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ex_graph_view_dispose;
    G_OBJECT_CLASS(klass)->finalize = ex_graph_view_finalize;
    widget_class->size_allocate = size_allocate;
    widget_class->snapshot = ex_graph_view_draw;
    gtk_widget_class_set_css_name(widget_class, "graph");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void zoom_in(ExGraphView *self)
{
    ex_graph_view_zoom(self, 1);
}

static void zoom_out(ExGraphView *self)
{
    ex_graph_view_zoom(self, -1);
}

static void ex_graph_view_init(ExGraphView *self)
{
    self->graph = ex_graph_new();
    self->places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    self->zoom = 1;
    self->buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(self->buttons, "linked");
    gtk_widget_set_cursor_from_name(self->buttons, "default");
    ex_bar_add_button(self->buttons, "zoom-out-symbolic", _("Smaller"), G_CALLBACK(zoom_out), self);
    ex_bar_add_button(self->buttons, "zoom-fit-best-symbolic", _("As Large as Fits"),
                      G_CALLBACK(ex_graph_view_fit), self);
    ex_bar_add_button(self->buttons, "zoom-in-symbolic", _("Larger"), G_CALLBACK(zoom_in), self);
    gtk_widget_set_parent(self->buttons, GTK_WIDGET(self));
    ex_graph_view_add_pointing(self);
    ex_graph_view_add_keys(self);
}

ExGraphView *ex_graph_view_new(const char *name, const ExGraphCallbacks *callbacks, gpointer data)
{
    ExGraphView *self =
        g_object_new(EX_TYPE_GRAPH_VIEW, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, "overflow",
                     GTK_OVERFLOW_HIDDEN, "width-request", LEAST_SIZE, "height-request", LEAST_SIZE, NULL);

    self->callbacks = callbacks;
    self->data = data;
    ex_widget_set_accessible_name(GTK_WIDGET(self), name);
    set_selection(self, NULL);
    return self;
}
