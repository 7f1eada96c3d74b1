#include "panels/board.h"

#include <math.h>

enum {
    LEAST_SIDE = 140,
    MARGIN = 24,
    GREATEST_FITTING_ZOOM = 4
};

static const double zooms[] = {0.0625, 0.125, 0.25, 0.375, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 8};

static gboolean on_tick(GtkWidget *area, GdkFrameClock *clock, gpointer data)
{
    ExBoard *board = data;

    board->pending = 0;
    board->refresh(board->data);
    return G_SOURCE_REMOVE;
}

void ex_board_refresh_soon(ExBoard *board)
{
    if (!board->pending && gtk_widget_get_mapped(board->area))
        board->pending = gtk_widget_add_tick_callback(board->area, on_tick, board, NULL);
}

void ex_board_init(ExBoard *board, const char *name, GtkDrawingAreaDrawFunc draw, ExBoardRefresh refresh,
                   gpointer data)
{
    *board = (ExBoard){g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", LEAST_SIDE, "content-height",
                                    LEAST_SIDE, "hexpand", TRUE, "vexpand", TRUE, "overflow",
                                    GTK_OVERFLOW_HIDDEN, NULL),
                       .shown_zoom = 1, .refresh = refresh, .data = data};
    gtk_widget_add_css_class(board->area, "board");
    ex_widget_set_accessible_name(board->area, name);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(board->area), draw, data, NULL);
    g_signal_connect_data(board->area, "map", G_CALLBACK(ex_board_refresh_soon), board, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void ex_board_frame(ExBoard *board, ExRect bounds, cairo_t *cairo)
{
    const int width = gtk_widget_get_width(board->area);
    const int height = gtk_widget_get_height(board->area);
    double zoom = zooms[0];

    for (size_t i = 0; zooms[i] <= GREATEST_FITTING_ZOOM; i++) {
        if (bounds.width * zooms[i] <= width - MARGIN && bounds.height * zooms[i] <= height - MARGIN)
            zoom = zooms[i];
    }
    zoom = board->shown_zoom = board->zoom > 0 ? board->zoom : zoom;
    board->origin = (ExVector){round(width / 2.0 - (bounds.x + bounds.width / 2.0) * zoom),
                               round(height / 2.0 - (bounds.y + bounds.height / 2.0) * zoom)};
    cairo_translate(cairo, board->origin.x, board->origin.y);
    cairo_scale(cairo, zoom, zoom);
}

ExVector ex_board_locate(const ExBoard *board, double x, double y)
{
    return (ExVector){(x - board->origin.x) / board->shown_zoom, (y - board->origin.y) / board->shown_zoom};
}

static void zoom_by(ExBoard *board, int steps)
{
    const int last = (int)G_N_ELEMENTS(zooms) - 1;
    int step = 0;

    while (step < last && zooms[step] < board->shown_zoom)
        step++;
    board->zoom = board->shown_zoom = zooms[CLAMP(step + steps, 0, last)];
    gtk_widget_queue_draw(board->area);
}

static void zoom_in(ExBoard *board)
{
    zoom_by(board, 1);
}

static void zoom_out(ExBoard *board)
{
    zoom_by(board, -1);
}

static void zoom_to_fit(ExBoard *board)
{
    board->zoom = 0;
    gtk_widget_queue_draw(board->area);
}

void ex_board_add_zoom(ExBoard *board, GtkWidget *bar)
{
    GtkWidget *group = ex_bar_add_group(bar);

    g_object_set(group, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
    ex_bar_add_button(group, "zoom-out-symbolic", _("Smaller"), G_CALLBACK(zoom_out), board);
    ex_bar_add_button(group, "zoom-fit-best-symbolic", _("As Large as Fits"), G_CALLBACK(zoom_to_fit), board);
    ex_bar_add_button(group, "zoom-in-symbolic", _("Larger"), G_CALLBACK(zoom_in), board);
}

GtkDropDown *ex_board_add_drop_down(ExBoard *board, GtkWidget *bar, const char *name)
{
    GtkWidget *drop_down = gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL);

    ex_widget_set_label(drop_down, name);
    g_signal_connect_swapped(drop_down, "notify::selected", G_CALLBACK(ex_board_refresh_soon), board);
    gtk_box_append(GTK_BOX(bar), drop_down);
    return GTK_DROP_DOWN(drop_down);
}

GtkWidget *ex_bar_add_group(GtkWidget *bar)
{
    GtkWidget *group = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    gtk_widget_add_css_class(group, "linked");
    gtk_box_append(GTK_BOX(bar), group);
    return group;
}

GtkWidget *ex_bar_add_button(GtkWidget *bar, const char *icon, const char *label, GCallback clicked,
                             gpointer data)
{
    GtkWidget *button = icon ? gtk_button_new_from_icon_name(icon) : gtk_button_new_with_mnemonic(label);

    if (icon)
        ex_widget_set_label(button, label);
    g_signal_connect_swapped(button, "clicked", clicked, data);
    gtk_box_append(GTK_BOX(bar), button);
    return button;
}

void ex_drop_down_offer(GtkDropDown *drop_down, const GPtrArray *labels)
{
    GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(drop_down));
    const guint length = g_list_model_get_n_items(G_LIST_MODEL(list));
    const guint selected = gtk_drop_down_get_selected(drop_down);
    g_autofree const char **texts = g_new0(const char *, labels->len + 1);
    bool is_same = length == labels->len;

    for (guint i = 0; i < labels->len; i++) {
        texts[i] = g_ptr_array_index(labels, i);
        is_same = is_same && g_str_equal(texts[i], gtk_string_list_get_string(list, i));
    }
    if (is_same)
        return;
    gtk_string_list_splice(list, 0, length, texts);
    gtk_drop_down_set_selected(drop_down, selected < labels->len ? selected : 0);
}
