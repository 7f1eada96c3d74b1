#include "player/icon-guard.h"

#include <gtk/gtk.h>

/* Set once, before any icon is loaded. */
static GThread *main_thread;
static void (*dispose_as_usual)(GObject *icon);

/* The cache has one icon for each name and size, so few are ever kept. */
static void dispose_or_keep(GObject *icon)
{
    if (g_thread_self() == main_thread)
        dispose_as_usual(icon);
    else
        g_object_ref(icon);
}

void ex_icon_guard_start(void)
{
    if (main_thread)
        return;

    GObjectClass *icons = g_type_class_ref(GTK_TYPE_ICON_PAINTABLE);
    main_thread = g_thread_self();
    dispose_as_usual = icons->dispose;
    icons->dispose = dispose_or_keep;
}
