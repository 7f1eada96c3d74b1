/* The frame that the pages share. */
#include "panels/front-pages.h"

#include <math.h>

enum {
    FORM_WIDTH = 370,
    SCREEN_WIDTH = 1280,
    SCREEN_HEIGHT = 720,
    LEAST_SHARE = 3 /* a monitor shrinks to no less than a third */
};

GtkWidget *ex_front_page_new(GtkWidget *preview, GtkWidget **form)
{
    *form = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);

    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", *form, "scroll-to-focus", TRUE, NULL);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, NULL);
    GtkWidget *booth = g_object_new(ADW_TYPE_BIN, "child", preview, NULL);

    gtk_widget_add_css_class(booth, "front-preview");
    return g_object_new(GTK_TYPE_PANED, "start-child", scroller, "end-child", booth, "position", FORM_WIDTH,
                        "resize-start-child", FALSE, "shrink-start-child", FALSE, "shrink-end-child", FALSE,
                        NULL);
}

GtkWidget *ex_front_page_add_section(GtkWidget *form, const char *title)
{
    GtkWidget *section = ex_panel_make_section(title, NULL);

    gtk_box_append(GTK_BOX(form), section);
    return section;
}

static void measure_monitor(GtkWidget *monitor, GtkOrientation orientation, int for_size, int *least,
                            int *natural, int *least_baseline, int *natural_baseline)
{
    *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? SCREEN_WIDTH : SCREEN_HEIGHT;
    *least = *natural / LEAST_SHARE;
}

static void allocate_monitor(GtkWidget *monitor, int width, int height, int baseline)
{
    GtkWidget *screen = gtk_widget_get_first_child(monitor);
    int across = 0;
    int down = 0;

    gtk_widget_measure(screen, GTK_ORIENTATION_HORIZONTAL, -1, &across, NULL, NULL, NULL);
    across = MAX(across, SCREEN_WIDTH);
    gtk_widget_measure(screen, GTK_ORIENTATION_VERTICAL, across, &down, NULL, NULL, NULL);
    down = MAX(down, SCREEN_HEIGHT);

    const float scale = MIN((float)width / (float)across, (float)height / (float)down);
    const graphene_point_t corner = {floorf(((float)width - scale * (float)across) / 2),
                                     floorf(((float)height - scale * (float)down) / 2)};
    gtk_widget_allocate(screen, across, down, -1,
                        gsk_transform_scale(gsk_transform_translate(NULL, &corner), scale, scale));
}

GtkWidget *ex_front_monitor_new(GtkWidget *screen)
{
    GtkWidget *monitor = g_object_new(ADW_TYPE_BIN, "child", screen, "can-focus", FALSE, "accessible-role",
                                      GTK_ACCESSIBLE_ROLE_GROUP, NULL);

    ex_widget_set_accessible_name(monitor, _("Preview"));
    gtk_widget_set_layout_manager(monitor, gtk_custom_layout_new(NULL, measure_monitor, allocate_monitor));
    return monitor;
}
