#include "front/screen-parts.h"

GtkWidget *ex_screen_add_button(GtkWidget *parent, const char *label, GCallback clicked, gpointer data)
{
    GtkWidget *button = ex_part_add_button(parent, label, NULL, clicked, data);

    gtk_widget_set_focus_on_click(button, TRUE);
    return button;
}

void ex_screen_add_centred(GtkWidget *parent, const char *text, const char *style)
{
    if (text && *text)
        g_object_set(ex_part_add_prose(parent, text, style), "xalign", 0.5F, "justify", GTK_JUSTIFY_CENTER,
                     NULL);
}

GtkWidget *ex_screen_new_scroller(GtkWidget *column)
{
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", column, "scroll-to-focus", TRUE, NULL);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "vexpand", TRUE, NULL);

    gtk_widget_add_css_class(scroller, "scroller");
    return scroller;
}
