#include "panels/text-layout.h"

/* Merely to queue an allocation would not do. A text that has gained a line asks for a resize as it is
 * allocated, and ancestors that were not being allocated themselves then wait for theirs for ever, undrawn.
 */
void ex_text_view_lay_out_early(GtkTextView *view)
{
    static const char *const signals[] = {"changed", "apply-tag", "remove-tag"};

    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_connect_object(gtk_text_view_get_buffer(view), signals[i],
                                G_CALLBACK(gtk_widget_queue_resize), view, G_CONNECT_SWAPPED);
}
