/* Keeps a text view in a scrolled window from being laid out in the middle of a frame's drawing. */
#pragma once

#include <gtk/gtk.h>

/* If its text changes just before a frame, a GtkTextView of GTK 4.8 measures it only as it is drawn. That
 * moves the scrollbar too late, so GTK warns and leaves the bar out of the frame. This has it measure in
 * time. */
void ex_text_view_lay_out_early(GtkTextView *view);
