#include "app/plugin-window.h"

#define PLUGIN_KEY "ex-plugin"

static void on_changed(ExEditor *editor, ExEditorChanges changes, GtkWindow *window)
{
    const char *plugin = g_object_get_data(G_OBJECT(window), PLUGIN_KEY);

    if (changes & EX_CHANGED_CONTENT && !ex_campaign_uses_plugin(editor->campaign, plugin))
        gtk_window_destroy(window);
}

void ex_plugin_window_attach(GtkWindow *window, ExEditor *editor, const char *plugin)
{
    g_object_set_data(G_OBJECT(window), PLUGIN_KEY, (gpointer)plugin);
    g_signal_connect_object(editor, "changed", G_CALLBACK(on_changed), window, G_CONNECT_AFTER);
}
