#include "player/click-guard.h"

#include <gtk/gtk.h>
#include <stdbool.h>

#define HELD_KEY "ex-is-button-held"
#define BUTTONS (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

static gboolean on_event(bool *is_held, GdkEvent *event)
{
    const GdkEventType type = gdk_event_get_event_type(event);

    if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
        *is_held = type == GDK_BUTTON_PRESS;
    if (type != GDK_MOTION_NOTIFY)
        return GDK_EVENT_PROPAGATE;

    const bool says_held = (gdk_event_get_modifier_state(event) & BUTTONS) != 0;
    /* Only an event that is made up has no time. */
    if (gdk_event_get_time(event) == GDK_CURRENT_TIME)
        return *is_held && !says_held;
    *is_held = says_held;
    return GDK_EVENT_PROPAGATE;
}

static gboolean on_realize(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
    GObject *widget = g_value_get_object(&values[0]);

    if (!GTK_IS_NATIVE(widget) || g_object_get_data(widget, HELD_KEY))
        return G_SOURCE_CONTINUE;

    GtkEventController *events = gtk_event_controller_legacy_new();
    bool *is_held = g_new0(bool, 1);

    g_object_set_data_full(widget, HELD_KEY, is_held, g_free);
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(events, "event", G_CALLBACK(on_event), is_held);
    gtk_widget_add_controller(GTK_WIDGET(widget), events);
    return G_SOURCE_CONTINUE;
}

void ex_click_guard_start(void)
{
    /* Its signals do not exist until then. The class is never released. */
    g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, on_realize, NULL, NULL);
}
