#include "panels/graph-view-private.h"

enum {
    MOVE_STEP = 20,
    PAN_STEP = 80,
    PAUSE_MICROSECONDS = G_USEC_PER_SEC
};

static void go_to(ExGraphView *self, const char *id)
{
    ex_graph_view_choose(self, id);
    ex_graph_view_reveal(self);
}

static void go_round(ExGraphView *self, int by)
{
    GPtrArray *nodes = self->graph->nodes;
    guint index = 0;

    if (g_ptr_array_find(nodes, ex_graph_find_node(self->graph, self->pivot), &index))
        index = (index + nodes->len + (guint)by) % nodes->len;
    if (index < nodes->len)
        go_to(self, ((const ExVertex *)g_ptr_array_index(nodes, index))->is.id);
}

/* After the last of a node's edges comes the node again. */
static void go_through_edges(ExGraphView *self, const ExVertex *pivot)
{
    guint index = 0;

    if (g_ptr_array_find(pivot->joints, ex_graph_find_edge(self->graph, self->selected), &index))
        index++;
    go_to(self, index < pivot->joints->len ? ((const ExEdge *)g_ptr_array_index(pivot->joints, index))->is.id
                                           : pivot->is.id);
}

static void nudge(ExGraphView *self, const ExVertex *node, ExPoint way)
{
    g_autofree char *id = g_strdup(node->is.id);
    const ExPoint position = {node->is.position.x + way.x * MOVE_STEP,
                              node->is.position.y + way.y * MOVE_STEP};
    const gint64 now = g_get_monotonic_time();

    if (now - self->last_key > PAUSE_MICROSECONDS)
        self->burst = now;
    self->is_fitted = false;
    self->callbacks->move(self->data, id, position, (guint64)self->burst ^ g_str_hash(id));
    self->last_key = g_get_monotonic_time();
    ex_graph_view_reveal(self);
}

static void follow_arrow(ExGraphView *self, ExPoint way, GdkModifierType modifiers)
{
    const ExVertex *node = ex_graph_find_node(self->graph, self->selected);
    const ExVertex *pivot = ex_graph_find_node(self->graph, self->pivot);
    const ExVertex *next = pivot ? ex_graph_find_towards(self->graph, pivot, way) : NULL;

    if (modifiers & GDK_CONTROL_MASK) {
        self->centre.x += way.x * PAN_STEP / self->zoom;
        self->centre.y += way.y * PAN_STEP / self->zoom;
        self->is_fitted = false;
    } else if (modifiers & GDK_SHIFT_MASK) {
        if (node && self->callbacks->move)
            nudge(self, node, way);
    } else if (next) {
        go_to(self, next->is.id);
    } else if (!pivot) {
        go_round(self, 0);
    }
}

static bool navigate(ExGraphView *self, guint key)
{
    const ExVertex *pivot = ex_graph_find_node(self->graph, self->pivot);

    if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
        go_round(self, key == GDK_KEY_Page_Up ? -1 : 1);
    else if (key == GDK_KEY_e && pivot)
        go_through_edges(self, pivot);
    else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
        ex_graph_view_zoom(self, 1);
    else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
        ex_graph_view_zoom(self, -1);
    else if (key == GDK_KEY_Home || key == GDK_KEY_0)
        ex_graph_view_fit(self);
    else
        return false;
    return true;
}

static bool command(ExGraphView *self, guint key)
{
    const ExGraphCallbacks *callbacks = self->callbacks;
    const ExVertex *node = ex_graph_find_node(self->graph, self->selected);
    const bool is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    g_autofree char *id = g_strdup(self->selected);

    if (key == GDK_KEY_Escape && self->gesture != EX_GRAPH_IDLE)
        ex_graph_view_let_go(self);
    else if (key == GDK_KEY_Escape && id)
        ex_graph_view_choose(self, NULL);
    else if (is_enter && self->gesture == EX_GRAPH_DRAWING_BY_KEYS)
        ex_graph_view_finish_edge(self, node);
    else if (is_enter && id && callbacks->open)
        callbacks->open(self->data, id);
    else if (key == GDK_KEY_l && node && callbacks->connect)
        ex_graph_view_hold(self, EX_GRAPH_DRAWING_BY_KEYS, id);
    else if ((key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) && id && callbacks->remove)
        callbacks->remove(self->data, id);
    else if (key == GDK_KEY_Insert && callbacks->add)
        callbacks->add(self->data, ex_graph_find_room(self->graph, self->centre));
    else
        return false;
    return true;
}

static gboolean on_key(ExGraphView *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
    const guint key = gdk_keyval_to_lower(keyval);
    const ExPoint way = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                         (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};

    if (!gtk_widget_is_focus(GTK_WIDGET(self)) || modifiers & GDK_ALT_MASK)
        return FALSE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (way.x == 0 && way.y == 0)
        return !(modifiers & GDK_CONTROL_MASK) && (navigate(self, key) || command(self, key));
    follow_arrow(self, way, modifiers);
    return TRUE;
}

void ex_graph_view_add_keys(ExGraphView *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
