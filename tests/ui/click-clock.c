#include "ui/click-clock.h"

#include <gtk/gtk.h>

enum {
    ENDLESS_MS = 60000
};

static void forget_clicks_in(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);

        if (GTK_IS_GESTURE_CLICK(controller))
            gtk_event_controller_reset(controller);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (gtk_widget_get_mapped(child))
            forget_clicks_in(child);
    }
}

void click_clock_set(ClickStage stage)
{
    GtkSettings *settings = gtk_settings_get_default();

    /* GTK reads this at a press, and the game at a release. */
    if (stage != CLICK_OVER) {
        g_object_set(settings, "gtk-double-click-time", stage == CLICK_COMING ? ENDLESS_MS : 0, NULL);
        return;
    }
    gtk_settings_reset_property(settings, "gtk-double-click-time");

    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *window = windows; window; window = window->next)
        forget_clicks_in(window->data);
}
