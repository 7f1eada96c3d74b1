#include "panels/passing-popover.h"

#include "player/toolkit.h"

static gboolean remove_popover(gpointer popover)
{
    if (gtk_widget_get_parent(popover))
        gtk_widget_unparent(popover);
    return G_SOURCE_REMOVE;
}

/* A menu closes before its item acts. */
static void on_closed(GtkWidget *popover)
{
    g_idle_add_full(G_PRIORITY_DEFAULT, remove_popover, g_object_ref(popover), g_object_unref);
}

void ex_popover_show_once(GtkWidget *popover, GtkWidget *parent, GtkWidget *anchor)
{
    graphene_rect_t bounds;
    graphene_rect_t whole;

    /* Its list would otherwise make the parent grow. */
    g_object_set(popover, "hexpand", FALSE, "vexpand", FALSE, NULL);
    gtk_widget_set_parent(popover, parent);
    /* GTK cannot place a popover that points off the screen, as at a row that is scrolled out of sight. */
    if (gtk_widget_compute_bounds(anchor, parent, &bounds) &&
        gtk_widget_compute_bounds(parent, parent, &whole) &&
        graphene_rect_intersection(&bounds, &whole, &bounds))
        gtk_popover_set_pointing_to(GTK_POPOVER(popover),
                                    &(GdkRectangle){(int)bounds.origin.x, (int)bounds.origin.y,
                                                    (int)bounds.size.width, (int)bounds.size.height});
    g_signal_connect(popover, "closed", G_CALLBACK(on_closed), NULL);
    gtk_popover_popup(GTK_POPOVER(popover));
}

GtkWidget *ex_flat_button_new(const char *icon, const char *label, GCallback clicked, gpointer data)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, "valign", GTK_ALIGN_START, NULL);

    ex_widget_set_label(button, label);
    g_signal_connect_swapped(button, "clicked", clicked, data);
    return button;
}
