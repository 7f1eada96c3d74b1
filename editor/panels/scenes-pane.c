#include "panels/scenes.h"

enum {
    LEAST_HEIGHT = 200
};

static GtkWidget *make_pages(ExEditor *editor)
{
    GtkStack *pages = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE, NULL);

    gtk_stack_add_titled(pages, adw_bin_new(), "timeline", _("Timeline"));
    return GTK_WIDGET(pages);
}

GtkWidget *ex_scenes_pane_new(ExEditor *editor)
{
    GtkBox *pane = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "height-request",
                                LEAST_HEIGHT, NULL);
    GtkWidget *pages = make_pages(editor);

    gtk_box_append(pane,
                   g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", pages, "halign", GTK_ALIGN_START, NULL));
    gtk_box_append(pane, pages);
    return GTK_WIDGET(pane);
}
