#include "base/error.h"
#include "panels/graph-view-private.h"

#include <math.h>

enum {
    MOST_EDGES = 600,
    MOST_LABELS = 40,
    CORNER = 8,
    PADDING = 8,
    PICTURE = EX_NODE_HEIGHT - 2 * PADDING,
    ARROW = 11,
    TITLE_SIZE = 14,
    SMALL_SIZE = 11,
    WIDEST_LABEL = 150,
    BAR_HEIGHT = 6
};

/* Further out, text could not be read, and would cost the most. */
#define LEAST_ZOOM_FOR_TEXT 0.3
#define FADED 0.22

typedef struct {
    ExGraphView *view;
    cairo_t *cr;
    PangoLayout *layout;
    GdkRGBA ink, paper, accent;
    const ExVertex *node; /* these two are the selection */
    const ExEdge *edge;
    bool shows_text;
} Pen;

static ExRect get_sight(ExGraphView *self)
{
    const ExVector corner = ex_graph_view_to_graph(self, (ExVector){0});

    return (ExRect){(int)corner.x, (int)corner.y, (int)(gtk_widget_get_width(GTK_WIDGET(self)) / self->zoom),
                    (int)(gtk_widget_get_height(GTK_WIDGET(self)) / self->zoom)};
}

static bool overlap(ExRect a, ExRect b)
{
    return !ex_rect_is_empty(ex_rect_intersect(a, b));
}

GPtrArray *ex_graph_view_list_edges(ExGraphView *self, bool *are_all)
{
    const ExRect sight = get_sight(self);
    const ExVertex *pivot = ex_graph_find_node(self->graph, self->pivot);
    GPtrArray *edges = g_ptr_array_new();

    for (guint i = 0; i < self->graph->edges->len && edges->len <= MOST_EDGES; i++) {
        if (overlap(sight, ex_edge_get_bounds(g_ptr_array_index(self->graph->edges, i))))
            g_ptr_array_add(edges, g_ptr_array_index(self->graph->edges, i));
    }
    if (are_all)
        *are_all = edges->len <= MOST_EDGES;
    if (edges->len > MOST_EDGES) {
        g_ptr_array_set_size(edges, 0);
        if (pivot)
            g_ptr_array_extend(edges, pivot->joints, NULL, NULL);
    }
    return edges;
}

/* It is opaque, which is quicker to draw and hides what is beneath. */
static void use(const Pen *pen, GdkRGBA color, double strength)
{
    const GdkRGBA paper = pen->paper;
    const double share = strength * color.alpha;

    cairo_set_source_rgb(pen->cr, paper.red + (color.red - paper.red) * share,
                         paper.green + (color.green - paper.green) * share,
                         paper.blue + (color.blue - paper.blue) * share);
}

static GdkRGBA get_color(const Pen *pen, uint32_t color)
{
    if (color == 0)
        return (GdkRGBA){pen->ink.red, pen->ink.green, pen->ink.blue, 0.6F};
    return (GdkRGBA){(float)(color >> 16 & 0xff) / 0xff, (float)(color >> 8 & 0xff) / 0xff,
                     (float)(color & 0xff) / 0xff, 1};
}

