#include "panels/text-layout.h"

/* The scrolled window has to be the one, for the text's height may make it show its scrollbar. */
static void allocate_parent(GtkWidget *view)
{
    if (gtk_widget_get_parent(view))
        gtk_widget_queue_allocate(gtk_widget_get_parent(view));
    gtk_widget_queue_allocate(view);
}

void ex_text_view_lay_out_early(GtkTextView *view)
{
    static const char *const signals[] = {"changed", "apply-tag", "remove-tag"};

    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_connect_object(gtk_text_view_get_buffer(view), signals[i], G_CALLBACK(allocate_parent), view,
                                G_CONNECT_SWAPPED);
}
