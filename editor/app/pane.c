#include "app/pane.h"

enum {
    LARGEST_SIZE = 4096
};

typedef struct {
    GtkPaned *paned;
    GtkOrientation orientation;
    bool is_first;
    ExLayout *layout;
    const char *key;
    bool is_restored;
} Pane;

/* Turns a size into a position of the handle, and a position into a size. */
static int from_own_side(const Pane *self, int distance)
{
    return self->is_first ? distance
                          : gtk_widget_get_size(GTK_WIDGET(self->paned), self->orientation) - distance;
}

/* A tick callback: the handle is placed from the far side, which is unknown until it has been laid out. */
static gboolean restore(GtkWidget *pane, GdkFrameClock *clock, gpointer data)
{
    Pane *self = data;
    const int size = ex_layout_get_number(self->layout, self->key, 0, 1, LARGEST_SIZE);

    if (gtk_widget_get_size(pane, self->orientation) == 0)
        return gtk_widget_get_mapped(pane);
    if (size > 0)
        gtk_paned_set_position(self->paned, MAX(from_own_side(self, size), 0));
    self->is_restored = true;
    return G_SOURCE_REMOVE;
}

static void on_mapped(GtkWidget *pane, Pane *self)
{
    if (!self->is_restored)
        gtk_widget_add_tick_callback(pane, restore, self, NULL);
}

static void on_moved(Pane *self)
{
    gboolean was_chosen = FALSE;

    g_object_get(self->paned, "position-set", &was_chosen, NULL);
    if (self->is_restored && was_chosen)
        ex_layout_set_number(self->layout, self->key,
                             from_own_side(self, gtk_paned_get_position(self->paned)));
}

GtkWidget *ex_pane_attach(GtkWidget *pane, GtkPositionType side, GtkWidget *rest, ExLayout *layout,
                          const char *key)
{
    const bool is_first = side == GTK_POS_LEFT || side == GTK_POS_TOP;
    const GtkOrientation orientation =
        side == GTK_POS_LEFT || side == GTK_POS_RIGHT ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;
    GtkPaned *paned =
        g_object_new(GTK_TYPE_PANED, "orientation", orientation, "start-child", is_first ? pane : rest,
                     "end-child", is_first ? rest : pane, "resize-start-child", !is_first, "resize-end-child",
                     is_first, "shrink-start-child", FALSE, "shrink-end-child", FALSE, NULL);
    Pane *self = g_new(Pane, 1);

    /* A narrow handle takes the clicks on the top half of a row of buttons under it. */
    gtk_paned_set_wide_handle(paned, side == GTK_POS_BOTTOM);
    *self = (Pane){paned, orientation, is_first, layout, key};
    g_object_set_data_full(G_OBJECT(paned), "ex-pane", self, g_free);
    g_signal_connect(pane, "map", G_CALLBACK(on_mapped), self);
    g_signal_connect_swapped(paned, "notify::position", G_CALLBACK(on_moved), self);
    return GTK_WIDGET(paned);
}