static void trace_rounded(cairo_t *cr, ExRect box, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, box.x + box.width - radius, box.y + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, box.x + box.width - radius, box.y + box.height - radius, radius, 0, G_PI_2);
    cairo_arc(cr, box.x + radius, box.y + box.height - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, box.x + radius, box.y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

/* Returns its size. */
static ExPoint set_text(const Pen *pen, const char *text, int size, int most_width)
{
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    PangoRectangle extents;

    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_font_description_set_weight(font, size == TITLE_SIZE ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(pen->layout, font);
    pango_layout_set_width(pen->layout, most_width * PANGO_SCALE);
    pango_layout_set_text(pen->layout, text ? text : "", -1);
    pango_layout_get_pixel_extents(pen->layout, NULL, &extents);
    return (ExPoint){extents.width, extents.height};
}

static void show_text(const Pen *pen, double left, double middle, double strength)
{
    PangoRectangle extents;

    pango_layout_get_pixel_extents(pen->layout, NULL, &extents);
    use(pen, pen->ink, strength);
    cairo_move_to(pen->cr, left - extents.x, middle - extents.height / 2.0);
    pango_cairo_show_layout(pen->cr, pen->layout);
    cairo_new_path(pen->cr);
}

static void draw_arrow(const Pen *pen, const ExVector points[4], double width, bool is_dashed)
{
    cairo_t *cr = pen->cr;
    const double angle = atan2(points[3].y - points[2].y, points[3].x - points[2].x);
    const ExVector back = {-cos(angle) * (ARROW + width), -sin(angle) * (ARROW + width)};

    cairo_set_line_width(cr, MAX(width, 1 / pen->view->zoom));
    cairo_set_dash(cr, (double[]){6, 5}, is_dashed && pen->shows_text ? 2 : 0, 0);
    cairo_move_to(cr, points[0].x, points[0].y);
    cairo_curve_to(cr, points[1].x, points[1].y, points[2].x, points[2].y, points[3].x + back.x / 2,
                   points[3].y + back.y / 2);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_move_to(cr, points[3].x, points[3].y);
    cairo_rel_line_to(cr, back.x - back.y * 0.4, back.y + back.x * 0.4);
    cairo_rel_line_to(cr, back.y * 0.8, -back.x * 0.8);
    cairo_fill(cr);
}

static bool is_of_selection(const Pen *pen, const ExEdge *edge)
{
    return edge == pen->edge || edge->from == pen->node || edge->to == pen->node;
}

static void draw_label(const Pen *pen, const ExEdge *edge)
{
    const ExVector at = ex_edge_get_curve(edge).label;
    const ExPoint size = set_text(pen, edge->is.label, SMALL_SIZE, WIDEST_LABEL);
    const ExRect box = {(int)at.x - size.x / 2 - PADDING, (int)at.y - size.y / 2 - 2, size.x + 2 * PADDING,
                        size.y + 4};
    const GdkRGBA color = get_color(pen, edge->is.color);

    trace_rounded(pen->cr, box, box.height / 2.0);
    use(pen, color, edge == pen->edge ? 0.35 : 0.1);
    cairo_fill_preserve(pen->cr);
    use(pen, color, 1);
    cairo_set_line_width(pen->cr, edge == pen->edge ? 2.5 : 1);
    cairo_stroke(pen->cr);
    show_text(pen, box.x + PADDING, box.y + box.height / 2.0, 1);
}

/* In a thicket, those of the selection stand out, and they alone have labels. */
static void draw_edges(const Pen *pen, const GPtrArray *edges)
{
    const bool is_thicket = edges->len > MOST_LABELS;
    const double background = !is_thicket ? 1 : pen->node || pen->edge ? FADED : 0.7;

    for (int in_front = 0; in_front < 2; in_front++) {
        for (guint i = 0; i < edges->len; i++) {
            const ExEdge *edge = g_ptr_array_index(edges, i);

            if (is_of_selection(pen, edge) != in_front)
                continue;

            const ExCurve curve = ex_edge_get_curve(edge);
            use(pen, get_color(pen, edge->is.color), in_front ? 1 : background);
            draw_arrow(pen, curve.points, edge == pen->edge ? 4 : in_front ? 2.2 : 1.5, edge->is.is_dashed);
        }
    }
}

static void draw_labels(const Pen *pen, const GPtrArray *edges)
{
    const bool is_thicket = edges->len > MOST_LABELS;

    for (guint i = 0; i < edges->len && pen->shows_text; i++) {
        const ExEdge *edge = g_ptr_array_index(edges, i);

        if (edge->is.label && edge != pen->edge && (!is_thicket || is_of_selection(pen, edge)))
            draw_label(pen, edge);
    }
    if (pen->edge && pen->edge->is.label && pen->shows_text)
        draw_label(pen, pen->edge);
}

static void draw_gauges(const Pen *pen, const ExVertex *node, ExRect box)
{
    const int half = box.width / 2;
    const int length = half - 2 * PADDING;

    for (guint i = 0; i < node->is.n_gauges; i++) {
        const ExGraphGauge *gauge = &node->is.gauges[i];
        const double middle = box.y + EX_NODE_HEIGHT + (double)i * EX_GAUGE_HEIGHT;

        set_text(pen, gauge->label, SMALL_SIZE, half - 2 * PADDING);
        show_text(pen, box.x + 1.5 * PADDING, middle, 0.8);
        use(pen, pen->ink, 0.2);
        cairo_rectangle(pen->cr, box.x + half, middle - BAR_HEIGHT / 2.0, length, BAR_HEIGHT);
        cairo_fill(pen->cr);
        use(pen, get_color(pen, gauge->color), 1);
        cairo_rectangle(pen->cr, box.x + half, middle - BAR_HEIGHT / 2.0,
                        length * CLAMP(gauge->fraction, 0, 1), BAR_HEIGHT);
        cairo_fill(pen->cr);
    }
}

static void draw_node(const Pen *pen, const ExVertex *node, bool stands_out)
{
    const ExRect box = ex_vertex_get_box(node);
    const int indent = node->is.picture ? PICTURE + 2 * PADDING : 2 * PADDING;
    const double middle = box.y + EX_NODE_HEIGHT / 2.0;
    const int room = box.width - indent - PADDING;

    trace_rounded(pen->cr, box, node->is.is_round ? EX_NODE_HEIGHT / 2 : CORNER);
    use(pen, node->is.is_marked ? pen->accent : pen->ink, node->is.is_marked ? 0.22 : 0.06);
    cairo_fill_preserve(pen->cr);
    use(pen, stands_out ? pen->accent : pen->ink, stands_out ? 1 : 0.4);
    cairo_set_line_width(pen->cr, (stands_out ? 3 : 1) / MIN(pen->view->zoom, 1));
    cairo_stroke(pen->cr);
    if (!pen->shows_text)
        return;
    set_text(pen, node->is.title, TITLE_SIZE, room);
    show_text(pen, box.x + indent, node->is.detail ? middle - PADDING : middle, 1);
    set_text(pen, node->is.detail, SMALL_SIZE, room);
    show_text(pen, box.x + indent, middle + PADDING + 1, 0.75);
    draw_gauges(pen, node, box);
}

static void draw_handle(const Pen *pen, const ExVertex *node)
{
    if (!node || !pen->view->callbacks->connect || !pen->shows_text)
        return;

    const ExVector at = ex_vertex_get_handle(node);
    const double radius = EX_HANDLE_RADIUS / pen->view->zoom;

    use(pen, pen->accent, 1);
    cairo_arc(pen->cr, at.x, at.y, radius, 0, 2 * G_PI);
    cairo_fill(pen->cr);
    use(pen, pen->accent, 0);
    cairo_set_line_width(pen->cr, radius / 5);
    cairo_move_to(pen->cr, at.x - radius / 2, at.y);
    cairo_rel_line_to(pen->cr, radius, 0);
    cairo_move_to(pen->cr, at.x, at.y - radius / 2);
    cairo_rel_line_to(pen->cr, 0, radius);
    cairo_stroke(pen->cr);
}

static void draw_new_edge(const Pen *pen)
{
    ExGraphView *view = pen->view;
    const ExVertex *from = ex_graph_find_node(view->graph, view->held);
    ExVector end = ex_graph_view_to_graph(view, view->pointer);

    if (view->gesture == EX_GRAPH_DRAWING_BY_KEYS && pen->node)
        end = (ExVector){pen->node->is.position.x, pen->node->is.position.y};
    else if (view->gesture != EX_GRAPH_DRAWING)
        return;

    const ExVector start = ex_vertex_get_handle(from);
    use(pen, pen->accent, 1);
    draw_arrow(pen, (ExVector[]){start, start, start, end}, 2.5, true);
}

/* At the top of the widget, whatever the zoom. */
static void draw_hint(const Pen *pen, const char *text)
{
    const ExPoint size =
        set_text(pen, text, TITLE_SIZE - 1, gtk_widget_get_width(GTK_WIDGET(pen->view)) - 4 * PADDING);
    trace_rounded(pen->cr, (ExRect){PADDING, PADDING, size.x + 2 * PADDING, size.y + PADDING}, CORNER);
    use(pen, pen->accent, 0.2);
    cairo_fill(pen->cr);
    show_text(pen, 2 * PADDING, PADDING + (size.y + PADDING) / 2.0, 1);
}

static void draw_picture(ExGraphView *self, GtkSnapshot *snapshot, const ExVertex *node)
{
    const ExRect box = ex_vertex_get_box(node);
    const double ratio = gdk_paintable_get_intrinsic_aspect_ratio(node->is.picture);
    const double width = ratio > 0 && ratio < 1 ? PICTURE * ratio : PICTURE;
    const double height = ratio > 1 ? PICTURE / ratio : PICTURE;
    const ExVector corner = ex_graph_view_to_widget(
        self, (ExVector){box.x + PADDING + (PICTURE - width) / 2, box.y + PADDING + (PICTURE - height) / 2});

    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)corner.x, (float)corner.y));
    gdk_paintable_snapshot(node->is.picture, snapshot, width * self->zoom, height * self->zoom);
    gtk_snapshot_restore(snapshot);
}

