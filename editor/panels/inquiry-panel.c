#include "panels/inquiry.h"

#define FOLLOWER_KEY "ex-inquiry-follower"

typedef struct {
    ExPanel *panel;
    bool (*is_wanted)(const ExInquiry *inquiry);
} Follower;

static void refresh(GtkWidget *widget)
{
    ExPanel *panel = ((Follower *)g_object_get_data(G_OBJECT(widget), FOLLOWER_KEY))->panel;

    if (!gtk_widget_get_mapped(widget) || !ex_inquiry_get_session(ex_editor_get_inquiry(panel->editor)))
        return;
    panel->updating = true;
    panel->update(panel, EX_CHANGED_WORLD);
    panel->updating = false;
}

static void on_changed(GtkWidget *widget, ExInquiry *inquiry)
{
    const Follower *follower = g_object_get_data(G_OBJECT(widget), FOLLOWER_KEY);
    const bool is_wanted = inquiry->editor->history && follower->is_wanted(inquiry);

    if (is_wanted == gtk_widget_get_visible(widget))
        refresh(widget);
    else
        gtk_widget_set_visible(widget, is_wanted);
}

GtkWidget *ex_inquiry_panel_start(ExPanel *panel, bool (*is_wanted)(const ExInquiry *inquiry))
{
    g_object_set_data_full(G_OBJECT(panel->widget), FOLLOWER_KEY,
                           g_memdup2(&(Follower){panel, is_wanted}, sizeof(Follower)), g_free);
    gtk_widget_set_visible(panel->widget, FALSE);
    g_signal_connect_object(ex_editor_get_inquiry(panel->editor), "changed", G_CALLBACK(on_changed),
                            panel->widget, G_CONNECT_SWAPPED);
    g_signal_connect_after(panel->widget, "map", G_CALLBACK(refresh), NULL);
    return panel->widget;
}