void ex_graph_view_draw(GtkWidget *widget, GtkSnapshot *snapshot)
{
    ExGraphView *self = EX_GRAPH_VIEW(widget);
    GtkStyleContext *style = gtk_widget_get_style_context(widget);
    const ExRect sight = ex_rect_grow(get_sight(self), PADDING);
    const ExVector origin = ex_graph_view_to_widget(self, (ExVector){0});
    const ExVertex *hovered = ex_graph_find_node(self->graph, self->hovered);
    bool are_all = false;
    g_autoptr(GPtrArray) edges = ex_graph_view_list_edges(self, &are_all);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    Pen pen = {self,
               gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget),
                                                                       gtk_widget_get_height(widget))),
               layout,
               .node = ex_graph_find_node(self->graph, self->selected),
               .edge = ex_graph_find_edge(self->graph, self->selected),
               .shows_text = self->zoom >= LEAST_ZOOM_FOR_TEXT};

    gtk_style_context_get_color(style, &pen.ink);
    gtk_style_context_lookup_color(style, "view_bg_color", &pen.paper);
    gtk_style_context_lookup_color(style, "accent_color", &pen.accent);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    cairo_save(pen.cr);
    cairo_translate(pen.cr, origin.x, origin.y);
    cairo_scale(pen.cr, self->zoom, self->zoom);
    draw_edges(&pen, edges);
    for (guint i = 0; i < self->graph->nodes->len; i++) {
        const ExVertex *node = g_ptr_array_index(self->graph->nodes, i);

        if (!overlap(sight, ex_vertex_get_box(node)))
            continue;
        draw_node(&pen, node, node == pen.node || (node == hovered && self->gesture == EX_GRAPH_DRAWING));
        if (node->is.picture && pen.shows_text)
            draw_picture(self, snapshot, node);
    }
    draw_labels(&pen, edges);
    draw_handle(&pen, pen.node);
    draw_handle(&pen, hovered);
    draw_new_edge(&pen);
    cairo_restore(pen.cr);
    if (self->gesture == EX_GRAPH_DRAWING_BY_KEYS)
        draw_hint(&pen, _("Go to the other end with the arrow keys, and press Enter"));
    else if (!are_all)
        draw_hint(&pen, _("There are so many arrows that only those of the selection are shown"));
    cairo_destroy(pen.cr);
    gtk_widget_snapshot_child(widget, self->buttons, snapshot);
}
